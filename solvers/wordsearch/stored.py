"""The stored form of a word search: its JSON with a `version`. It may be imported, so it is checked."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PositiveInt, StringConstraints, ValidationError

from solvers.errors import InputError
from solvers.grid import Cell, is_line
from solvers.letters import can_spell
from solvers.wordsearch.puzzle import MAX_CELL, MAX_SIZE, MAX_WORDS, PlacedWord, Spelling, WordSearch, quoted


class _Word(BaseModel):
    text: str = Field(min_length=1)
    path: tuple[Cell, ...]
    clue: str = ""
    cells: tuple[str, ...] = ()
    """Stored only if the grid does not hide all of `text`."""
    parts: tuple[PositiveInt, ...] = ()
    has_article: bool = False

    def placed(self) -> PlacedWord:
        return PlacedWord(self.text, self.path, self.clue, self.parts, self.has_article)


class _Version1(BaseModel):
    version: Literal[1]
    grid: tuple[tuple[Annotated[str, StringConstraints(max_length=MAX_CELL)], ...], ...] = Field(
        min_length=2, max_length=MAX_SIZE
    )
    words: list[_Word] = Field(min_length=1, max_length=MAX_WORDS)
    seed: int = 0
    rtl: bool = False
    message: _Word | None = None


def to_stored(puzzle: WordSearch) -> dict[str, Any]:
    data = puzzle.as_json()
    for word in data["words"]:
        if can_spell(word["cells"], word["text"]):
            del word["cells"]
    return {"version": 1} | data


def from_stored(data: object) -> WordSearch:
    try:
        stored = _Version1.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(f"{'.'.join(map(str, first['loc'])) or 'its data'}: {first['msg']}") from error
    words = tuple(word.placed() for word in stored.words)
    message = stored.message.placed() if stored.message else None
    puzzle = WordSearch(stored.grid, words, stored.seed, stored.rtl, message)
    _check(puzzle, [word.cells for word in stored.words])
    return puzzle


def _check(puzzle: WordSearch, spellings: list[Spelling]) -> None:
    if any(len(row) != puzzle.size for row in puzzle.grid):
        raise _damaged("the grid is not square")
    cells = {(r, c) for r, row in enumerate(puzzle.grid) for c, letter in enumerate(row) if letter}
    if puzzle.message and not cells.issuperset(puzzle.message.path):
        raise _damaged("the hidden message is off the grid")
    for word, stated in zip(puzzle.words, spellings, strict=True):
        if not (is_line(word.path) and cells.issuperset(word.path)):
            raise _damaged(f"{quoted(word.text)} is not on a line of the grid")
        spelling = puzzle.spelling(word)
        if not (spelling == stated if stated else can_spell(spelling, word.text)):
            raise _damaged(f"the grid does not spell {quoted(word.text)}")
        if (word.parts or word.has_article) and sum(word.parts) != len(spelling):
            raise _damaged(f"the parts of {quoted(word.text)} do not add up")
    for keys in ({word.text for word in puzzle.words}, set(map(puzzle.spelling, puzzle.words))):
        if len(keys) < len(puzzle.words):
            raise _damaged("a word is listed twice")


def _damaged(why: str) -> InputError:
    return InputError(f"This is not a word search that can be played ({why}).")
