"""The file: gzipped JSON lines. A header, each table's heading and its rows, and a count at the end."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import IO, Any, TypeGuard

from django.utils import timezone

from solvers.errors import InputError

FORMAT = "gridrace backup"
VERSION = 1
MAX_LINE_BYTES = 1024**3  # The most that either database holds in one value, so no real row is refused.

Migration = tuple[str, str]


@dataclass(frozen=True)
class Table:
    model: str
    fields: list[str]
    rows: Iterable[Sequence[Any]]


def write(file: IO[bytes], migrations: list[Migration], tables: Iterable[Table]) -> int:
    """Returns the number of rows."""
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text).encode
    count = 0
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=4, filename="") as packed:

        def line(value: object) -> None:
            # A lone surrogate comes out as the \u escape that JSON has for it.
            packed.write(encode(value).encode("utf-8", "backslashreplace") + b"\n")

        line({"format": FORMAT, "version": VERSION, "made_at": timezone.now(), "migrations": migrations})
        for table in tables:
            line({"model": table.model, "fields": table.fields})
            for row in table.rows:
                line(row)
                count += 1
        line({"rows": count})
    return count


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads back."""
    if isinstance(value, date | time):
        return value.isoformat()
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


class Reader:
    """Streams a backup. Damage raises InputError, at the latest when the last table has been read."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = gzip.GzipFile(fileobj=file, mode="rb")
        self.line_number = self.row_count = 0
        try:
            header = self._next()
        except InputError:
            header = None
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise InputError("That is not a file made by `gridrace backup`, or its start is damaged.")
        if header.get("version") != VERSION:
            raise InputError(
                f"The backup is in format {str(header.get('version'))[:20]}, and this release reads format "
                f"{VERSION}. Upgrade Gridrace, then restore it."
            )
        listed = header.get("migrations")
        if not (listed and isinstance(listed, list) and all(_is_names(m) and len(m) == 2 for m in listed)):
            raise self.damaged("it lists no migrations")
        self.migrations: list[Migration] = [(app, name) for app, name in listed]

    def tables(self) -> Iterator[Table]:
        """Each one's rows must be read before the next is asked for."""
        self._ahead = self._next()
        while isinstance(self._ahead, dict) and "model" in self._ahead:
            model, fields = self._ahead["model"], self._ahead.get("fields")
            if not (isinstance(model, str) and _is_names(fields)):
                raise self.damaged("a table's heading is malformed")
            yield Table(model, fields, self._rows(len(fields)))
        if self._ahead != {"rows": self.row_count}:
            raise self.damaged("rows are missing")
        if self._line():  # Reading to the end also has gzip compare its checksum.
            raise self.damaged("something follows its end")

    def damaged(self, reason: str) -> InputError:
        return InputError(f"The backup is damaged at line {self.line_number:,}: {reason}.")

    def _rows(self, width: int) -> Iterator[list[Any]]:
        while isinstance(row := self._next(), list):
            if len(row) != width:
                raise self.damaged(f"a row has {len(row)} values, not {width}")
            self.row_count += 1
            yield row
        self._ahead = row

    def _next(self) -> Any:
        line = self._line()
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            raise self.damaged("that line is not JSON" if line else "it has been cut short") from None

    def _line(self) -> bytes:
        self.line_number += 1
        try:
            return self._file.readline(MAX_LINE_BYTES)
        except EOFError:
            raise self.damaged("it has been cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise self.damaged("it cannot be unpacked") from None


def _is_names(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)
