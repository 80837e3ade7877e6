"""The order in which the sweep fills the board.

The sweep has a state for each way in which pieces can stick out into the empty part, so its work at each
step grows exponentially with the room that they have there. A bad order costs ten times a good one, or more.
Rows, columns and diagonals, from each end, are priced by that room.

front   the empty cells beside a filled one
near    the empty cells within two steps of a filled one
cut     the number of edges between a filled cell and an empty one
"""

import math
from collections.abc import Iterator

from solvers.tiling.shapes import Cell, Shape, beside, extent

# Fitted to the sweep's work in each order on ten boards of different outlines.
PER_FRONT_CELL, PER_CELL_BEHIND_IT, PER_CUT_EDGE = 0.2, 0.7, 0.2
MAX_EXPONENT = 600


def sweep_order(board: Shape) -> list[Cell]:
    cells = [cell for cell, _ in board]
    number = {cell: index for index, cell in enumerate(cells)}
    neighbours = [{number[other] for other in beside(cell) if other in number} for cell in cells]
    best = min(_orders(cells, *extent(board)), key=lambda order: _price(order, neighbours))
    return [cells[index] for index in best]


def _orders(cells: list[Cell], height: int, width: int) -> Iterator[list[int]]:
    """Each line is filled from its ends inwards, since a corner has the fewest ways to be covered."""
    centred = [(2 * row - height + 1, 2 * column - width + 1) for row, column in cells]
    for down, right in (1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1):
        keys = [(y * down + x * right, -abs(y * right - x * down)) for y, x in centred]
        yield sorted(range(len(cells)), key=keys.__getitem__)


def _price(order: list[int], neighbours: list[set[int]]) -> float:
    empty = set(order)
    front: set[int] = set()
    near: set[int] = set()
    price, cut = 0.0, 0
    for cell in order:
        empty.remove(cell)
        opened = neighbours[cell] & empty
        cut += 2 * len(opened) - len(neighbours[cell])
        for other in opened - front:
            front.add(other)
            near.add(other)
            near |= neighbours[other] & empty
        front.discard(cell)
        near.discard(cell)
        room = PER_FRONT_CELL * len(front) + PER_CELL_BEHIND_IT * (len(near) - len(front))
        price += math.exp(min(room + PER_CUT_EDGE * cut, MAX_EXPONENT))
    return price
