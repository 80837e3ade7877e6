"""Fresh puzzles: a board is cut into pieces, so it has a solution, and kept if it is hard enough.

effort  how many pieces the search lays before the board is full, as the mean of several tries in random
        orders. Like a person, the search fills the tightest corner first and takes pieces back when stuck.
"""

import dataclasses
import math
import random
from itertools import islice
from typing import NamedTuple

from solvers.tiling.budget import Budget
from solvers.tiling.puzzle import Puzzle, Tiling
from solvers.tiling.search import Search
from solvers.tiling.shapes import Cell, beside, moved, orientations, shape_of
from solvers.tiling.table import build_table

TRIES = 12
MAX_STEPS = 1_000
MAX_CANDIDATES = 60
PIECE_SIZES = (4, 5, 5, 5, 6, 6)
MAX_PIECE_CELLS = 7
MIN_PIECES = 5
"""With fewer, a race is over in seconds."""
DOTTED_SHARE = 0.12
PLAIN, DOTTED = ".", "•"


class Level(NamedTuple):
    least_effort: float
    most_effort: float
    plain_boards: tuple[tuple[int, int], ...]
    coloured_boards: tuple[tuple[int, int], ...]
    """Larger, since every dot is a hint."""


LEVELS = {
    "easy": Level(8, 20, ((5, 5), (4, 6), (4, 7)), ((5, 6), (6, 6), (5, 7))),
    "medium": Level(28, 70, ((5, 6), (6, 6), (5, 7)), ((6, 7), (7, 7), (6, 8))),
    "hard": Level(100, 260, ((6, 7), (7, 7), (6, 8)), ((7, 8), (8, 8))),
}


class Solved(NamedTuple):
    puzzle: Puzzle
    tiling: Tiling
    effort: float


def generate(
    level: str, rng: random.Random, *, coloured: bool = False, rotate: bool = True, reflect: bool = True
) -> Solved:
    """A puzzle whose effort is within the level's range or, if the rules allow none, the nearest met."""
    wanted = LEVELS[level]
    misses: list[tuple[float, Solved]] = []
    for _ in range(MAX_CANDIDATES):
        puzzle, tiling = _candidate(wanted, rng, coloured=coloured)
        puzzle = dataclasses.replace(puzzle, rotate=rotate, reflect=reflect)
        solved = Solved(puzzle, tiling, effort(puzzle, Budget()))
        if wanted.least_effort <= solved.effort <= wanted.most_effort:
            return solved
        misses.append((max(wanted.least_effort / solved.effort, solved.effort / wanted.most_effort), solved))
    return min(misses, key=lambda miss: miss[0])[1]


def effort(puzzle: Puzzle, budget: Budget) -> float:
    search = Search(build_table(puzzle, budget), budget)
    steps = 0
    for attempt in range(TRIES):
        positions = islice(search.walk(rng=random.Random(attempt)), MAX_STEPS)
        steps += next((step for step, (_, is_cover) in enumerate(positions) if is_cover), MAX_STEPS)
    return steps / TRIES


def scrambled(solved: Solved, rng: random.Random) -> Solved:
    """The pieces in a random order, each turned at random as the rules allow, so that they give no hint."""
    puzzle = solved.puzzle
    order = rng.sample(range(len(puzzle.pieces)), len(puzzle.pieces))
    pieces = tuple(moved(puzzle.pieces[index], rng.choice(puzzle.motions)) for index in order)
    tiling = sorted((order.index(piece), cells) for piece, cells in solved.tiling)
    return Solved(dataclasses.replace(puzzle, pieces=pieces), tiling, solved.effort)


def _candidate(level: Level, rng: random.Random, *, coloured: bool) -> tuple[Puzzle, Tiling]:
    height, width = rng.choice(level.coloured_boards if coloured else level.plain_boards)
    cells = [(row, column) for row in range(height) for column in range(width)]
    dotted = set(rng.sample(cells, math.ceil(DOTTED_SHARE * len(cells))) if coloured else ())
    colours = {cell: DOTTED if cell in dotted else PLAIN if coloured else "#" for cell in cells}
    while True:
        if (parts := _cut(cells, rng)) and len(parts) >= MIN_PIECES:
            pieces = tuple(shape_of((cell, colours[cell]) for cell in part) for part in parts)
            puzzle = Puzzle(shape_of(colours.items()), pieces)
            if len({orientations(piece, puzzle.motions) for piece in pieces}) == len(pieces):
                return puzzle, list(enumerate(parts))


def _cut(cells: list[Cell], rng: random.Random) -> list[list[Cell]] | None:
    """Grows each piece at random from the first empty cell. A scrap joins its smallest neighbour."""
    empty = set(cells)
    parts: list[list[Cell]] = []
    while empty:
        part = [min(empty)]
        empty.remove(part[0])
        for _ in range(rng.choice(PIECE_SIZES) - 1):
            if around := sorted(_around(part) & empty):
                part.append(rng.choice(around))
                empty.remove(part[-1])
        if len(part) >= min(PIECE_SIZES):
            parts.append(part)
            continue
        neighbour = min(filter(_around(part).intersection, parts), key=len)
        neighbour += part
        if len(neighbour) > MAX_PIECE_CELLS:
            return None
    return [sorted(part) for part in parts]


def _around(part: list[Cell]) -> set[Cell]:
    return {other for cell in part for other in beside(cell)}
