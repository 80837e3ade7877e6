"""Rows of several fields: a table with one column of words, or a running list in which all are words."""

import re
from statistics import fmean

from games.wordlists.reader.articles import is_article
from games.wordlists.reader.cleaning import clean, is_sentence, script_of
from games.wordlists.reader.headings import CLUE_NAMES, NUMERIC, OTHER_NAMES, WORD_NAMES, kind_of
from games.wordlists.reader.headwords import headwords_of
from games.wordlists.reader.splitting import DEFINERS
from games.wordlists.reader.structures import GAP, SAMPLE_ROWS, Row, Sheet, share

CODE = re.compile(
    r"[A-Za-z]{1,2}\.?|[a-z]{2,3}[-_](?:[A-Z]{2}|[A-Z][a-z]{3})|https?:.*"
    r"|[^\s\d]*\d[^\s\d]*\d\S*|[A-Za-z]{1,7}[-_ ]?\d+"
    r"|eng|deu|ger|fra|fre|spa|ita|por|nld|rus|jpn|zho|cmn|kor|ara|heb|hin|tur|pol|swe|ell"
)


def is_running_list(sheet: Sheet) -> bool:
    """Whether the lines are like `cat, dog, owl`, wrapped wherever they grew long."""
    rows, delimiter = sheet.rows[:SAMPLE_ROWS], sheet.delimiter
    if sheet.headings or sheet.hidden_columns or sheet.format == "an Anki export" or delimiter == GAP:
        return False
    if len(rows) == 1:
        return delimiter not in DEFINERS or len(rows[0].values) > 2
    widths = [len(row.fields) for row in rows]
    if delimiter in (None, "\t", *DEFINERS) or max(widths) < 3 or not _fields_are_alike(rows):
        return False
    usual = max(set(widths), key=widths.count)
    if widths.count(usual) < 0.8 * len(rows) or usual == 1:
        return usual != 2 or len(rows) < 3
    if all(not row.fields[-1] for row in rows[:-1]) and rows[-1].fields[-1]:
        return True
    if widths[-1] < min(widths[:-1]) and usual >= (3 if sheet.spaced else 5):
        return True
    return usual >= 3 and (delimiter == " " or (sheet.spaced and len(rows) <= 2 * usual))


def _fields_are_alike(rows: list[Row]) -> bool:
    first = [row.values[0] for row in rows]
    rest = [value for row in rows for value in row.values[1:50]]
    if not rest or share([bool(NUMERIC.fullmatch(value)) for value in first + rest]) > 0.15:
        return False
    if any("" in row.fields[:-1] for row in rows) or len({script_of(it) for it in first + rest} - {""}) > 1:
        return False
    return abs(_words_in(first) - _words_in(rest)) < 0.9


def _words_in(values: list[str]) -> float:
    return fmean(value.count(" ") + 1 for value in values)


def pick_column(sheet: Sheet, width: int, *, besides: int | None) -> int:
    """The index of the column headed as words, or else of the first whose values look like words."""
    names = [kind_of(heading) for heading in sheet.headings] + [""] * width
    rows = sheet.rows[:SAMPLE_ROWS]

    def faults(index: int) -> tuple[bool, ...]:
        values = headwords_of([text for row in rows if (text := clean(row.field(index)[:200]))])
        if not values or index == besides or index in sheet.hidden_columns:
            return (True,)
        is_named = names[index] in WORD_NAMES
        doubts = (
            names[index] in OTHER_NAMES,
            _are_codes(values),
            len(values) < len(rows) / 2,
            len(set(values)) <= len(values) / 2,
        )
        are_examples = share([is_sentence(it) or (" " in it and it.endswith(".")) for it in values]) > 0.5
        return (
            False,
            share([not any(map(str.isalpha, value)) for value in values]) > 0.5,
            are_examples or (any(doubts) and not is_named),
            not is_named,
            *doubts,
            _words_in(values) > 3,
            all(value.endswith("?") for value in values),
        )

    return min(range(width), key=faults)


def pick_clues(sheet: Sheet, width: int, *, besides: int) -> tuple[int | None, bool]:
    """The index of the column that would make the best clues, and whether its heading says so."""
    names = [kind_of(heading) for heading in sheet.headings] + [""] * width
    spare = None
    for index in (*range(besides + 1, width), *range(besides)):
        if index in sheet.hidden_columns or not any(row.field(index) for row in sheet.rows):
            continue
        if names[index] in CLUE_NAMES:
            return index, True
        values = [text for row in sheet.rows[:SAMPLE_ROWS] if (text := row.field(index)[:200])]
        if spare is None and len(set(values)) > len(values) / 2 and not _are_codes(values):
            spare = index
    return spare, False


def _are_codes(values: list[str]) -> bool:
    return (
        share([bool(CODE.fullmatch(it) or NUMERIC.fullmatch(it) or is_article(it)) for it in values]) > 0.85
    )


def rejoin_meanings(sheet: Sheet) -> None:
    """Quizlet does not quote, so `cat,small, furry` is a term and one meaning, not three columns."""
    widths = {len(row.fields) for row in sheet.rows}
    if sheet.delimiter == "," and min(widths, default=0) == 2 and len(sheet.headings) in (0, 2):
        for row in sheet.rows:
            row.fields[1:] = [", ".join(filter(None, row.fields[1:]))]
