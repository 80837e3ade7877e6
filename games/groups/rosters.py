"""A roster as teachers paste it: a column, rows from a register, or names with commas between."""

import csv
import re
from dataclasses import dataclass

from games.wordlists.reader.outline import FENCE, strip_markers

NAME_HEADING = re.compile(
    r"((legal|preferred|first|middle|last|full|given|family|nick|pupil|student|member|child)(['’]s)?[\W_]*)*"
    r"(sur|fore)?names?",
    re.IGNORECASE,
)
# These head the names only where nothing else does: beside "Name", they head a number.
PERSON_HEADING = re.compile(r"pupils?|students?|members?", re.IGNORECASE)
HEADING_ROWS = 6
EMAIL = re.compile(r"(?<![^\s@,;<(])[^\s@,;<(]+@[^\s@,;>)]+\.[^\s@,;>)]+")
# What else a register has beside a name: a number, or a date such as 4 Mar 2016.
NOT_A_NAME = re.compile(r"[\d\s./:+-]+|(?=.*\b\d\d?(st|nd|rd|th)?\b).*\b(19|20)\d\d")
MAX_LINE = 1000
"""Only this much of a row is read, which bounds the patterns' work. No name is near it."""


@dataclass(frozen=True)
class Roster:
    names: list[str]
    left_out: list[str]


def read_roster(text: str) -> Roster:
    """A line is one person, even `Smith, Ann`. Under a heading, only the columns of names are read."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if line.strip() and not FENCE.match(line)]
    if len(lines) == 1 and "\t" not in lines[0]:
        lines = [name for name in re.split(r"[,;，、،]", lines[0]) if name.strip()]
    delimiter = next((mark for mark in "\t;" if any(mark in line.strip() for line in lines)), ",")
    rows = [_cells(line, delimiter) for line in lines]
    start, columns = _heading(rows)
    left_out = [" ".join(filter(None, row)) for row in rows[:start]]
    if not columns:
        rows = [_cells(line, delimiter) for line in strip_markers([line.strip() for line in lines[start:]])]
    names = []
    for cells in rows[start:] if columns else rows:
        kept = []
        for column, cell in enumerate(cells):
            # Pupils may go by numbers alone.
            if (columns and column not in columns) or (len(cells) > 1 and NOT_A_NAME.fullmatch(cell)):
                left_out.append(cell)
            else:
                left_out += EMAIL.findall(cell)
                kept.append(EMAIL.sub("", cell).replace("<>", "").replace("()", "").strip())
        joiner = ", " if delimiter == "," and not columns else " "
        names.append(joiner.join(filter(None, kept)))
    return Roster(list(filter(None, names)), list(filter(None, left_out)))


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[:MAX_LINE]], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip(' "') for cell in cells]


def _heading(rows: list[list[str]]) -> tuple[int, list[int]]:
    """How many rows are a title or a heading, and which columns hold names if there are several."""
    for heading in NAME_HEADING, PERSON_HEADING:
        for index, row in enumerate(rows[:-1][:HEADING_ROWS]):
            columns = [column for column, cell in enumerate(row) if heading.fullmatch(cell.strip(" :"))]
            # Only a table's heading can be told from a name when it is not the first line.
            if columns and (len(row) > 1 or index == 0):
                return index + 1, columns if len(row) > 1 else []
    return 0, []
