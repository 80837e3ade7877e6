"""Words and their clues as text that reads back exactly, for editing and for storing as an option."""

from collections.abc import Sequence
from typing import Any

HEADER = "#columns:Word\tClue"


def as_options(words: Sequence[str], clues: Sequence[str]) -> dict[str, Any]:
    """`words`, with the arguments under which `read_words` gives these very words and clues."""
    if not any(clues):
        return {"words": list(words)}
    rows = (f"{_quoted(word)}\t{_quoted(clue)}" for word, clue in zip(words, clues, strict=True))
    return {"words": "\n".join([HEADER, *rows]), "delimiter": "tab", "column": 1, "clue_column": 2}


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if '"' in text else text
