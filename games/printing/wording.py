"""The words on a sheet, the same in every format."""

import unicodedata
from dataclasses import dataclass

from games.printing.page import Style
from solvers.grid import DIRECTIONS
from solvers.letters import cells_of
from solvers.wordsearch import PlacedWord, WordSearch

_NO_BREAK = "\u00a0"
_ARROWS = dict(zip(DIRECTIONS.values(), "→↘↓↙←↖↑↗", strict=True))


@dataclass(frozen=True, slots=True)
class Item:
    """An entry of the list under a grid. Without a label it gets a box to tick."""

    text: str
    label: str = ""


def title_of(style: Style) -> str:
    return one_line(style.title) or "Word search"


def arrow(word: PlacedWord) -> str:
    (row, column), (next_row, next_column) = word.path[:2]
    return _ARROWS[next_row - row, next_column - column]


def instructions(puzzle: WordSearch) -> str:
    count, used = len(puzzle.words), set(map(arrow, puzzle.words))
    what = f"{count} words" if count > 1 else "word"
    task = f"Work out and find the {what}" if puzzle.has_clues else f"Find the {what}"
    return f"{task}:  {' '.join(sign for sign in _ARROWS.values() if sign in used)}"


def items(puzzle: WordSearch, *, key: bool) -> list[Item]:
    if key:
        numbers = [str(n) if puzzle.has_clues else "" for n in range(1, len(puzzle.words) + 1)]
        return [Item(one_line(w.text), n or arrow(w)) for n, w in zip(numbers, puzzle.words, strict=True)]
    if not puzzle.has_clues:
        return [Item(one_line(word.text)) for word in puzzle.words]
    return [
        Item(f"{one_line(word.clue or word.text)}\u00a0({word.lengths.replace(' ', _NO_BREAK)})", str(number))
        for number, word in enumerate(puzzle.words, 1)
    ]


def message_lines(puzzle: WordSearch, *, key: bool) -> list[str]:
    """What to do about the hidden message and a blank for each of its letters, or on a key the message."""
    if not puzzle.message:
        return []
    if key:
        return ["The hidden message is:", one_line(puzzle.message.text)]
    count = len(puzzle.message.path)
    lengths = [len(cells) for word in puzzle.message.text.split() if (cells := cells_of(word))]
    # Folding can turn one letter into two, and then the breaks between words are not known.
    blanks = ["\u00a0".join(["___"] * n) for n in (lengths if sum(lengths) == count else [count])]
    mark = "\u200f" if puzzle.rtl else ""
    return [
        f"The first {count} unused letters, row by row, spell a message:",
        " ".join(f"{mark}{blank}\u00a0\u00a0\u00a0\u00a0\u00a0" for blank in blanks),
    ]


def one_line(text: str) -> str:
    """Without control characters, which no page can show and XML cannot hold."""
    printable = (" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in text)
    return " ".join("".join(printable).split())
