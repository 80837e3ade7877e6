"""Loads that only Gridrace is put under. Each takes a running server."""

import asyncio
import contextlib
import json
import time
from dataclasses import dataclass

from benchmarks.live.crowd import FOUND, Socket
from benchmarks.live.race import MAX_WAIT, Race, race
from benchmarks.live.servers import Gridrace, few_at_a_time

# Twelve each of six pieces on a 20 by 18 board: far too many tilings to count in the time given.
PIECES = ["#####", "####\n#", "###\n##", "###\n#\n#", "###\n #\n #", "##\n ###"]
ENDLESS_PUZZLE = "\n\n".join(["\n".join(["#" * 20] * 18), *PIECES * 12])


@dataclass
class Joins:
    seconds: float
    cpu_seconds: float
    failed: int
    socket_bytes: int


async def measure_joins(server: Gridrace, players: int, **hello: object) -> Joins:
    """Until each of them has taken a seat over HTTP and received the state over a socket, or has failed."""
    host = await server.create_room(words=20)

    async def join(number: int) -> object:
        async with asyncio.timeout(MAX_WAIT):
            return await server.connect(await server.take_seat(host["code"], number), **hello)

    cpu, start = server.cpu_seconds(), time.perf_counter()
    outcomes = await asyncio.gather(*map(join, range(players)), return_exceptions=True)
    seconds = time.perf_counter() - start
    await asyncio.sleep(1)  # The last of the news.
    sockets = [outcome for outcome in outcomes if isinstance(outcome, Socket)]
    received = sum(socket.bytes_received for socket in sockets)
    return Joins(seconds, server.cpu_seconds() - cpu, players - len(sockets), received)


async def join_at_once(server: Gridrace, players: int) -> float:
    """Seconds until the last of them has joined. None may fail."""
    joins = await measure_joins(server, players)
    assert not joins.failed, joins
    return joins.seconds


async def join_beside_a_race(server: Gridrace, players: int) -> tuple[Joins, float]:
    """Also the longest that a find took meanwhile in another room, which makes up to five a second."""
    (room,) = await server.seat(rooms=1, size=8, words=200)
    joins = asyncio.create_task(measure_joins(server, players))
    slowest = 0.0
    while room.paths and not joins.done():
        heard, sent = room.sockets[1].next(FOUND), time.perf_counter()
        room.sockets[0].send(server.move(*room.paths.popitem()))
        await asyncio.wait([heard], timeout=MAX_WAIT)
        slowest = max(slowest, time.perf_counter() - sent)
        await asyncio.sleep(0.2)
    return await joins, slowest


async def race_beside_a_solve(
    server: Gridrace, *, size: int, finds: int, per_second: float
) -> tuple[Race, Race]:
    """The same race alone, and while the site counts tilings."""
    rooms = await server.seat(rooms=1, size=size, words=2 * finds + 50)
    await race(server, rooms, finds=50, per_second=per_second)
    alone = await race(server, rooms, finds=finds, per_second=per_second)
    solve = asyncio.create_task(server.post("/tiles", puzzle=ENDLESS_PUZZLE, count=True, seconds=20))
    await asyncio.sleep(1)
    beside = await race(server, rooms, finds=finds, per_second=per_second)
    assert not solve.done(), f"The solve must outlast the race: {solve.result()}"
    solve.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await solve
    return alone, beside


async def memory_over_rounds(server: Gridrace, *, rooms: int, rounds: int) -> list[int]:
    """Memory after each wave of rounds. Every wave is played in new rooms, over new sockets."""

    async def play() -> None:
        host = await server.create_room(words=3)
        socket = await server.connect(host)
        room = await server.start([socket])
        finished = socket.next(b'"type":"finished"')
        for word, path in room.paths.items():
            socket.send(server.move(word, path))
        assert json.loads(await finished)["seats"][0]["score"] > 0
        socket.transport.close()

    sizes = []
    for _ in range(rounds // rooms):
        await few_at_a_time((play() for _ in range(rooms)), rooms)
        sizes.append(server.memory())
    return sizes
