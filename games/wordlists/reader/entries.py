"""The last step: each entry becomes a word with its cells, or is skipped with the reason."""

import re
from dataclasses import dataclass

from games.wordlists.reader.cleaning import INNER_BREAK, MAX_FIELD, clean, is_sentence
from games.wordlists.reader.outline import strip_markers
from games.wordlists.reader.structures import MAX_LINES, Row, Sheet, Word, share, shorten
from solvers.errors import InputError
from solvers.letters import cells_of

MAX_CLUE = 300
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!)")
LABEL = re.compile(r"[^:：]{1,60}(: |：)(?=.)")
LOST_LETTER = re.compile(r"\w\?+\w|^\?+\w")
SEVERAL_PARTS = re.compile(r"\w\s*[,;/(（]\s*\w")


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    text: str
    clue: str = ""


def entries_of_column(sheet: Sheet, index: int, clue_index: int | None) -> list[Entry]:
    sheet.sift(lambda row: None if row.field(index) else f"nothing in column {index + 1}")
    texts = [row.fields[index] for row in sheet.rows]
    if sheet.format != "a bulleted or numbered list" or index:
        texts = strip_markers(texts)
    return [
        Entry(row.line, text, "" if clue_index is None else row.field(clue_index))
        for row, text in zip(sheet.rows, texts, strict=True)
    ]


def entries_of_every_field(sheet: Sheet) -> list[Entry]:
    places = [(row.line, text) for row in sheet.rows for text in _running_entries(sheet, row)]
    if len(places) > MAX_LINES:
        raise InputError(f"The list is longer than the limit of {MAX_LINES:,} entries.")
    texts = strip_markers([text for _, text in places])
    return [Entry(line, text) for (line, _), text in zip(places, texts, strict=True)]


def _running_entries(sheet: Sheet, row: Row) -> list[str]:
    """`Pets: cat, dog, and fish.` holds three entries."""
    values = row.values
    if len(values) > 1:
        if label := LABEL.match(values[0]):
            sheet.skip(row.line, label[0].strip(), "a heading")
            values[0] = values[0][label.end() :]
        values[-1] = re.sub(r"^(and|or|&) (?=.)", "", values[-1])
        if values[-1].count(".") == 1:
            values[-1] = values[-1].removesuffix(".")
    return values


def words_of(entries: list[Entry], sheet: Sheet, *, language: str, fold: bool) -> list[Word]:
    words: dict[tuple[str, ...], Word] = {}
    run_on: list[Word] = []
    shared_cells: dict[str, str] = {}
    prose_is_stray = not sheet.all_entries and share([is_sentence(entry.text) for entry in entries]) < 0.4
    for entry in entries:
        if len(entry.text) > MAX_FIELD:
            sheet.skip(entry.line, entry.text, f"longer than {MAX_FIELD:,} characters")
            continue
        text = clean(entry.text).rstrip(",; ")
        cells = tuple(
            [shared_cells.setdefault(it, it) for it in cells_of(text, language=language, fold=fold)]
        )
        if reason := _fault(text, cells, sheet, prose_is_stray=prose_is_stray):
            sheet.skip(entry.line, text or entry.text, reason)
        elif first := words.get(cells):
            sheet.skip(entry.line, text, f"a repeat of “{shorten(first.text)}” on line {first.line}")
        else:
            clue = shorten(clean(entry.clue[:MAX_FIELD]), MAX_CLUE) if entry.clue else ""
            words[cells] = Word(text.rstrip(": "), cells, entry.line, clue)
            if INNER_BREAK in entry.text:
                run_on.append(words[cells])
    kept = list(words.values())
    _note(sheet, run_on, "has a line break inside its quotes, and was read as one entry")
    _note(
        sheet,
        [it for it in kept if LOST_LETTER.search(it.text)],
        "may have lost letters when the file was saved; save it as UTF-8",
    )
    _note(
        sheet,
        [it for it in kept if SEVERAL_PARTS.search(it.text)],
        "will be hidden whole, with the letters of every part",
    )
    return kept


def _fault(text: str, cells: tuple[str, ...], sheet: Sheet, *, prose_is_stray: bool) -> str | None:
    if "\ufffd" in text:
        return "has a damaged character (\ufffd); type it again"
    if not cells:
        return "no letters or digits"
    if len(cells) == 1:
        return "only one cell; a word needs at least two"
    if SPREADSHEET_ERROR.fullmatch(text):
        return "a spreadsheet error"
    if text.endswith((":", "：")) and sheet.delimiter is None and not sheet.all_entries:
        return "a heading"
    if prose_is_stray and sheet.delimiter is None and is_sentence(text):
        return "a sentence"
    return None


def _note(sheet: Sheet, found: list[Word], remark: str) -> None:
    if found:
        more = f" and {len(found) - 1:,} more like it" if len(found) > 1 else ""
        sheet.notes.append(f"“{shorten(found[0].text)}” on line {found[0].line}{more} {remark}.")
