"""What one process carries, on SQLite and on PostgreSQL with Redis, beside a socket.io relay."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from benchmarks.live import strain
from benchmarks.live.race import Race, measure
from benchmarks.live.servers import Gridrace, Relay
from benchmarks.report import row
from tests.support.programs import Postgres, Redis

T = TypeVar("T")


def run() -> None:
    print(" SQLite")
    _measure_site(Gridrace)
    print(" PostgreSQL with Redis (CPU and memory are the Gridrace process's alone)")
    with Postgres(fsync=True) as postgres, Redis() as redis:
        _measure_site(lambda: Gridrace({"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}))


def _measure_site(site: Callable[[], Gridrace]) -> None:
    def under(load: Callable[..., Coroutine[Any, Any, T]], **arguments: float) -> T:
        with site().running() as server:
            return asyncio.run(load(server, **arguments))

    _compare_big_room(*measure(site(), Relay(), sockets=500, size=500, finds=160, tries=5, per_second=40))

    server = site()
    (held,) = measure(server, sockets=5000, size=50, finds=1500, tries=1, per_second=100)
    figures = f"{held.lost} lost, p99 {held.p99_ms:.0f} ms, {server.bytes_per_socket / 1000:.0f} KB each"
    row("5,000 sockets, rooms of 50, 100 finds a second", figures, "0 lost", held.lost == 0)

    seconds = under(strain.join_at_once, players=500)
    row("500 players join one room at once", f"{seconds:.1f} s", "≤ 10 s", seconds <= 10)

    alone, beside = under(strain.race_beside_a_solve, size=30, finds=300, per_second=40)
    ratio = beside.p99_ms / alone.p99_ms
    figures = f"{beside.p99_ms:.1f} against {alone.p99_ms:.1f} ms: {ratio:.2f}×"
    row("p99 in a room of 30 beside a tile solve", figures, "≤ 2×", ratio <= 2)


def _compare_big_room(gridrace: Race, relay: Race) -> None:
    for what, ours, theirs, target in [
        ("CPU per find", gridrace.cpu_ms_per_find, relay.cpu_ms_per_find, 1.25),
        ("p99 delivery", gridrace.p99_ms, relay.p99_ms, 1.5),
    ]:
        figures = f"{ours:.1f} against {theirs:.1f} ms: {ours / theirs:.2f}×"
        row(f"{what}, 500 seats, 40 finds a second", figures, f"≤ {target}×", ours <= target * theirs)
    row("  events lost", str(gridrace.lost), "0", gridrace.lost == 0)
