"""What reading a list gives, and the half-read *sheet* that the reader's steps pass along."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from solvers.errors import InputError
from solvers.messages import Message
from solvers.wordsearch import Entry

MAX_BYTES = 8 * 1024 * 1024
MAX_LINES = 200_000
MAX_COLUMNS = 100
SAMPLE_ROWS = 300
"""Guesses look at this many rows, so that their cost does not grow with the list."""

ALL_COLUMNS: Final = "all"
WHOLE_LINES = "\n"
GAP = "gap"
"""The delimiter that is only the space between a word and its meaning."""
OWN_HEADER = "Entry\tClue\tHidden letters"
"""Opens a list as the editor writes it, in which nothing is guessed."""
OWN_FORMAT = "an edited list"
HEADWORD_INDEX = 2
Column = int | Literal["all"]


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    cells: tuple[str, ...]
    line: int
    clue: str = ""
    headword: str = ""
    hidden: str = ""
    """The text that `cells` spell: the headword, unless an option keeps more or less."""
    article: str = ""
    spare: str = ""
    """What it has in the reading's `spare_column`, not cleaned."""

    @property
    def entry(self) -> Entry:
        return Entry(self.text, self.clue, self.hidden, self.article)


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    text: str
    reason: str
    fields: Sequence[str] = field(default=(), compare=False)

    def as_json(self) -> dict[str, Any]:
        return {"line": self.line, "text": self.text, "reason": self.reason}


@dataclass(frozen=True, slots=True)
class Reading:
    """Every line that is not blank is in `words`, in `skipped`, or continues a quoted field."""

    words: tuple[Word, ...]
    skipped: tuple[Skipped, ...]
    format: str
    encoding: str | None
    delimiter: str | None
    column: Column | None
    clue_column: int | None
    columns: tuple[str, ...]
    """A label for each column of a table: its heading, or else its first value."""
    remarks: tuple[str | Message, ...]
    """Guesses that the host should check."""
    language: str = ""
    spare_column: int | None = None
    """A column that is not used, and could give the clues."""
    offered_delimiter: str = ""
    """What would split each entry, if it might as well be a word and its meaning as a phrase."""

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(map(str, self.remarks))

    @property
    def summary(self) -> str:
        """How the list was read, as a sentence."""
        if self.format == OWN_FORMAT:
            return f"Read as {OWN_FORMAT}."
        parts = [self.format]
        if self.delimiter and self.delimiter != WHOLE_LINES:
            parts.append(f"split at {delimiter_name(self.delimiter)}")
        if isinstance(self.column, int) and len(self.columns) > 1:
            parts.append(f"words from column {self.column} of {len(self.columns)}")
        if self.clue_column:
            parts.append(f"clues from column {self.clue_column}")
        if self.encoding:
            parts.append(f"encoded in {self.encoding}")
        return f"Read as {', '.join(parts)}."

    def as_json(self) -> dict[str, Any]:
        return {
            "words": [
                {"text": word.text, "cells": list(word.cells), "line": word.line}
                | ({"clue": word.clue} if word.clue else {})
                for word in self.words
            ],
            "skipped": [skipped.as_json() for skipped in self.skipped],
            "read_as": {
                "format": self.format,
                "encoding": self.encoding,
                "delimiter": self.delimiter,
                "column": self.column,
                "clue_column": self.clue_column,
            },
            "notes": list(self.notes),
        }


class NoWordsError(InputError):
    """Nothing in the list can be played. `reading` still accounts for its lines."""

    def __init__(self, message: str, reading: Reading | None = None) -> None:
        super().__init__(message)
        self.reading = reading


@dataclass(slots=True)
class Row:
    line: int
    fields: list[str]
    gap_after: bool = False

    @property
    def values(self) -> list[str]:
        return list(filter(None, self.fields))

    @property
    def text(self) -> str:
        return self.fields[0] if len(self.fields) == 1 else ", ".join(self.values)

    def field(self, index: int | None) -> str:
        return self.fields[index] if index is not None and index < len(self.fields) else ""


@dataclass(slots=True)
class Sheet:
    """The rows that may still hold words, the lines set aside so far, and what is known of the layout."""

    rows: list[Row] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str | Message] = field(default_factory=list)
    format: str = ""
    delimiter: str | None = None
    spaced: bool = False
    """Whether a space follows each delimiter, as when a person types it."""
    headings: list[str] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    """Indexes of columns that the file itself says hold no words."""
    all_entries: bool = False
    """True once every row is known to be an entry, so that none is taken for a title or a header."""

    def skip(self, line: int, text: str, reason: str, fields: Sequence[str] = ()) -> None:
        self.skipped.append(Skipped(line, shorten(text, 200), reason, fields))

    def skip_first(self, count: int, reason: str) -> None:
        for row in self.rows[:count]:
            self.skip(row.line, row.text, reason, row.fields)
        del self.rows[:count]

    def sift(self, reason_to_skip: Callable[[Row], str | None]) -> None:
        kept = []
        for row in self.rows:
            if reason := reason_to_skip(row):
                self.skip(row.line, row.text, reason, row.fields)
            else:
                kept.append(row)
        self.rows = kept


def delimiter_name(delimiter: str) -> str:
    names = {"\t": "tabs", ",": "commas", ";": "semicolons", " ": "spaces", "  ": "wide gaps"}
    names[GAP] = "the space after each word"
    return names.get(delimiter, f"“{delimiter.strip() or delimiter}”")


def shorten(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def share(flags: list[bool]) -> float:
    return sum(flags) / len(flags) if flags else 0.0
