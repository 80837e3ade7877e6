"""500 players join one room at once, under three ways to serve HTTP, while another room plays."""

import asyncio
from collections.abc import Callable
from statistics import median

from benchmarks.live import strain
from benchmarks.live.servers import Gridrace
from benchmarks.report import row
from tests.support.programs import Postgres, Redis

PLAYERS = 500
TRIES = 3
HANDLERS = {
    "stock": "Django's handler alone",
    "turnstile": "Django's handler behind the turnstile",
    "pooled": "a pooled handler behind the turnstile (Gridrace)",
}


class Variant(Gridrace):
    def __init__(self, handler: str, env: dict[str, str]) -> None:
        super().__init__(env)
        self.handler = handler

    def command(self, folder: str) -> tuple[list[str], dict[str, str]]:
        (python, _, *arguments), env = super().command(folder)
        return [python, "-m", "benchmarks.live.handlers", self.handler, *arguments], env


def run() -> None:
    print(" SQLite")
    _compare(dict)
    print(" PostgreSQL with Redis")
    with Postgres(fsync=True) as postgres, Redis() as redis:
        _compare(lambda: {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url})


def _compare(new_env: Callable[[], dict[str, str]]) -> None:
    tries: dict[str, list[tuple[float, ...]]] = {handler: [] for handler in HANDLERS}
    for handler in [*HANDLERS] * TRIES:  # In turn, so that a slow spell of the machine hits all.
        with Variant(handler, new_env()).running() as server:
            joins, slowest = asyncio.run(strain.join_beside_a_race(server, PLAYERS))
        tries[handler].append((joins.seconds, joins.cpu_seconds, slowest, joins.failed))
    for handler, results in tries.items():
        seconds, cpu, slowest, failed = zip(*results, strict=True)
        figures = f"{median(seconds):.1f} s, {median(cpu):.1f} s of CPU, {sum(failed)} failed"
        row(HANDLERS[handler], figures)
        row("  slowest find in another room", f"{median(slowest):.2f} s")
