"""The order in which the sweep fills the board.

The sweep's work at each step grows exponentially with the length of the front between the filled and the
empty part, so the order matters far more than any constant. Rows, columns and diagonals are each priced by
the fronts they pass through.
"""

from collections.abc import Callable

from solvers.tiling.shapes import Cell, Shape, beside, extent

GROWTH = 1.5


def sweep_order(board: Shape) -> list[Cell]:
    return min(candidate_orders(board), key=_price)


def candidate_orders(board: Shape) -> list[list[Cell]]:
    height, width = extent(board)
    # Each line is filled from its ends inwards: a corner has the fewest ways to be covered.
    keys: list[Callable[[int, int], tuple[int, int]]] = [
        lambda row, column: (row, column),
        lambda row, column: (column, row),
        lambda row, column: (row + column, -abs(row - column)),
        lambda row, column: (row - column, -abs(row + column - width + 1)),
    ]
    cells = [cell for cell, _ in board]
    orders = [[cell for _, cell in sorted((key(*cell), cell) for cell in cells)] for key in keys]
    flipped = [[cell for _, cell in sorted(((-key(*cell)[0], key(*cell)[1]), cell) for cell in cells)] for key in keys]
    return orders + flipped


def _price(order: list[Cell]) -> float:
    empty = set(order)
    front: set[Cell] = set()
    price, cut = 0.0, 0
    for cell in order:
        empty.remove(cell)
        front.discard(cell)
        front |= empty.intersection(beside(cell))
        price += GROWTH ** len(front)
    return price
