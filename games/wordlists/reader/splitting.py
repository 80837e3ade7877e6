"""Lines to fields: which delimiter a list uses, and splitting at it with CSV's quoting."""

import html.entities
import re
from collections import Counter
from functools import lru_cache

from games.wordlists.reader.cleaning import ENTITY, is_sentence
from games.wordlists.reader.structures import MAX_LINES, SAMPLE_ROWS, WHOLE_LINES, Row, Sheet, share
from solvers.errors import InputError

SEPARATORS = ("\t", ";", ",", "|", "，", "、", "；", "،", "؛", " • ", " · ")
"""These part the columns of a table, or the entries of a running list."""
DEFINERS = (" - ", " – ", " — ", "—", " = ", "=", " -> ", " → ", ": ", "：", "  ")
"""These part a word from its meaning, in which they may occur again."""
QUOTED = re.compile(r'(?<!\w)"[^"]*"')
MANY_WORDS = 5


def guess_delimiter(rows: list[Row]) -> str | None:
    """The delimiter that most lines hold. Between two, the one that comes first and has no space after it."""
    texts = [ENTITY.sub("_", QUOTED.sub("_", row.fields[0][:2000])) for row in rows[:SAMPLE_ROWS]]
    if not texts:
        return None
    if len(texts) == 1:
        return _delimiter_of_one_line(texts[0])
    present = [mark for mark in SEPARATORS + DEFINERS if any(mark in text for text in texts)]
    firsts = Counter(
        min((mark for mark in present if mark in text), key=text.find, default=None) for text in texts
    )

    def score(mark: str) -> float:
        holding = [text for text in texts if mark in text]
        if len(holding) < len(texts) * (0.3 if mark == "\t" else 0.5):
            return 0
        regular = Counter(text.count(mark) for text in holding).most_common(1)[0][1] / len(holding)
        tight = mark in DEFINERS or share([f"{mark} " not in text for text in holding])
        weight = {"\t": 2, ";": 0.3, "  ": -0.8}.get(mark, 0)
        return (
            2 * len(holding) / len(texts) + 0.6 * tight + (firsts[mark] / len(texts) + regular) / 4 + weight
        )

    best = max(present, key=score, default=None)
    return best if best and score(best) else _delimiter_of_a_few_lines(texts)


def _delimiter_of_one_line(text: str) -> str | None:
    if mark := max((mark for mark in SEPARATORS if mark in text), key=text.count, default=None):
        return mark
    marks = (mark for mark in (" - ", " / ", "/", "  ", "\u3000") if text.count(mark) >= 2)
    return next(marks, " " if len(text.split()) >= MANY_WORDS else None)


def _delimiter_of_a_few_lines(texts: list[str]) -> str | None:
    """One comma is part of an entry, as in `Washington, D.C.`; two on a line make a list of it."""
    lists = [text for text in texts if text.count(",") >= 2 and not is_sentence(text.replace(", ", ","))]
    return "," if lists else None


def split_rows(sheet: Sheet) -> None:
    delimiter = sheet.delimiter
    if delimiter is None or delimiter == WHOLE_LINES:
        return
    limit = 1 if delimiter in DEFINERS and not _is_regular(sheet.rows, delimiter) else -1
    rows: list[Row] = []
    for row in sheet.rows:
        text = row.fields[0]
        if text.count(delimiter) > MAX_LINES:
            raise InputError(f"Line {row.line} is longer than the limit of {MAX_LINES:,} entries.")
        quoted = '"' in text and limit < 0
        row.fields = _split_quoted(text, delimiter) if quoted else _split_plain(text, delimiter, limit)
        if not delimiter.strip(" "):
            row.fields = row.values
        if any(row.fields):
            rows.append(row)
        elif rows:
            rows[-1].gap_after = True
    sheet.rows = rows


def _is_regular(rows: list[Row], delimiter: str) -> bool:
    counts = {row.text.count(delimiter) for row in rows[:SAMPLE_ROWS]} - {0}
    return len(counts) <= 1 or delimiter == "  "


def _split_plain(text: str, delimiter: str, limit: int) -> list[str]:
    if delimiter == ";" and "&" in text:
        text = ENTITY.sub(lambda entity: entity[0][:-1] + "\0" if _is_entity(entity[0]) else entity[0], text)
    elif delimiter == "|":
        text = text.replace("\\|", "\0")
    return [field.replace("\0", delimiter).strip() for field in text.split(delimiter, limit)]


def _is_entity(text: str) -> bool:
    return text[1] == "#" or text[1:] in html.entities.html5


@lru_cache(maxsize=16)
def _quoted_field(delimiter: str) -> re.Pattern[str]:
    padding = "" if delimiter.startswith(" ") else " *+"
    return re.compile(f'{padding}"((?:[^"]++|"")*+)"{padding}(?={re.escape(delimiter)}|$)')


def _split_quoted(text: str, delimiter: str) -> list[str]:
    """Unlike `csv`, this takes a delimiter of any length, and reads a stray quote as plain text."""
    fields, position, pattern = [], 0, _quoted_field(delimiter)
    while position <= len(text):
        quoted = pattern.match(text, position)
        end = quoted.end() if quoted else text.find(delimiter, position)
        end = len(text) if end < 0 else end
        fields.append((quoted[1].replace('""', '"') if quoted else text[position:end]).strip())
        position = end + len(delimiter)
    return fields
