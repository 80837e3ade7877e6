"""The arguments that name a word list and say how to read it, shared by `words` and `generate`."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping
from typing import Any

from games.wordlists import ALL_COLUMNS, MAX_BYTES, Column, Reading, read_words
from solvers.management.base import read_bytes

READING_OPTIONS = (
    "column",
    "delimiter",
    "encoding",
    "clue_column",
    "language",
    "fold",
    "digraphs",
    "whole",
    "articles",
)


def add_wordlist_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the word list; - or none is standard input")
    group = parser.add_argument_group("reading the list (each is worked out unless given)")
    group.add_argument("--column", type=_column, metavar="N", help="the column of words, from 1, or all")
    group.add_argument("--clue-column", type=_number, metavar="N", help="a column of clues (default: none)")
    group.add_argument(
        "--delimiter",
        metavar="D",
        help=r"any string; \t is a tab, gap the space before a meaning; none keeps lines whole",
    )
    group.add_argument("--encoding", metavar="E", help="such as utf-8, utf-16 or windows-1251")
    group = parser.add_argument_group("what the grid hides")
    group.add_argument(
        "--whole", action="store_true", help="each entry whole, notes and alternatives included"
    )
    group.add_argument(
        "--articles", choices=("keep", "drop"), default="keep", help="the el of el perro (default: keep)"
    )
    group.add_argument(
        "--language", default="", metavar="CODE", help="a code or a name, such as tr or Turkish"
    )
    group.add_argument(
        "--digraphs", action="store_true", help="the language's two-letter letters are one cell"
    )
    group.add_argument("--fold", action="store_true", help="drop accents in the grid")


def read_wordlist(options: Mapping[str, Any]) -> Reading:
    content = read_bytes(options["file"], limit=MAX_BYTES)
    return read_words(content, **{name: options[name] for name in READING_OPTIONS})


def _column(text: str) -> Column:
    return ALL_COLUMNS if text == ALL_COLUMNS else _number(text)


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) >= 1):
        raise ArgumentTypeError(f"columns count from 1, so there is no column {text!r}")
    return int(text)
