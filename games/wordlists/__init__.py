"""Word lists in: one reader for whatever a host pastes or uploads. Nothing here needs Django."""

from games.wordlists.reader import read_words
from games.wordlists.reading import (
    ALL_COLUMNS,
    MAX_BYTES,
    WHOLE_LINES,
    Column,
    NoWordsError,
    Reading,
    Skipped,
    Word,
)

__all__ = [
    "ALL_COLUMNS",
    "MAX_BYTES",
    "WHOLE_LINES",
    "Column",
    "NoWordsError",
    "Reading",
    "Skipped",
    "Word",
    "read_words",
]
