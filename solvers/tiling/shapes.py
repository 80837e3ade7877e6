"""Coloured shapes, and the ways to turn and flip them.

A *shape* is a sorted tuple of (cell, colour) pairs whose bounding box starts at (0, 0), so equal shapes
compare equal. A *motion* is one of the eight symmetries of a square, as a 2×2 matrix.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

Cell = tuple[int, int]
Shape = tuple[tuple[Cell, str], ...]
Motion = tuple[int, int, int, int]

TURNS: tuple[Motion, ...] = ((1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0))
FLIPS: tuple[Motion, ...] = ((1, 0, 0, -1), (0, 1, 1, 0), (-1, 0, 0, 1), (0, -1, -1, 0))


def allowed_motions(*, rotate: bool, reflect: bool) -> tuple[Motion, ...]:
    """Always a group, with "leave it alone" first. Flipping without turning is the left-right mirror."""
    count = 4 if rotate else 1
    return TURNS[:count] + (FLIPS[:count] if reflect else ())


def at_origin(cells: Sequence[Cell]) -> list[Cell]:
    """The cells in the same order, slid so that their bounding box starts at (0, 0)."""
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return [(row - top, column - left) for row, column in cells]


def shape_of(coloured_cells: Iterable[tuple[Cell, str]]) -> Shape:
    cells, colours = zip(*coloured_cells, strict=True)
    return tuple(sorted(zip(at_origin(cells), colours, strict=True)))


def moved_cells(cells: Iterable[Cell], motion: Motion) -> list[Cell]:
    a, b, c, d = motion
    return at_origin([(a * row + b * column, c * row + d * column) for row, column in cells])


def moved(shape: Shape, motion: Motion) -> Shape:
    cells, colours = zip(*shape, strict=True)
    return tuple(sorted(zip(moved_cells(cells, motion), colours, strict=True)))


def orientations(shape: Shape, motions: Iterable[Motion]) -> tuple[Shape, ...]:
    """Sorted and without repeats, so interchangeable pieces have equal orientations."""
    return tuple(sorted({moved(shape, motion) for motion in motions}))


def extent(shape: Shape) -> tuple[int, int]:
    """Height and width."""
    return shape[-1][0][0] + 1, max(column for (_, column), _ in shape) + 1


def beside(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def awkwardness(shape: Shape) -> float:
    """How much a piece gets in the way of others: its outline's length, plus half of its bounding box."""
    cells = {cell for cell, _ in shape}
    height, width = extent(shape)
    return sum(other not in cells for cell in cells for other in beside(cell)) + height * width / 2


def connected_groups(cells: Collection[Cell]) -> Iterator[list[Cell]]:
    """The groups of cells that share edges, in the reading order of their first cells."""
    unseen = set(cells)
    for start in sorted(cells):
        if start in unseen:
            unseen.remove(start)
            group = [start]
            for cell in group:
                reached = unseen.intersection(beside(cell))
                unseen -= reached
                group += reached
            yield group


def cells_in(rows: Iterable[str]) -> dict[Cell, str]:
    """Every character but white space is a cell. The character is its colour."""
    return {
        (row, column): colour
        for row, line in enumerate(rows)
        for column, colour in enumerate(line)
        if not colour.isspace()
    }


def rows_of(shape: Shape) -> list[str]:
    """The shape as lines of equal length, with a space where there is no cell."""
    height, width = extent(shape)
    colours = dict(shape)
    return ["".join(colours.get((row, column), " ") for column in range(width)) for row in range(height)]
