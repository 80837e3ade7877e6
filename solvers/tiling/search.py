"""Backtracking search: quick to a first cover, and small in memory however large the puzzle.

possible  one integer with a bit for each placement that can still be laid

Laying a placement is one AND for each of its cells, and the ways left to cover a cell are one AND and a bit
count. The search branches where there are fewest: on a cell, or on a needed piece that is the last of its
kind. Every cover has exactly one of those placements, so none is missed and none is met twice.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from solvers.tiling.budget import Budget
from solvers.tiling.shapes import awkwardness
from solvers.tiling.table import Cover, Table, bits

STEPS_PER_RESTART = 150


@dataclass(slots=True)
class _Fork:
    """A position, and the placements still to try in it."""

    possible: int
    empty: list[int]
    supply: list[int]
    untried: list[int]
    width: int


class Search:
    def __init__(self, table: Table, budget: Budget) -> None:
        self._table, self._budget = table, budget
        # Bits are numbered against the sweep, so that `possible` gets shorter as the board fills.
        self._placements = table.placements[::-1]
        self._last = len(self._placements) - 1
        covering: list[list[int]] = [[] for _ in table.cells]
        of_kind: list[dict[int, list[int]]] = [defaultdict(list) for _ in table.kinds]
        for bit, (cells, kind, copies) in enumerate(self._placements):
            of_kind[kind][copies].append(bit)
            for cell in cells:
                covering[cell].append(bit)
        self._covering = [_bitset(members) for members in covering]
        self._by_copies = [{copies: _bitset(members) for copies, members in kind.items()} for kind in of_kind]
        self._of_kind = [sum(kind.values()) for kind in self._by_copies]
        slack = table.slack()
        self._needed = [index for index, kind in enumerate(table.kinds) if kind.size > slack]
        # Awkward pieces go first, while there is room: small, compact ones finish a board easily.
        self._awkwardness = [awkwardness(kind.shapes[0]) for kind in table.kinds]
        self._restarts = count(1)
        self.exhausted = False
        """Whether some try of `scout` has run to its end, and so has met every cover."""

    def walk(
        self, start: Cover = (), rng: random.Random | None = None, share: tuple[float, float] = (0, 0)
    ) -> Iterator[tuple[Cover, bool]]:
        """Every position in turn: the placements laid, and whether they cover the board.

        `share` says how much of the whole solve was done before this walk, and how much this walk is.
        """
        table = self._table
        position = (1 << len(self._placements)) - 1, list(range(len(table.cells))), table.usable()
        for index in start:
            position = self._after(self._last - index, *position)
        priority = [value + (rng.gauss(0, 1) if rng else 0) for value in self._awkwardness]
        forks: list[_Fork] = []
        laid = start
        for step in count():
            yield laid, not position[1]
            if step % 16 == 0:
                self._budget.share_done = _share_done(forks, *share)
                self._budget.check()
            if position[1] and (options := list(bits(self._narrowest(*position)))):
                if rng:
                    rng.shuffle(options)
                options.sort(key=lambda bit: priority[self._placements[bit].kind])
                forks.append(_Fork(*position, options, len(options)))
            while forks and not forks[-1].untried:
                forks.pop()
            if not forks:
                return
            fork = forks[-1]
            bit = fork.untried.pop()
            laid = (*laid[: len(start) + len(forks) - 1], self._last - bit)
            position = self._after(bit, fork.possible, fork.empty, fork.supply)

    def scout(self, steps: float) -> Iterator[Cover]:
        """Covers met in about this many steps, perhaps with repeats.

        One bad early choice can cost a search hours, so this one starts again and again in a fresh order.
        The tries last 1, 2, 1, 4, 1, 2, 1, 8, … units, so that one of them is long enough in the end.
        """
        while steps > 0 and not self.exhausted:
            attempt = next(self._restarts)
            max_steps = (attempt & -attempt) * (STEPS_PER_RESTART + 2 * len(self._table.cells))
            for step, (laid, is_cover) in enumerate(self.walk(rng=random.Random(attempt))):
                steps -= 1
                if is_cover:
                    yield laid
                if step == max_steps:
                    break
            else:
                self.exhausted = True

    def _after(
        self, bit: int, possible: int, empty: list[int], supply: list[int]
    ) -> tuple[int, list[int], list[int]]:
        cells, kind, copies = self._placements[bit]
        supply = supply.copy()
        supply[kind] -= copies
        for cell in cells:
            possible ^= possible & self._covering[cell]
        for wanted, placements in self._by_copies[kind].items():
            if wanted > supply[kind]:
                possible ^= possible & placements
        return possible, [cell for cell in empty if cell not in cells], supply

    def _narrowest(self, possible: int, empty: list[int], supply: list[int]) -> int:
        """The fewest placements of which every cover from here has exactly one."""
        covering = self._covering
        best, fewest = 0, len(self._placements) + 1
        for cell in empty:
            options = possible & covering[cell]
            if (width := options.bit_count()) < fewest:
                if width <= 1:
                    return options
                best, fewest = options, width
        for kind in self._needed:
            if supply[kind]:
                options = possible & self._of_kind[kind]
                if (width := options.bit_count()) < fewest and (supply[kind] == 1 or not width):
                    best, fewest = options, width
        return best


def _bitset(members: list[int]) -> int:
    digits = bytearray(members[-1] // 8 + 1 if members else 0)
    for member in members:
        digits[member // 8] |= 1 << member % 8
    return int.from_bytes(digits, "little")


def _share_done(forks: list[_Fork], done: float, share: float) -> float:
    for fork in forks[:8]:
        share /= fork.width
        done += share * (fork.width - len(fork.untried) - 1)
    return done
