"""A whole school arrives, and afterwards asks for its results: today's server beside the release's."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.live.aftermath import measure_aftermath
from benchmarks.live.servers import Gridrace
from benchmarks.live.strain import measure_joins
from benchmarks.release import release_folder
from benchmarks.report import ROOT, row

JOINING, PLAYING = 500, 300
TRIES = 3


def run() -> None:
    with release_folder() as release:
        _joins(release)
        _aftermath(release)


def _under(source: Path, load: Callable[..., Coroutine[Any, Any, Any]], *args: int, **kwargs: bool) -> Any:
    with Gridrace(source=source).running() as server:
        return asyncio.run(load(server, *args, **kwargs))


def _joins(release: Path) -> None:
    clients = [(release, False), (ROOT, False), (ROOT, True)]
    # In turn, so that a slow spell of the machine hits all.
    tries = [
        [_under(source, measure_joins, JOINING, compact=compact) for source, compact in clients]
        for _ in range(TRIES)
    ]
    assert not any(joins.failed for each in tries for joins in each)
    cpu = [median(joins.cpu_seconds for joins in client) for client in zip(*tries, strict=True)]
    sent = [median(joins.socket_bytes / 1e6 for joins in client) for client in zip(*tries, strict=True)]
    _compare(f"{JOINING} join, plain clients: CPU", cpu[1], cpu[0], "s", 1 / 2)
    _compare("  bytes on their sockets", sent[1], sent[0], "MB")
    _compare(f"{JOINING} join, compact clients: CPU", cpu[2], cpu[0], "s")
    _compare("  bytes on their sockets", sent[2], sent[0], "MB", 1 / 5)


def _aftermath(release: Path) -> None:
    then, now = (_under(source, measure_aftermath, PLAYING) for source in (release, ROOT))
    _compare(f"A plain hello after a round of {PLAYING}: CPU", now.hello_ms, then.hello_ms, "ms", 1 / 10)
    _compare("  a find in another room meanwhile", now.other_rooms_find_ms, then.other_rooms_find_ms, "ms")
    _compare(f"{PLAYING} open the results page: CPU for each", now.results_ms, then.results_ms, "ms", 1 / 5)


def _compare(what: str, now: float, then: float, unit: str, most: float | None = None) -> None:
    figures = f"{now:.1f} against {then:.1f} {unit}: {now / then:.2f}×"
    row(what, figures, *([f"≤ {most:.2f}×", now <= most * then] if most else []))
