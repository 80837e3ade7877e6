"""What goes into the generator and what comes out, and the limits of both."""

from dataclasses import dataclass
from typing import Any

from solvers.grid import Cell

MAX_WORDS = 1000
MAX_SIZE = 100
MAX_MESSAGE = 500
MAX_TITLE = 100
MAX_SEED = 2**63 - 1
MAX_CELL = 16
"""Code points in one cell."""

Spelling = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """A word as it was typed, and what players may be shown instead."""

    text: str
    clue: str = ""
    hidden: str = ""
    """What the grid hides, if that is not all of `text`."""
    article: str = ""
    """The start of what is hidden, if a player may leave it out: `el` in `el perro`."""


@dataclass(frozen=True, slots=True)
class PlacedWord:
    text: str
    path: tuple[Cell, ...]
    clue: str = ""
    parts: tuple[int, ...] = ()
    """The number of cells in each of its words, if it has several."""
    has_article: bool = False
    """Whether a player may leave out the first part."""

    @property
    def lengths(self) -> str:
        """As a clue gives them: `2, 5`."""
        return ", ".join(map(str, self.parts or [len(self.path)]))


@dataclass(frozen=True, slots=True)
class WordSearch:
    """A square grid, with `""` for a cell outside its shape, and its words in the order they were given."""

    grid: tuple[tuple[str, ...], ...]
    words: tuple[PlacedWord, ...]
    seed: int
    rtl: bool = False
    message: PlacedWord | None = None

    @property
    def size(self) -> int:
        return len(self.grid)

    @property
    def has_clues(self) -> bool:
        return any(word.clue for word in self.words)

    def spelling(self, word: PlacedWord) -> Spelling:
        return tuple(self.grid[row][column] for row, column in word.path)

    def as_json(self) -> dict[str, Any]:
        data = {
            "size": self.size,
            "seed": self.seed,
            "grid": [list(row) for row in self.grid],
            "words": [_word_as_json(word) | {"cells": list(self.spelling(word))} for word in self.words],
            "rtl": self.rtl,
        }
        return data | {"message": _word_as_json(self.message)} if self.message else data


def quoted(text: str) -> str:
    """A user's text, short and safe to put in a message."""
    printable = text[:40].encode(errors="replace").decode().replace("\0", "?")
    return f"“{printable}{'…' if len(text) > 40 else ''}”"


def _word_as_json(word: PlacedWord) -> dict[str, Any]:
    data = {"text": word.text, "path": [list(cell) for cell in word.path]}
    optional = {"clue": word.clue, "parts": list(word.parts), "has_article": word.has_article}
    return data | {name: value for name, value in optional.items() if value}
