"""Boards of letters as people type them, for the verifier and for Boggle."""

import re
import unicodedata
from collections.abc import Sequence

import regex

from solvers.errors import InputError
from solvers.letters import cells_of

Board = list[list[str]]
Line = tuple[int, str]
"""A line's number, from 1, and its text."""

MAX_CELLS = 250_000
MAX_BYTES = 4_000_000

# Besides spaces: what a spreadsheet, a Markdown table or a program's list of lists puts between letters.
_SEPARATORS = re.compile(r"""[\s,;|"'\[\]\ufeff\u200b]+""")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_CLUSTER = regex.compile(r"\X")


def tokens_of(text: str) -> list[str]:
    return _SEPARATORS.sub(" ", text).split()


def spell(text: str, place: str) -> list[str]:
    """Each character of `text` in upper case. Signs such as `#` are kept: they make walls."""
    if unprintable := _UNPRINTABLE.search(text):
        raise InputError(f"{place} has a character that is not text (U+{ord(unprintable[0]):04X}).")
    if text.isascii():
        return list(text.upper())
    clusters = _CLUSTER.findall(unicodedata.normalize("NFC", text))
    return ["".join(cells_of(cluster)) or cluster for cluster in clusters]


def read_rows(lines: Sequence[Line]) -> Board:
    """A board from its lines, spaced or not. `Qu` between spaces is one cell."""
    _check_size(sum(len(text) for _, text in lines) // 8)
    board = []
    for number, text in lines:
        tokens = tokens_of(text)
        row = []
        for token in tokens:
            is_qu = len(tokens) > 1 and token.upper() == "QU"
            row += ["QU"] if is_qu else spell(token, f"Line {number}")
        board.append(row)
    return _checked(board, [f"line {number}" for number, _ in lines])


def read_board(board: str | Sequence[Sequence[str]]) -> Board:
    """A board from text, or from a list of rows, each a string or a list of cells."""
    if isinstance(board, str):
        return read_rows(filled_lines(board))
    if not isinstance(board, Sequence) or not all(isinstance(row, Sequence) for row in board):
        raise InputError("A board is text, or a list of rows that are each a list of letters.")
    _check_size(sum(map(len, board)) // 2)
    rows = [
        read_rows([(number, row)])[0] if isinstance(row, str) else [_cell(cell, number) for cell in row]
        for number, row in enumerate(board, start=1)
    ]
    return _checked(rows, [f"row {number}" for number in range(1, len(rows) + 1)])


def filled_lines(text: str) -> list[Line]:
    """The lines that hold something. A list of lists written on one line counts as a line for each row."""
    lines = enumerate(text.splitlines(), start=1)
    return [(number, row) for number, line in lines for row in line.split("]") if tokens_of(row)]


def _cell(cell: object, row: int) -> str:
    letters = spell(cell.strip(), f"Row {row}") if isinstance(cell, str) else []
    if len(letters) != 1 and letters != ["Q", "U"]:
        raise InputError(f"Row {row} has the cell {ascii(cell)[:20]}, but a cell is one letter, or Qu.")
    return "".join(letters)


def _checked(board: Board, places: list[str]) -> Board:
    if not any(board):
        raise InputError("The board is empty. Type its rows, one a line, like A B C E.")
    widths = [len(row) for row in board]
    _check_size(sum(widths))
    usual = max(dict.fromkeys(widths), key=widths.count)
    for place, width in zip(places, widths, strict=True):
        if width != usual:
            raise InputError(
                f"{place.capitalize()} has {width} letter{'s' * (width != 1)}, but "
                f"{places[widths.index(usual)]} has {usual}. Every row must be as long as the others."
            )
    return board


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"The board is larger than the limit of {MAX_CELLS:,} cells.")
