"""For a game that takes a word list: its options extend `WordListOptions`, and it gets `WordMaterial`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from solvers.wordsearch.puzzle import MAX_TITLE, MAX_WORDS, Entry

MAX_SAMPLE = MAX_WORDS
Articles = Literal["keep", "drop"]
_ColumnNumber = Annotated[int, Field(ge=1)]


class WordListOptions(BaseModel):
    """Which list to use, and how to read it."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    words: str | list[str] | None = None
    pack: str | None = Field(default=None, max_length=200)
    column: _ColumnNumber | Literal["all"] | None = None
    clue_column: _ColumnNumber | None = None
    delimiter: str | None = Field(default=None, max_length=20)
    language: str = Field(default="", max_length=35)
    fold: bool = False
    digraphs: bool = False
    whole: bool = False
    articles: Articles = "keep"
    sample: int | None = Field(default=None, ge=1, le=MAX_SAMPLE)
    title: str = Field(default="", max_length=MAX_TITLE)


@dataclass(frozen=True)
class WordMaterial:
    """The whole list, read already. A sample of it is drawn afresh for each puzzle."""

    entries: Sequence[Entry]
    language: str = ""
    title: str = ""
