"""Plays finds at a steady rate and measures what they cost and how soon everyone hears of them."""

import asyncio
import itertools
import time
from dataclasses import dataclass

from benchmarks.live.crowd import FOUND, word_in
from benchmarks.live.servers import Room, Server

LONGEST_WAIT = 120


@dataclass
class Race:
    cpu_ms_per_find: float
    p99_ms: float
    lost: int


async def race(server: Server, rooms: list[Room], *, finds: int, per_second: float = 0) -> Race:
    """Rooms take turns, using up their words. With no rate, a find waits until all have heard the last."""
    for room in rooms:
        for socket in room.sockets:
            socket.finds.clear()
    sent: dict[tuple[int, str], float] = {}
    expected = 0
    cpu, start = server.cpu_seconds(), time.perf_counter()
    for turn, (index, room) in zip(range(finds), itertools.cycle(enumerate(rooms)), strict=False):
        heard = []
        if per_second:
            await asyncio.sleep(max(0, start + turn / per_second - time.perf_counter()))
        else:
            heard = [socket.next(FOUND) for socket in room.sockets]
        word = next(iter(room.paths))
        path = room.paths.pop(word)
        sent[index, word] = time.perf_counter()
        room.sockets[turn % len(room.sockets)].send(server.move(word, path))
        expected += len(room.sockets)
        if heard:
            await asyncio.wait(heard, timeout=LONGEST_WAIT)

    def missing() -> int:
        return expected - sum(len(socket.finds) for room in rooms for socket in room.sockets)

    deadline = time.perf_counter() + LONGEST_WAIT
    while missing() and time.perf_counter() < deadline:
        await asyncio.sleep(0.05)
    cpu = server.cpu_seconds() - cpu
    delays = sorted(
        arrived - sent[index, word_in(payload)]
        for index, room in enumerate(rooms)
        for socket in room.sockets
        for arrived, payload in socket.finds
    )
    return Race(1000 * cpu / finds, 1000 * delays[int(0.99 * len(delays))], missing())


async def seat_and_race(
    server: Server, *, sockets: int, size: int, finds: int, per_second: float = 0
) -> Race:
    count = round(sockets / size)
    rooms = await server.seat(rooms=count, size=size, words=finds // count + 10)
    await race(server, rooms, finds=min(5 * count, 100), per_second=per_second)  # Warms the server up.
    await asyncio.sleep(1)
    try:
        return await race(server, rooms, finds=finds, per_second=per_second)
    finally:
        for room in rooms:
            for socket in room.sockets:
                socket.transport.abort()


def measure(server: Server, **load: float) -> Race:
    with server.running():
        return asyncio.run(seat_and_race(server, **load))  # type: ignore[arg-type]
