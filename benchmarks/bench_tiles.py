"""The tiling solver beside xcover: Knuth's dancing cells, compiled by numba and warmed up before timing.

The peer gets the same symmetry breaking (the same pivot, in the same places), and its options ready made.
Our time is all of `solve`: building the placements, both counts and all.
"""

import multiprocessing
import resource
import statistics
import time
from pathlib import Path
from typing import Any

from benchmarks.report import CORPUS, cpu_seconds, row
from solvers.tiling import Puzzle, read_puzzle, solve
from solvers.tiling.budget import DEFAULT_MEGABYTES, Budget
from solvers.tiling.symmetry import Symmetries
from solvers.tiling.table import build_table

TILES = CORPUS / "tiles"
PATTERNS = ("pentominoes*.txt", "checkerboard.txt")
SMALL = ("partial_cross.txt", "thirteen_holes.txt")
"""Also made of pentominoes, but over so soon that building the placements is much of our time."""


class Peer:
    """One puzzle as an exact cover: an item for each cell and each piece, an option for each placement."""

    def __init__(self, puzzle: Puzzle) -> None:
        table = build_table(puzzle, Budget())
        items = dict(enumerate(table.kinds, start=len(table.cells)))
        # An item each would make the peer find every tiling once for each order of the twins. Where they
        # are all of one kind and no piece is spare they need none: the area left over settles their number.
        twins = {item for item, kind in items.items() if len(kind.pieces) > 1}
        assert not twins or (len(twins) == 1 and table.slack() == 0)
        starts = {start[0]: images for start, images in Symmetries(puzzle, table).starts().items() if start}
        self.weights = [len(images) for images in starts.values()]
        placements = [table.placements[index] for index in starts]
        pivots = {placement.kind for placement in placements}
        placements += [placement for placement in table.placements if placement.kind not in pivots]
        self.options = [sorted({*cells, len(table.cells) + kind} - twins) for cells, kind, _ in placements]
        self.secondary = [item for item, kind in items.items() if kind.size <= table.slack()]
        self.primary = sorted({*range(len(table.cells)), *items} - {*self.secondary, *twins})

    def count(self) -> int:
        """Each cover that xcover finds stands for all the images of its start."""
        from xcover import covers

        return sum(
            self.weights[min(cover)] if self.weights else 1
            for cover in covers(self.options, primary=self.primary, secondary=self.secondary)
        )


def run() -> None:
    if not TILES.is_dir():
        row("skipped", "../shared/corpus is absent")
        return
    Peer(read_puzzle("abc  ab  c")).count()
    paths = [path for pattern in PATTERNS for path in sorted(TILES.glob(pattern))]
    ratios = {path.stem: _compare(path) for path in paths}
    solvable = [path for path in paths if solve(_read(path), first=True).tilings]
    mean = statistics.geometric_mean(ratios[path.stem] for path in solvable)
    worst = min(ratios, key=ratios.__getitem__)
    row("counting 6×10", f"{ratios['pentominoes6x10']:.1f}×", "≥ 6×", ratios["pentominoes6x10"] >= 6)
    row(f"geometric mean of the {len(solvable)} that have solutions", f"{mean:.1f}×", "≥ 2×", mean >= 2)
    row(f"the worst, {worst}", f"{ratios[worst]:.1f}×", "≥ 1×", ratios[worst] >= 1)
    for name in SMALL:
        _compare(TILES / name)
    _lucky13()
    _first_tilings([*solvable, TILES / "lucky13.txt"])
    for name in ("dominoes8x8", "mutilated"):
        seconds = _seconds(TILES / f"{name}.txt", limit=0)
        row(f"count {name}", f"{seconds:.3f} s", "at once", seconds < 0.1)


def _read(path: Path) -> Puzzle:
    return read_puzzle(path.read_bytes())


def _seconds(path: Path, **task: Any) -> float:
    puzzle = _read(path)
    return cpu_seconds(lambda: solve(puzzle, **task))


def _compare(path: Path) -> float:
    peer, counts = Peer(_read(path)), []
    theirs = cpu_seconds(lambda: counts.append(peer.count()), repeats=1)
    if theirs < 5:
        theirs = min(theirs, cpu_seconds(peer.count, repeats=2))
    assert counts == [solve(_read(path), limit=0).solutions], path.name
    ours = _seconds(path, limit=0)
    row(f"count {path.stem}", f"{ours:.4f} s, xcover {theirs:.4f} s: {theirs / ours:.1f}×")
    return theirs / ours


def _count_alone(path: Path) -> tuple[int | None, float, float]:
    """The count, CPU seconds and peak megabytes, in a process of its own."""
    began = time.process_time()
    result = solve(_read(path), limit=0)
    return result.solutions, time.process_time() - began, _peak_megabytes()


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # Linux's `ru_maxrss` would start from the parent's.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


def _lucky13() -> None:
    path = TILES / "lucky13.txt"
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        solutions, ours, megabytes = pool.apply(_count_alone, (path,))
    peer, counts = Peer(_read(path)), []
    theirs = cpu_seconds(lambda: counts.append(peer.count()), repeats=1)
    assert counts == [solutions], path.name
    measured = f"{ours:.1f} s, xcover {theirs:.1f} s: {theirs / ours:.1f}×"
    row("count lucky13", measured, "≥ 20×", theirs / ours >= 20)
    row("its peak memory", f"{megabytes:.0f} MB", f"≤ {DEFAULT_MEGABYTES} MB", megabytes <= DEFAULT_MEGABYTES)


def _first_tilings(paths: list[Path]) -> None:
    seconds = {path.stem: _seconds(path, first=True) for path in paths}
    slowest = max(seconds, key=seconds.__getitem__)
    row("first tiling, median", f"{statistics.median(seconds.values()):.3f} s")
    row(f"first tiling, slowest: {slowest}", f"{seconds[slowest]:.3f} s", "≤ 0.1 s", seconds[slowest] <= 0.1)
    row("first tiling of the 35 hexominoes", f"{_seconds(TILES / 'hexomino.txt', first=True):.2f} s")
