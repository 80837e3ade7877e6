"""Plays finds at a steady rate and measures what they cost and how soon everyone hears of them."""

import asyncio
import contextlib
import gc
import itertools
import math
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.live.crowd import FOUND, word_in
from benchmarks.live.servers import Room, Server

MAX_WAIT = 120


@dataclass
class Race:
    cpu_ms_per_find: float
    p99_ms: float
    slowest_ms: float
    lost: int


async def race(server: Server, rooms: list[Room], *, finds: int, per_second: float = 0) -> Race:
    """Rooms take turns, using up their words. With no rate, a find waits until all have heard the last."""
    for room in rooms:
        for socket in room.sockets:
            socket.finds.clear()
    gc.collect()
    gc.freeze()  # A pause of the crowd's own must not count as the server's delay.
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
            await asyncio.wait(heard, timeout=MAX_WAIT)

    def missing() -> int:
        return expected - sum(len(socket.finds) for room in rooms for socket in room.sockets)

    deadline = time.perf_counter() + MAX_WAIT
    while missing() and time.perf_counter() < deadline:
        await asyncio.sleep(0.05)
    cpu = server.cpu_seconds() - cpu
    delays = sorted(
        arrived - sent[index, word_in(payload)]
        for index, room in enumerate(rooms)
        for socket in room.sockets
        for arrived, payload in socket.finds
    )
    return Race(1000 * cpu / finds, 1000 * delays[int(0.99 * len(delays))], 1000 * delays[-1], missing())


async def _take_turns(
    servers: Sequence[Server], *, sockets: int, size: int, finds: int, tries: int, per_second: float
) -> list[Race]:
    count = round(sockets / size)
    warm_up = max(count, finds // 4)
    words = math.ceil(warm_up / count) + tries * math.ceil(finds / count) + 1
    crowds = [await server.seat(rooms=count, size=size, words=words) for server in servers]
    races: list[list[Race]] = [[] for _ in servers]
    for length in [warm_up, *[finds] * tries]:
        for server, rooms, results in zip(servers, crowds, races, strict=True):
            results.append(await race(server, rooms, finds=length, per_second=per_second))
    for socket in (socket for rooms in crowds for room in rooms for socket in room.sockets):
        socket.transport.abort()
    return [
        Race(
            statistics.median(result.cpu_ms_per_find for result in results[1:]),
            statistics.median(result.p99_ms for result in results[1:]),
            max(result.slowest_ms for result in results[1:]),
            sum(result.lost for result in results),
        )
        for results in races
    ]


def measure(
    *servers: Server, sockets: int, size: int, finds: int, tries: int, per_second: float = 0
) -> list[Race]:
    """Each server's median over the tries. They take turns, so that a slow spell of the machine hits all."""
    with contextlib.ExitStack() as running:
        for server in servers:
            running.enter_context(server.running())
        load = {"sockets": sockets, "size": size, "finds": finds, "tries": tries}
        return asyncio.run(_take_turns(servers, **load, per_second=per_second))
