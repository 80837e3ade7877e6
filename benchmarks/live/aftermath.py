"""What a crowd asks for once its round is over: the state again, and the results page."""

import asyncio
import random
import time
from dataclasses import dataclass

from benchmarks.live.crowd import FOUND
from benchmarks.live.servers import Gridrace, few_at_a_time

WORDS, FINDS_EACH = 30, 20
HELLOS = 20


@dataclass
class Aftermath:
    hello_ms: float
    """The server's CPU time for each."""
    other_rooms_find_ms: float
    """While the hellos are being answered."""
    results_ms: float


async def measure_aftermath(server: Gridrace, players: int) -> Aftermath:
    (other,) = await server.seat(rooms=1, size=2, words=20)
    host = await server.create_room(WORDS, scoring="everyone")
    seats = [host, *await few_at_a_time((server.take_seat(host["code"], n) for n in range(1, players)), 4)]
    room = await server.start(await few_at_a_time(map(server.connect, seats)))
    chance = random.Random(1)
    plans = {socket: chance.sample(list(room.paths.items()), FINDS_EACH) for socket in room.sockets}
    for turn in range(FINDS_EACH):
        answers = [socket.next(b'"type":"result"') for socket in room.sockets]
        for socket, plan in plans.items():
            socket.send(server.move(*plan[turn]))
        await asyncio.gather(*answers)
    await room.sockets[0].ask("finished", type="end")
    await asyncio.sleep(1)

    cpu = server.cpu_seconds()
    returning = zip(room.sockets[:HELLOS], seats, strict=False)
    hellos = asyncio.gather(
        *(socket.ask("state", type="hello", token=seat["token"]) for socket, seat in returning)
    )
    await asyncio.sleep(0.02)
    heard, sent = other.sockets[1].next(FOUND), time.perf_counter()
    other.sockets[0].send(server.move(*other.paths.popitem()))
    await heard
    waited = time.perf_counter() - sent
    await hellos
    hello = (server.cpu_seconds() - cpu) / HELLOS

    cpu = server.cpu_seconds()
    await few_at_a_time(server.request(f"GET /r/{host['code']}/results/") for _ in range(players))
    return Aftermath(1000 * hello, 1000 * waited, 1000 * (server.cpu_seconds() - cpu) / players)
