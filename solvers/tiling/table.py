"""The table of placements that both engines work from.

cell       a number: its place in the order in which the board is swept
kind       a set of interchangeable pieces
placement  one way to lay a kind on the board, colours matching; known by its index in the table
anchor     a placement's first cell
cover      placements that cover every cell once: a tiling, before pieces are named
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvers.tiling.budget import Budget, Stopped
from solvers.tiling.order import sweep_order
from solvers.tiling.puzzle import Puzzle, Tiling
from solvers.tiling.shapes import Cell, Shape, beside, extent, orientations

Cover = tuple[int, ...]


class Kind(NamedTuple):
    pieces: list[int]
    size: int
    shapes: tuple[Shape, ...]


class Placement(NamedTuple):
    cells: tuple[int, ...]
    """Ascending, so the anchor comes first."""
    kind: int
    copies: int = 1
    """More than one only where a placement is taken together with its mirror images."""


@dataclass(frozen=True)
class Table:
    cells: list[Cell]
    neighbours: list[list[int]]
    kinds: list[Kind]
    placements: list[Placement]
    """Sorted, and so in the order of their anchors."""

    @property
    def bytes(self) -> int:
        return sum(_bytes_each(len(placement.cells), len(self.cells)) for placement in self.placements)

    def usable(self) -> list[int]:
        """How many pieces of each kind a tiling could use."""
        fitting = {placement.kind for placement in self.placements}
        return [
            min(len(kind.pieces), len(self.cells) // kind.size) if index in fitting else 0
            for index, kind in enumerate(self.kinds)
        ]

    def slack(self) -> int:
        """The usable pieces' area beyond the board's. No piece larger than this can be left out."""
        area = sum(count * kind.size for count, kind in zip(self.usable(), self.kinds, strict=True))
        return area - len(self.cells)

    def tiling(self, cover: Iterable[int]) -> Tiling:
        unused = [iter(kind.pieces) for kind in self.kinds]
        placements = [self.placements[index] for index in sorted(cover)]
        return sorted((next(unused[placement.kind]), self.cells_of(placement)) for placement in placements)

    def cells_of(self, placement: Placement) -> list[Cell]:
        return sorted(self.cells[cell] for cell in placement.cells)


def build_table(puzzle: Puzzle, budget: Budget) -> Table:
    cells = sweep_order(puzzle.board)
    number = {cell: index for index, cell in enumerate(cells)}
    neighbours = [[number[other] for other in beside(cell) if other in number] for cell in cells]
    kinds = _kinds(puzzle)
    board = _Bitboard(puzzle.board, number)
    placements: list[Placement] = []
    used = 0
    for index, kind in enumerate(kinds):
        for shape in kind.shapes:
            budget.check()
            found = [Placement(covered, index) for covered in board.places_for(shape)]
            used += len(found) * _bytes_each(kind.size, len(cells))
            if used > budget.bytes * 0.75:
                raise Stopped("memory")
            placements += found
    return Table(cells, neighbours, kinds, sorted(placements))


def bits(number: int) -> Iterator[int]:
    """The positions of the ones, highest first."""
    while number:
        position = number.bit_length() - 1
        yield position
        number ^= 1 << position


def mask_of(positions: Iterable[int]) -> int:
    mask = 0
    for position in positions:
        mask |= 1 << position
    return mask


def _bytes_each(size: int, board_size: int) -> int:
    """A placement's share of the table and of the indexes that the engines build on it."""
    return 400 + 32 * size + board_size // 3


def _kinds(puzzle: Puzzle) -> list[Kind]:
    turned = {piece: orientations(piece, puzzle.motions) for piece in set(puzzle.pieces)}
    alike = defaultdict(list)
    for index, piece in enumerate(puzzle.pieces):
        alike[turned[piece]].append(index)
    return [Kind(pieces, len(shapes[0]), shapes) for shapes, pieces in alike.items()]


class _Bitboard:
    """The board as an integer per colour, with an empty column so that no shape wraps round its edge."""

    def __init__(self, board: Shape, number: dict[Cell, int]) -> None:
        self.stride = extent(board)[1] + 1
        self.number = {row * self.stride + column: index for (row, column), index in number.items()}
        self.coloured: dict[str, int] = defaultdict(int)
        for (row, column), colour in board:
            self.coloured[colour] |= 1 << row * self.stride + column

    def places_for(self, shape: Shape) -> list[tuple[int, ...]]:
        offsets = [row * self.stride + column for (row, column), _ in shape]
        corners = -1
        for offset, (_, colour) in zip(offsets, shape, strict=True):
            corners &= self.coloured[colour] >> offset
        number = self.number
        return [tuple(sorted([number[corner + offset] for offset in offsets])) for corner in bits(corners)]
