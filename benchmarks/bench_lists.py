"""Reading long lists: ten times the lines should cost about ten times the time and the memory."""

import contextlib
import io
import random
import string
import tracemalloc
import zipfile
from collections.abc import Callable
from functools import partial

from openpyxl import Workbook

from benchmarks.report import cpu_seconds, row
from games.wordlists import read_words
from games.wordlists.reader.office import MAX_UNPACKED_BYTES
from solvers.errors import InputError

SHORT, LONG = 5_000, 50_000
PROPORTIONAL = 15


def made_up_words(count: int) -> list[str]:
    chance = random.Random(count)
    return ["".join(chance.choices(string.ascii_lowercase + "äöé", k=9)) for _ in range(count)]


def as_text(words: list[str]) -> bytes:
    return "\n".join(words).encode()


def as_csv(words: list[str]) -> bytes:
    rows = (f'{number};de;{word};"a clue; quoted"' for number, word in enumerate(words))
    return "\r\n".join(["No;Language;Word;Clue", *rows]).encode("cp1252")


def as_markdown(words: list[str]) -> bytes:
    return "\n".join(["# Words", *(f"- **{word}**" for word in words)]).encode()


def as_workbook(words: list[str]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for number, word in enumerate(words):
        sheet.append([number, word])
    book.save(content := io.BytesIO())
    return content.getvalue()


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def swollen_workbook() -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * (4 * MAX_UNPACKED_BYTES))
    return content.getvalue()


def refuse(content: bytes) -> None:
    with contextlib.suppress(InputError):
        read_words(content)
        raise AssertionError("The workbook was not refused.")


def run() -> None:
    kinds = {"text": as_text, "CSV": as_csv, "Markdown": as_markdown, "xlsx": as_workbook}
    for kind, save in kinds.items():
        short, long = (partial(read_words, save(made_up_words(count))) for count in (SHORT, LONG))
        assert len(long().words) == LONG
        for what, measure, unit, scale in (
            ("time", cpu_seconds, "s", 1),
            ("memory", peak_bytes, "MB", 2**20),
        ):
            figure = measure(long)
            ratio = figure / measure(short)
            measured = f"{figure / scale:.2f} {unit}, {ratio:.1f}× that of {SHORT:,}"
            row(f"{LONG:,} lines of {kind}: {what}", measured, f"≤ {PROPORTIONAL}×", ratio <= PROPORTIONAL)
    seconds = cpu_seconds(partial(refuse, swollen_workbook()))
    row("Refusing a workbook that unpacks to 128 MB", f"{seconds * 1000:.2f} ms", "≤ 100 ms", seconds <= 0.1)
