"""A solved puzzle as versioned JSON. What is read back is checked, tiling and all."""

from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from solvers.errors import InputError
from solvers.tiling.generator import Solved
from solvers.tiling.puzzle import Puzzle, tiling_as_json
from solvers.tiling.referee import Referee
from solvers.tiling.shapes import Cell, cells_in, shape_of

DAMAGED = "This is not a tile puzzle that this release can read"


class _Laid(BaseModel):
    piece: int = Field(ge=0)
    cells: list[Cell] = Field(min_length=1)


class _Version1(BaseModel):
    version: Literal[1]
    board: list[str]
    pieces: list[list[str]]
    rotate: bool
    reflect: bool
    tiling: list[_Laid]
    effort: float = Field(gt=0, allow_inf_nan=False)


def to_stored(solved: Solved) -> dict[str, Any]:
    tiling = tiling_as_json(solved.tiling)
    return {"version": 1, **solved.puzzle.as_json(), "tiling": tiling, "effort": round(solved.effort, 1)}


def from_stored(data: object) -> Solved:
    try:
        stored = _Version1.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(f"{DAMAGED}: {'.'.join(map(str, problem['loc']))}: {problem['msg']}.") from None
    drawn = [cells_in(rows) for rows in (stored.board, *stored.pieces)]
    if not all(drawn):
        raise InputError(f"{DAMAGED}: one of its shapes has no cells.")
    board, *pieces = (shape_of(cells.items()) for cells in drawn)
    puzzle = Puzzle(board, tuple(pieces), stored.rotate, stored.reflect)
    solved = Solved(puzzle, [(laid.piece, laid.cells) for laid in stored.tiling], stored.effort)
    if not _is_solved(solved):
        raise InputError(f"{DAMAGED}: its tiling does not solve it.")
    return solved


def _is_solved(solved: Solved) -> bool:
    referee, unused = Referee(solved.puzzle), set(range(len(solved.puzzle.pieces)))
    covered: set[Cell] = set()
    for piece, cells in solved.tiling:
        if piece not in unused or referee.fault(piece, cells, covered):
            return False
        unused.remove(piece)
        covered.update(cells)
    return len(covered) == len(solved.puzzle.board)
