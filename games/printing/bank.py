"""The words or clues under a grid, in balanced columns that can run on over further pages."""

import math
from collections.abc import Iterator, Sequence

from games.printing.page import MUTED, Box, Mark, Text
from games.printing.typesetter import Typesetter
from games.printing.wording import Item

_LEADING = 1.55
_GUTTER_EMS = 1.2
_MAX_COLUMNS = 7
_WIDEST_COLUMN_EMS = 21
_WIDEST_GUTTER_EMS = 3.5

# An item's label (None where it carries on from another column) and its lines.
_Block = tuple[str | None, list[str]]


class Bank:
    def __init__(
        self, items: Sequence[Item], typesetter: Typesetter, size: float, width: float, *, rtl: bool
    ) -> None:
        self._size, self._width, self._rtl = size, width, rtl
        self._indent = max(typesetter.width(item.label, True) or 0.75 for item in items) + 0.55
        widths = sorted(typesetter.width(item.text) for item in items)
        # A few long items wrap rather than make every column as wide as they are.
        unbroken = max(typesetter.width(word) for item in items for word in item.text.split(" "))
        usual = min(widths[-1], max(1.5 * widths[len(widths) * 4 // 5], unbroken), _WIDEST_COLUMN_EMS)
        fitting = int((width / size + _GUTTER_EMS) / (self._indent + usual + _GUTTER_EMS))
        most = max(1, min(fitting, _MAX_COLUMNS, math.ceil(len(items) / 3)))
        self._columns = math.ceil(len(items) / math.ceil(len(items) / most))
        shared = (width / size + _GUTTER_EMS) / self._columns
        ems = min(shared - _GUTTER_EMS - self._indent, widths[-1])
        self._pitch = size * min(shared, self._indent + ems + _WIDEST_GUTTER_EMS)
        self._inset = (width - (self._columns - 1) * self._pitch - (self._indent + ems) * size) / 2
        self._blocks: list[_Block] = [(item.label, typesetter.wrap(item.text, ems + 1e-6)) for item in items]

    def __bool__(self) -> bool:
        return bool(self._blocks)

    @property
    def height(self) -> float:
        """Of all that is left, were it to go on one page."""
        return self._balanced_rows() * _LEADING * self._size

    def take(self, left: float, top: float, height: float) -> list[Mark]:
        """The marks of as much as fits in this height, which is then no longer in the bank."""
        rows = min(self._balanced_rows(), int(height / (_LEADING * self._size) + 1e-6))
        if rows < 1:
            return []
        columns = self._stack(rows)
        self._blocks = [block for column in columns[self._columns :] for block in column]
        return [
            mark
            for index, column in enumerate(columns[: self._columns])
            for mark in self._column(column, left, self._inset + index * self._pitch, top)
        ]

    def _balanced_rows(self) -> int:
        lengths = [len(lines) for _, lines in self._blocks]
        rows = max(math.ceil(sum(lengths) / self._columns), *lengths)
        while len(self._stack(rows)) > self._columns:
            rows += 1
        return rows

    def _stack(self, rows: int) -> list[list[_Block]]:
        """Columns of at most `rows` lines. Only an item that is taller than a column is split."""
        columns: list[list[_Block]] = []
        room = 0
        for label, lines in self._blocks:
            for start in range(0, len(lines), rows):
                part = lines[start : start + rows]
                if len(part) > room:
                    columns.append([])
                    room = rows
                columns[-1].append((None if start else label, part))
                room -= len(part)
        return columns

    def _column(self, blocks: list[_Block], left: float, offset: float, top: float) -> Iterator[Mark]:
        size = self._size

        def x(ems: float) -> float:
            return left + self._width - offset - ems * size if self._rtl else left + offset + ems * size

        y = top + _LEADING * size / 2
        for label, lines in blocks:
            if label:
                yield Text(
                    x(self._indent - 0.55), y, label, size, "left" if self._rtl else "right", bold=True
                )
            elif label is not None:
                yield Box(x(0.4), y, 0.72 * size, 0.72 * size, 0.15 * size, stroke=MUTED, thickness=0.6)
            for line in lines:
                yield Text(x(self._indent), y, line, size, "right" if self._rtl else "left")
                y += _LEADING * size
