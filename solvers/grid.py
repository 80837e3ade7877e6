"""Cells and straight lines. A cell is (row, column), from 0 at the top left."""

from collections.abc import Sequence

Cell = tuple[int, int]
Step = tuple[int, int]

DIRECTIONS: dict[str, Step] = {
    "e": (0, 1),
    "se": (1, 1),
    "s": (1, 0),
    "sw": (1, -1),
    "w": (0, -1),
    "nw": (-1, -1),
    "n": (-1, 0),
    "ne": (-1, 1),
}


def line(start: Cell, step: Step, length: int) -> list[Cell]:
    return [(start[0] + i * step[0], start[1] + i * step[1]) for i in range(length)]


def is_line(path: Sequence[Cell]) -> bool:
    """Whether `path` is two or more cells that follow each other in one of the eight directions."""
    if len(path) < 2:
        return False
    step = (path[1][0] - path[0][0], path[1][1] - path[0][1])
    return step in DIRECTIONS.values() and list(path) == line(path[0], step, len(path))


def read_path(value: object, *, rows: int, columns: int) -> list[Cell] | None:
    """The cells of a path that a client sent as JSON, or None unless it is a list of cells on the grid."""
    if not isinstance(value, list | tuple) or not 0 < len(value) <= rows * columns:
        return None
    path = []
    for cell in value:
        if not isinstance(cell, list | tuple) or [type(number) for number in cell] != [int, int]:
            return None
        if not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
            return None
        path.append((cell[0], cell[1]))
    return path
