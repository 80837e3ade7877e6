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
from operator import or_
from typing import NamedTuple, Self

from solvers.grid import Cell
from solvers.wordsearch.puzzle import Spelling

_GUESSES = 12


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

    def place(self, word: Spelling, spot: Spot) -> None:
        self.spots[word] = spot
        self.free &= ~spot.cells
        for letter, position in zip(word, spot.positions(), strict=True):
            self.letters[position] = letter
            self.holding[letter] = self.holding.get(letter, 0) | 1 << position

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
        for letter, offset in zip(word, range(0, step * len(word), step), strict=True):
            usable = free | holding.get(letter, 0)
            starts &= usable >> offset if step > 0 else usable << -offset
            if not starts:
                break
        return starts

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
    """One of the set bits, each as likely as any other: found by guessing or, if few are set, by halving."""
    width = bitboard.bit_length()
    for _ in range(_GUESSES):
        if bitboard >> (guess := int(rng.random() * width)) & 1:
            return guess
    above = rng.randrange(bitboard.bit_count())
    low, high = 0, width
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (bitboard >> middle).bit_count() > above else (low, middle)
    return low


def _at_least(starts: int, bitboards: list[int], step: int) -> list[int]:
    """Item k holds the starts for which at least k of the cells i steps on are in bitboard i."""
    levels = [starts]
    for bitboard, offset in zip(bitboards, range(0, step * len(bitboards), step), strict=True):
        hits = starts & (bitboard >> offset if step > 0 else bitboard << -offset)
        if hits:
            if top := levels[-1] & hits:
                levels.append(top)
            for k in range(len(levels) - (2 if top else 1), 0, -1):
                levels[k] |= levels[k - 1] & hits
    return levels
