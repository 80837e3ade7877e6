"""Excel workbooks and Word documents, which are both ZIP files of XML."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from games.wordlists.reader.structures import MAX_COLUMNS, MAX_LINES, Row, Sheet
from solvers.errors import InputError

MAX_UNPACKED_BYTES = 32 * 1024 * 1024
MAX_PARTS = 2000
MAX_SHEETS = 50
COVER_CELLS = 6
WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
WORD_TEXT = [f"{WORD}{tag}" for tag in ("t", "tab", "noBreakHyphen")]
WORD_BREAKS = [f"{WORD}{tag}" for tag in ("p", "br", "cr")]
WORD_TEMPLATE_AND_MACRO_TYPES = (
    "application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml",
    "application/vnd.ms-word.document.macroEnabled.main+xml",
)


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_office_file(content: bytes) -> Sheet | str:
    """A workbook's rows, or a document's text with its list items and table cells marked."""
    with _damage_reported(), zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile never unpacks more of a part than its header states, so the headers can be trusted.
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise InputError(
                f"The file unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB or "
                f"{MAX_PARTS:,} parts. Copy the words into a new workbook, or save them as CSV."
            )
        names = archive.namelist()
        if "word/document.xml" in names:
            return _document_text(content)
        if any(name.startswith("xl/workbook") and name.endswith(".xml") for name in names):
            return _workbook_sheet(content)
        if any(name.startswith("collection.anki") for name in names):
            raise InputError("This is an Anki package. In Anki, export it as “Notes in Plain Text”.")
        raise InputError("This is a ZIP file, but not an .xlsx or .docx one. Save it as one, or as CSV.")


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:  # zipfile, openpyxl and python-docx raise a dozen kinds between them.
        raise InputError("The file is damaged or incomplete. Open it and save it again.") from error


def _workbook_sheet(content: bytes) -> Sheet:
    from openpyxl import load_workbook  # A slow import, which most lists do not need.

    with closing(
        load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    ) as book:
        pages = [page for page in book.worksheets if page.sheet_state == "visible"]
        sheet, page = Sheet(format="an Excel workbook"), _fullest(pages, book.active)
        _fill(sheet, page)
    if len(pages) > 1:
        sheet.notes.append(
            f"Of {len(pages)} sheets, “{page.title}” was read. For another, save with it open."
        )
    return sheet


def _fullest(pages: list[Any], active: Any) -> Any:
    """The sheet that was open when the file was saved, unless it holds a mere few cells, as a cover does."""

    def cells(page: Any) -> int:
        page.reset_dimensions()  # Some programs state a wrong size, which would cut the list short.
        rows = page.iter_rows(values_only=True, max_row=50, max_col=MAX_COLUMNS)
        return min(sum(len(row) - row.count(None) for row in rows), COVER_CELLS)

    return max(pages[:MAX_SHEETS], key=lambda page: (cells(page), page is active))


def _fill(sheet: Sheet, page: Any) -> None:
    for line, values in enumerate(page.iter_rows(values_only=True, max_col=MAX_COLUMNS + 1), start=1):
        if values.count(None) == len(values):
            if sheet.rows:
                sheet.rows[-1].gap_after = True
            if line > MAX_LINES:
                sheet.notes.append(f"Rows past {MAX_LINES:,} were not looked at.")
                return
            continue
        if line > MAX_LINES or values[-1] is not None:
            raise InputError(
                f"Row {line:,} is past the limit of {MAX_LINES:,} rows or {MAX_COLUMNS} columns."
            )
        filled = {index: _cell_text(value) for index, value in enumerate(values) if value is not None}
        if any(filled.values()):
            sheet.rows.append(Row(line, [filled.get(index, "") for index in range(max(filled) + 1)]))


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool):
        return str(value).upper()
    return str(value).replace("_x000D_", "").strip()


def _document_text(content: bytes) -> str:
    from docx.opc.part import PartFactory  # A slow import, like openpyxl.
    from docx.package import Package
    from docx.parts.document import DocumentPart

    # `docx.Document` would refuse these.
    PartFactory.part_type_for.update(dict.fromkeys(WORD_TEMPLATE_AND_MACRO_TYPES, DocumentPart))
    document = Package.open(io.BytesIO(content)).main_document_part.document
    # Word translates a style's id, such as `berschrift1`, but not its name.
    styles = {style.style_id: style.name for style in document.styles}
    lines = []
    for block in _outermost(document.element.body, f"{WORD}p", f"{WORD}tr"):
        if block.tag == f"{WORD}tr":
            lines.append("\t".join(" ".join(_text(cell).split()) for cell in _outermost(block, f"{WORD}tc")))
        else:
            lines.append(_marker(block, styles.get(block.style, block.style) or "") + _text(block).strip())
    return "\n".join(lines)


def _outermost(parent: Any, *tags: str) -> Iterator[Any]:
    """Unlike python-docx's `paragraphs` and `cells`, this enters content controls and repeats no cell."""
    for child in parent:
        yield from [child] if child.tag in tags else _outermost(child, *tags)


def _marker(paragraph: Any, style: str) -> str:
    if style.startswith(("Heading", "Title", "Subtitle")):
        return "# "
    return "- " if style.startswith("List") or paragraph.find(f"{WORD}pPr/{WORD}numPr") is not None else ""


def _text(element: Any) -> str:
    """python-docx's `text` would leave out tracked insertions, content controls and text boxes."""
    nodes = element.iter(*WORD_TEXT, *WORD_BREAKS)
    return "".join("\n" if node.tag in WORD_BREAKS else str(node) for node in nodes)
