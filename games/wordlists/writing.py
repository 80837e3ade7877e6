"""Words as text that reads back exactly, for storing as an option. The editor's script writes the same."""

from collections.abc import Iterable
from typing import Any

from games.wordlists.reader.headwords import MARKS
from games.wordlists.reader.structures import OWN_HEADER
from solvers.wordsearch import Entry


def as_options(entries: Iterable[Entry]) -> dict[str, Any]:
    """`words`, with the arguments under which `read_words` gives these very words and clues."""
    rows = [(entry.text, entry.clue, fixed_headword(entry.text, entry.hidden)) for entry in entries]
    if not any(clue or hidden for _, clue, hidden in rows):
        return {"words": [text for text, _, _ in rows]}
    text = "\n".join([OWN_HEADER, *map(as_line, rows)])
    return {"words": text} | ({"clue_column": 2} if any(clue for _, clue, _ in rows) else {})


def fixed_headword(text: str, hidden: str) -> str:
    """What to write beside an entry so that no guess changes what it hides. A plain one needs nothing."""
    return hidden if hidden not in ("", text) else text if MARKS.search(text) else ""


def as_line(fields: Iterable[str]) -> str:
    quoted = ('"' + text.replace('"', '""') + '"' if '"' in text else text for text in fields)
    return "\t".join(quoted).rstrip("\t")
