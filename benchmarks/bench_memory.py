"""Does a process's memory level off? 5,000 rounds on SQLite, today's server beside the release's."""

import asyncio

from benchmarks.live.servers import Gridrace
from benchmarks.live.strain import memory_over_rounds
from benchmarks.release import release_folder
from benchmarks.report import ROOT, row

ROOMS, ROUNDS = 100, 5000


def run() -> None:
    with release_folder() as release:
        for name, source in ("today", ROOT), ("the release", release):
            with Gridrace(source=source).running() as server:
                sizes = asyncio.run(memory_over_rounds(server, rooms=ROOMS, rounds=ROUNDS))
            step = 1000 // ROOMS
            peaks = [max(sizes[start : start + step]) / 1e6 for start in range(0, len(sizes), step)]
            figures = ", ".join(f"{peak:.0f}" for peak in peaks)
            row(
                f"Most MB in each 1,000 rounds, {name}",
                figures,
                "last 3 within 2%",
                peaks[-1] <= 1.02 * peaks[-3],
            )
