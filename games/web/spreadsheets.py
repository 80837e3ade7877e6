"""CSV that spreadsheets open as plain text and whole numbers."""

import csv
import io
import re
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from solvers.errors import InputError

Row = list[str | int | None]
DELIMITERS = {"comma": ",", "semicolon": ";"}
# Also after a separator inside the text: a spreadsheet that expects another one splits the cell there.
FORMULA_START = re.compile(r"""(?:^|(?<=[,;\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])|^(?=[\t\r])""")


def as_text(text: str) -> str:
    """An apostrophe before whatever could start a formula."""
    return FORMULA_START.sub("'", text)


def whole_seconds(ms: int | None) -> int | None:
    """Whole, since spreadsheets in much of the world read 12.5 as a date."""
    return None if ms is None else round(ms / 1000)


def csv_response(rows: Iterable[Row], *, filename: str, delimiter: str = "comma") -> HttpResponse:
    """Pass each cell that holds a user's text through `as_text`."""
    if delimiter not in DELIMITERS:
        raise InputError(f"delimiter: Choose {' or '.join(DELIMITERS)}.")
    # Without the byte-order mark, Excel reads UTF-8 as a legacy code page.
    sheet = io.TextIOWrapper(io.BytesIO(), encoding="utf-8-sig", newline="")
    csv.writer(sheet, delimiter=DELIMITERS[delimiter]).writerows(rows)
    response = HttpResponse(sheet.detach().getvalue(), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    response["Cache-Control"] = "no-store"
    return response
