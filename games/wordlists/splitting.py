"""Lines to fields: which delimiter a list uses, and splitting at it with CSV's quoting."""

import html.entities
import re
from collections import Counter
from functools import lru_cache

from games.wordlists.cleaning import ENTITY, is_sentence
from games.wordlists.reading import SAMPLE_ROWS, WHOLE_LINES, Row, Sheet, share

SEPARATORS = ("\t", ";", ",", "|", "，", "、", "；", "،", "؛", " • ", " · ")
"""These part the columns of a table, or the entries of a running list."""
DEFINERS = (" - ", " – ", " — ", "—", " = ", "=", " -> ", " → ", ": ", "：", "  ")
"""These part a word from its meaning, in which they may occur again."""
QUOTED = re.compile(r'(?<!\w)"[^"]*"')
MAX_QUOTED_LINES = 50


def guess_delimiter(rows: list[Row]) -> str | None:
    """The delimiter that most lines hold. Between two, the one that comes first and has no space after it."""
    texts = [ENTITY.sub("_", QUOTED.sub("_", row.fields[0][:2000])) for row in _whole_records(rows)]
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


def _whole_records(rows: list[Row]) -> list[Row]:
    """A sample of the rows, with the lines of each quoted field joined."""
    sample, records, index = rows[:SAMPLE_ROWS], [], 0
    while index < len(sample):
        row, end = sample[index], index + 1
        if row.fields[0].count('"') % 2 and re.search(r'(^|[,;\t] ?)"', row.fields[0]):
            closers = (at for at in range(end, len(sample)) if sample[at].fields[0].count('"') % 2)
            end = next(closers, index) + 1
        records.append(Row(row.line, [" ".join(part.fields[0] for part in sample[index:end])]))
        index = end
    return records


def _delimiter_of_one_line(text: str) -> str | None:
    if mark := max((mark for mark in SEPARATORS if mark in text), key=text.count, default=None):
        return mark
    marks = (mark for mark in (" - ", " / ", "/", "  ", "\u3000", " ") if text.count(mark) >= 2)
    return next(marks, None)


def _delimiter_of_a_few_lines(texts: list[str]) -> str | None:
    """One comma is part of an entry, as in `Washington, D.C.`; two on a line make a list of it."""
    lists = [text for text in texts if text.count(",") >= 2 and not is_sentence(text.replace(", ", ","))]
    return "," if lists else None


def split_rows(sheet: Sheet, lines: list[str]) -> None:
    """Splits each row at the sheet's delimiter. A quoted field may run on over the following `lines`."""
    delimiter = sheet.delimiter
    if delimiter is None or delimiter == WHOLE_LINES:
        for row in sheet.rows:
            row.fields = [row.text.strip()]
        return
    limit = 1 if delimiter in DEFINERS and not _is_regular(sheet.rows, delimiter) else -1
    rows: list[Row] = []
    continued: set[int] = set()
    for row in sheet.rows:
        if row.line in continued:
            continue
        text = row.fields[0]
        if '"' in text and limit < 0:
            row.fields, extra_lines = _split_quoted(text, delimiter, lines, row.line)
            continued.update(range(row.line + 1, row.line + 1 + extra_lines))
        else:
            row.fields = _split_plain(text, delimiter, limit)
        if not delimiter.strip(" "):
            row.fields = row.values
        if any(row.fields):
            rows.append(row)
        elif rows:
            rows[-1].gap_after = True
    sheet.rows = rows
    sheet.skipped = [skipped for skipped in sheet.skipped if skipped.line not in continued]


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
    padding = "" if delimiter.startswith(" ") else " *"
    return re.compile(f'{padding}"((?:[^"]++|"")*+)"{padding}(?={re.escape(delimiter)}|\n|$)')


def _split_quoted(text: str, delimiter: str, lines: list[str], line: int) -> tuple[list[str], int]:
    """The fields, and how many further lines they took.

    Unlike `csv`, this takes delimiters of any length, and reads a quote that is never properly closed
    as plain text instead of swallowing the rest of the list.
    """
    fields, position, extra_lines = [], 0, 0
    pattern = _quoted_field(delimiter)
    while True:
        quoted = pattern.match(text, position)
        if not quoted and text.startswith(('"', ' "'), position) and text.count('"', position) % 2:
            following = lines[line + extra_lines : line + extra_lines + MAX_QUOTED_LINES]
            joined = "\n".join([text, *(part[:2000] for part in following)])
            if quoted := pattern.match(joined, position):
                taken = quoted[0].count("\n")
                text = "\n".join([text, *following[:taken]])
                extra_lines += taken
                quoted = pattern.match(text, position)
        end = quoted.end() if quoted else text.find(delimiter, position)
        end = len(text) if end < 0 else end
        fields.append((quoted[1].replace('""', '"') if quoted else text[position:end]).strip())
        if end == len(text):
            return fields, extra_lines
        position = end + len(delimiter)
