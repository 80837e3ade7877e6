"""A tile puzzle, and how one is read from text: the largest shape is the board and the rest are pieces."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from solvers.decoding import decode
from solvers.errors import InputError
from solvers.tiling.shapes import (
    Cell,
    Motion,
    Shape,
    allowed_motions,
    cells_in,
    connected_groups,
    rows_of,
    shape_of,
)

MAX_CHARACTERS = 100_000
MAX_BYTES = 4 * MAX_CHARACTERS
MAX_BOARD_CELLS = 2_500
MAX_SIDE = 250

Tiling = list[tuple[int, list[Cell]]]
"""Each piece that is used, by its index, with the cells of the board that it covers."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    board: Shape
    pieces: tuple[Shape, ...]
    rotate: bool = True
    reflect: bool = True

    @property
    def motions(self) -> tuple[Motion, ...]:
        return allowed_motions(rotate=self.rotate, reflect=self.reflect)

    @property
    def spare(self) -> int:
        """How many cells of the pieces every tiling leaves over."""
        return max(0, sum(map(len, self.pieces)) - len(self.board))

    def as_json(self) -> dict[str, Any]:
        pieces = [rows_of(piece) for piece in self.pieces]
        return {
            "board": rows_of(self.board),
            "pieces": pieces,
            "rotate": self.rotate,
            "reflect": self.reflect,
        }


def tiling_as_json(tiling: Tiling) -> list[dict[str, Any]]:
    return [{"piece": piece, "cells": [list(cell) for cell in cells]} for piece, cells in tiling]


def read_puzzle(source: str | bytes, *, rotate: bool = True, reflect: bool = True) -> Puzzle:
    """Raises InputError for text that is not a puzzle. One that merely has no solution is read."""
    colours = cells_in(_lines(source if isinstance(source, str) else decode(source)[0]))
    groups = list(connected_groups(colours))
    if not groups:
        raise InputError("The puzzle is empty. Draw a board and some pieces, with spaces between them.")
    board, *rivals = sorted(groups, key=len, reverse=True)
    if rivals and len(rivals[0]) == len(board):
        raise InputError(
            f"The two largest shapes, at {_place(board[0])} and {_place(rivals[0][0])}, are equally large, "
            f"with {len(board):,} cells each. The board must be larger than any piece."
        )
    if len(board) > MAX_BOARD_CELLS:
        raise InputError(f"The board has {len(board):,} cells; the limit is {MAX_BOARD_CELLS:,}.")
    for group in groups:
        if any(max(axis) - min(axis) >= MAX_SIDE for axis in zip(*group, strict=True)):
            raise InputError(f"The shape at {_place(group[0])} is longer than the limit of {MAX_SIDE} cells.")
    groups.remove(board)
    shapes = [shape_of((cell, colours[cell]) for cell in group) for group in (board, *groups)]
    return Puzzle(shapes[0], tuple(shapes[1:]), rotate, reflect)


def _lines(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The puzzle has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    # Byte order marks and emoji variation selectors take no room on the screen, so they are no cells.
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\ufe0e\ufe0f]", "", text))
    lines = [line.rstrip() for line in re.split("\r*\n|[\r\x85\u2028\u2029]", text)]
    for row, line in enumerate(lines):
        for column, character in enumerate("" if line.isprintable() else line):
            if character == "\t":
                raise InputError(
                    f"There is a tab at {_place((row, column))}. Editors disagree about how wide a tab is: "
                    "use spaces."
                )
            if unicodedata.category(character) in {"Cc", "Cf", "Cs"} and not character.isspace():
                raise InputError(
                    f"There is an invisible character (U+{ord(character):04X}) at {_place((row, column))}. "
                    "Remove it, or save the puzzle as plain text in UTF-8."
                )
    return lines


def _place(cell: Cell) -> str:
    return f"line {cell[0] + 1}, column {cell[1] + 1}"
