"""Where a word can go, found for the whole grid at once.

position  row * stride + column. The stride is one more than the size: the spare column is never free,
          so no line can wrap round from one row into the next.
bitboard  an integer with one bit for each position.
step      what is added to a position to move one cell in some direction.
spot      where a word lies: its first position, its step, and the bitboard of its cells.

A word can start wherever, for every i, the cell i steps on is free or already holds the word's letter i.
Shifting that bitboard back by i steps lines the condition up with the start, so one AND for each letter
gives every legal start. The same shifts count the letters that each start would share, or clash with.
"""

import copy
import functools
import random
from collections.abc import Iterable
from itertools import repeat
from operator import or_
from typing import NamedTuple, Self

from solvers.grid import Cell
from solvers.wordsearch.puzzle import Spelling


class Spot(NamedTuple):
    start: int
    step: int
    cells: int

    def positions(self) -> range:
        return range(self.start, self.start + self.step * self.cells.bit_count(), self.step)


class Board:
    def __init__(self, size: int, cells: Iterable[Cell]) -> None:
        self.size = size
        self.stride = size + 1
        self.positions = [row * self.stride + column for row, column in cells]
        self.inside = sum(1 << position for position in self.positions)
        self.free = self.inside
        self.letters = [""] * (self.stride**2 + 1)
        """By position, with a spare row after the last."""
        self.holding: dict[str, int] = {}
        self.spots: dict[Spelling, Spot] = {}

    @property
    def filled(self) -> int:
        return self.inside ^ self.free

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.letters, twin.holding, twin.spots = self.letters.copy(), self.holding.copy(), self.spots.copy()
        return twin

    def cells_at(self, positions: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(map(divmod, positions, repeat(self.stride)))

    def place(self, word: Spelling, spot: Spot) -> None:
        self.spots[word] = spot
        self.free &= ~spot.cells
        letters, holding, (position, step, _) = self.letters, self.holding, spot
        for letter in word:
            letters[position] = letter
            holding[letter] = holding.get(letter, 0) | 1 << position
            position += step

    def lift(self, words: Iterable[Spelling]) -> None:
        lifted = [self.spots.pop(word) for word in words]
        filled = functools.reduce(or_, [spot.cells for spot in self.spots.values()], 0)
        self.free = self.inside ^ filled
        for spot in lifted:
            for position in spot.positions():
                if (letter := self.letters[position]) and self.free >> position & 1:
                    self.letters[position] = ""
                    self.holding[letter] &= filled

    def starts(self, word: Spelling, step: int, free: int) -> int:
        """Where `word` can start if it uses only the cells of `free` and letters that are already there."""
        starts, holding = self.inside, self.holding
        offset, forwards = 0, abs(step)
        # A word that runs backwards is its reverse, running forwards from the other end.
        for letter in word if step > 0 else reversed(word):
            starts &= (free | holding.get(letter, 0)) >> offset
            if not starts:
                return 0
            offset += forwards
        return starts if step > 0 else starts << offset - forwards

    def runs(self, length: int, step: int, cells: int) -> int:
        """Where a line of this length can start if it is to stay within `cells`."""
        return self.starts(("",) * length, step, cells)

    def by_sharing(self, word: Spelling, step: int, starts: int) -> list[int]:
        """Item k holds those of `starts` at which the word would share at least k letters."""
        return _at_least(starts, [self.holding.get(letter, 0) for letter in word], step)

    def by_clashes(self, word: Spelling, step: int) -> list[int]:
        """Item k holds the starts, inside the grid, at which at least k other letters are in the way."""
        clashing = [self.filled ^ self.holding.get(letter, 0) for letter in word]
        return _at_least(self.runs(len(word), step, self.inside), clashing, step)

    def around(self, cells: int) -> int:
        """These cells and their eight neighbours."""
        wide = cells | cells << 1 | cells >> 1
        return wide | wide << self.stride | wide >> self.stride

    def is_own_place(self, spot: Spot) -> bool:
        """Whether the spot neither lies wholly inside a placed word nor wholly covers one."""
        if (spot.cells & ~self.free).bit_count() < 2:
            return True
        return all(spot.cells & other.cells not in (spot.cells, other.cells) for other in self.spots.values())


def spot_at(start: int, step: int, length: int) -> Spot:
    return Spot(start, step, _comb(abs(step), length) << min(start, start + step * (length - 1)))


@functools.lru_cache(maxsize=1024)
def _comb(step: int, length: int) -> int:
    return sum(1 << i * step for i in range(length))


def random_position(bitboard: int, rng: random.Random) -> int:
    """One of the set bits, each as likely as any other, found by halving."""
    above = int(rng.random() * bitboard.bit_count())
    low, high = 0, bitboard.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (bitboard >> middle).bit_count() > above:
            low = middle
        else:
            high = middle
    return low


def _at_least(starts: int, bitboards: list[int], step: int) -> list[int]:
    """Item k holds the starts for which at least k of the cells i steps on are in bitboard i."""
    levels = [starts]
    for index, bitboard in enumerate(bitboards):
        hits = starts & (bitboard >> index * step if step > 0 else bitboard << index * -step)
        if hits:
            if top := levels[-1] & hits:
                levels.append(top)
            for k in range(len(levels) - (2 if top else 1), 0, -1):
                levels[k] |= levels[k - 1] & hits
    return levels
