"""Chooses between the sweep and the search, and falls back from one to the other."""

import contextlib
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solvers.tiling.budget import Budget
from solvers.tiling.search import Search
from solvers.tiling.sweep import Sweep, TooLarge, can_sweep
from solvers.tiling.table import Cover, Table

TURNS = ((800, 2 << 20), (8_000, 24 << 20), (150_000, math.inf))
"""Steps for the search and then bytes for the sweep, which take about as long as each other."""


class Batch(NamedTuple):
    """Some of the covers from one start: how many, and the covers themselves for whoever wants them."""

    start: Cover
    size: int
    covers: Iterable[Cover]


def batches(table: Table, starts: list[Cover], budget: Budget) -> Iterator[Batch]:
    """Every cover from these starts, once. Starts too large to sweep together are swept in halves."""
    if table.slack() < 0:
        return
    allowance = budget.bytes - table.bytes
    groups, unswept = ([starts], []) if can_sweep(table) else ([], starts)
    while groups:
        group = groups.pop()
        try:
            yield from _swept(table, group, budget, allowance)
        except TooLarge:
            if len(group) == 1:
                # The other starts are much like this one: do not fill the memory again for each.
                groups, unswept = [], group + [start for rest in groups for start in rest]
            else:
                groups += [group[len(group) // 2 :], group[: len(group) // 2]]
    if unswept:
        search = Search(table, budget)
        for index, start in enumerate(unswept):
            for laid, is_cover in search.walk(start, share=(index / len(unswept), 1 / len(unswept))):
                if is_cover:
                    yield Batch(start, 1, [laid])


def first_cover(table: Table, starts: list[Cover], budget: Budget) -> Cover | None:
    """The search is quickest where there are covers, and the sweep where there are none: they take turns."""
    search = Search(table, budget)
    for steps, allowance in TURNS if can_sweep(table) else ():
        cover = next(search.scout(steps), None)
        if cover is not None or search.exhausted:
            return cover
        with contextlib.suppress(TooLarge):
            swept = _swept(table, starts, budget, min(allowance, budget.bytes - table.bytes))
            return next((cover for batch in swept for cover in batch.covers), None)
    return next(search.scout(math.inf), None)


def _swept(table: Table, starts: list[Cover], budget: Budget, allowance: float) -> Iterator[Batch]:
    sweep = Sweep(table, starts, budget, allowance)
    for start in starts:
        yield Batch(start, sweep.count(start), sweep.covers(start))
