"""Worksheets as plain text, for a terminal or any fixed-width font."""

import unicodedata
from collections.abc import Container, Sequence

from games.printing import wording
from games.printing.page import Style
from solvers.grid import Cell
from solvers.wordsearch import PlacedWord, WordSearch

# Makes a bidirectional display keep right-to-left letters in their columns.
_LEFT_TO_RIGHT = "\u200e"


def to_text(puzzles: Sequence[WordSearch], style: Style) -> str:
    title = wording.title_of(style)
    titles = [
        f"{title} ({n} of {len(puzzles)})" if len(puzzles) > 1 else title for n in range(1, len(puzzles) + 1)
    ]
    sheets = list(map(_sheet, puzzles, titles))
    return "\n\n".join(sheets + (list(map(_key, puzzles, titles)) if style.key else []))


def _sheet(puzzle: WordSearch, title: str) -> str:
    items = [
        f"{item.label}. {item.text}" if item.label else item.text for item in wording.items(puzzle, key=False)
    ]
    return _blocks(
        [title], _rows(puzzle), [wording.instructions(puzzle), *items], _message(puzzle, key=False)
    )


def _key(puzzle: WordSearch, title: str) -> str:
    places = [f"{wording.one_line(word.text)}: {_place(word)}" for word in puzzle.words]
    answers = {cell for word in puzzle.words for cell in word.path}
    return _blocks([f"{title}: answer key"], _rows(puzzle, answers), places, _message(puzzle, key=True))


def _place(word: PlacedWord) -> str:
    row, column = word.path[0]
    return f"row {row + 1}, column {column + 1} {wording.arrow(word)}"


def _message(puzzle: WordSearch, *, key: bool) -> list[str]:
    return [
        line.replace("___", "_").replace("\u00a0", " ").rstrip()
        for line in wording.message_lines(puzzle, key=key)
    ]


def _rows(puzzle: WordSearch, only: Container[Cell] | None = None) -> list[str]:
    width = max(_width(cell) for row in puzzle.grid for cell in row)
    gap = f"{_LEFT_TO_RIGHT} " if puzzle.rtl else " "
    rows = []
    for r, row in enumerate(puzzle.grid):
        cells = [
            "·" if cell and only is not None and (r, c) not in only else cell for c, cell in enumerate(row)
        ]
        rows.append(gap.join(cell + " " * (width - _width(cell)) for cell in cells).rstrip())
    return [_LEFT_TO_RIGHT + row for row in rows] if puzzle.rtl else rows


def _width(cell: str) -> int:
    visible = [c for c in cell if unicodedata.category(c) not in ("Mn", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def _blocks(*blocks: list[str]) -> str:
    return "\n\n".join("\n".join(lines).strip("\n") for lines in blocks if lines) + "\n"
