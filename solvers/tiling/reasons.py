"""Simple reasons why a puzzle has no solution. Each is a proof; finding none proves nothing."""

from collections import Counter

from solvers.tiling.puzzle import Puzzle
from solvers.tiling.table import Table


def reason_by_counting(puzzle: Puzzle) -> str | None:
    """What the numbers of cells alone rule out."""
    if not puzzle.pieces:
        return "There is only one shape, the board. Draw the pieces apart from it, with spaces between them."
    area, total = len(puzzle.board), sum(map(len, puzzle.pieces))
    wanted = Counter(colour for _, colour in puzzle.board)
    offered = Counter(colour for piece in puzzle.pieces for _, colour in piece)
    areas = f"The board has {_cells(area)}, but the pieces have only {total:,} in all."
    for colour in wanted:
        if colour not in offered:
            return (
                f"The board has {_cells(wanted[colour])} of the colour “{colour}”, and no piece has that "
                f"colour. To leave a hole in the board, use a space. {areas if total < area else ''}"
            ).rstrip()
    if total < area:
        return areas
    for colour, count in wanted.items():
        if offered[colour] < count:
            return (
                f"The board has {_cells(count)} of the colour “{colour}”, "
                f"but the pieces have only {offered[colour]:,}."
            )
    if not _can_add_up([len(piece) for piece in puzzle.pieces], area):
        return (
            f"The board has {_cells(area)} and the pieces have {total:,}, but no choice of them has {area:,}."
        )
    return None


def reason_by_placing(table: Table) -> str | None:
    """What the places where each piece fits, taken one piece at a time, rule out."""
    fitting = {placement.kind for placement in table.placements}
    misfits = [kind for index, kind in enumerate(table.kinds) if index not in fitting]
    sizes = [kind.size for index, kind in enumerate(table.kinds) if index in fitting for _ in kind.pieces]
    if misfits and not _can_add_up(sizes, len(table.cells)):
        return (
            f"Piece {misfits[0].pieces[0] + 1} ({_cells(misfits[0].size)}) fits nowhere on the board, "
            "and the pieces that do fit cannot fill it."
        )
    covered = {cell for placement in table.placements for cell in placement.cells}
    if bare := [cell for index, cell in enumerate(table.cells) if index not in covered]:
        row, column = min(bare)
        return f"No piece can cover the cell in row {row + 1}, column {column + 1} of the board."
    return _reason_by_chessboard(table)


def _reason_by_chessboard(table: Table) -> str | None:
    """Each piece covers so many more dark squares than light ones, and these must add up to the board's."""
    dark = [(row + column) % 2 for row, column in table.cells]
    covers: list[set[int]] = [set() for _ in table.kinds]
    for cells, index, _ in table.placements:
        covers[index].add(sum(map(dark.__getitem__, cells)))
    slack, totals = table.slack(), 1
    for kind, usable, counts in zip(table.kinds, table.usable(), covers, strict=True):
        for copy in range(usable):
            before, totals = totals, totals if (copy + 1) * kind.size <= slack else 0
            for count in counts:
                totals |= before << count
    if totals >> sum(dark) & 1:
        return None
    return (
        f"Shaded like a chessboard, the board has {_cells(sum(dark))} of one shade and "
        f"{len(dark) - sum(dark):,} of the other, and the pieces cannot cover those numbers however they lie."
    )


def _can_add_up(sizes: list[int], area: int) -> bool:
    sums, within_area = 1, (2 << area) - 1
    for size in sizes:
        sums |= sums << size & within_area
    return bool(sums >> area)


def _cells(count: int) -> str:
    return "1 cell" if count == 1 else f"{count:,} cells"
