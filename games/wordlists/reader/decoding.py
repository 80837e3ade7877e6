"""Bytes to text: by byte-order mark, as UTF-8, or in the code page that fits best."""

import codecs
import re

from games.wordlists.reader.codepages import guess_code_page
from games.wordlists.reader.structures import shorten
from solvers.errors import InputError

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
OTHER_FILES = (
    (b"%PDF-", "a PDF", "Copy the words from it and paste them."),
    (b"{\\rtf", "a rich text file", "Save it as plain text, or paste the words."),
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file", "Save it as .xlsx or CSV."),
    (b"\x89PNG", "a picture", "Type or paste the words."),
    (b"\xff\xd8\xff", "a picture", "Type or paste the words."),
    (b"GIF89a", "a picture", "Type or paste the words."),
    (b"\x1f\x8b", "a compressed file", "Unpack it first."),
    (b"SQLite format 3", "a database", "Export the words as text or CSV."),
)
NOT_CHARACTER_SETS = {"punycode", "idna", "unicode-escape", "raw-unicode-escape", "undefined"}
CONTROLS = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1e]")
TWICE_ENCODED = re.compile("[ÃÄÅÐÑÎ×ØÙ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]")


def decode(content: bytes, encoding: str | None, language: str, notes: list[str]) -> tuple[str, str]:
    """The text and the name of its encoding. A guess is added to `notes`."""
    for start, kind, advice in OTHER_FILES:
        if content.startswith(start):
            raise InputError(f"This is {kind}, which cannot be read as a word list. {advice}")
    encoding = encoding or _certain_encoding(content)
    if encoding is None:
        encoding = guess_code_page(content, language)
        notes.append(
            f"The file is not UTF-8, so its encoding was guessed: {encoding}. "
            "If letters look wrong, choose another encoding."
        )
    text = _decode_as(content, encoding)
    if len(CONTROLS.findall(text, 0, 4096)) > max(2, min(len(text), 4096) // 25):
        raise InputError(f"This is not text in {encoding}. Choose its encoding, or save it as text or CSV.")
    return text, encoding


def mend_twice_encoded(text: str, notes: list[str]) -> str:
    """Undoes UTF-8 that was opened as Windows-1252 and saved again, as in `MÃ¤dchen`."""
    if not TWICE_ENCODED.search(text):
        return text
    try:
        mended = b"".join(
            part.encode("latin-1" if index % 2 else "cp1252")
            for index, part in enumerate(re.split("([\x80-\x9f])", text))
        ).decode()
    except UnicodeError:
        return text
    notes.append("The list had been saved in the wrong encoding (“Ã¤” for “ä”); its letters were restored.")
    return mended


def _certain_encoding(content: bytes) -> str | None:
    for mark, name in MARKS:
        if content.startswith(mark):
            return name
    if wide := _unmarked_utf16(content[:4096]):
        return wide
    text = content.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - content.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    # UTF-8 with a few bad bytes is still UTF-8: any code page would garble all its other letters.
    return "utf-8" if not damaged or sound > 2 * damaged else None


def _unmarked_utf16(start: bytes) -> str | None:
    """In UTF-16 every line end has a zero byte, and nearly all zero bytes fall on the same side."""
    for name, high, low in (("utf-16-le", start[1::2], start[::2]), ("utf-16-be", start[::2], start[1::2])):
        ends = [high[at : at + 1] == b"\0" for at, byte in enumerate(low) if byte == 10]
        if high.count(0) > max(1, 4 * low.count(0), len(high) // 16) and sum(ends) >= 0.8 * len(ends):
            return name
    return None


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in NOT_CHARACTER_SETS:
            raise LookupError(encoding)
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"Line {line} is not valid {encoding}. Choose another encoding, or save the file again as UTF-8."
        ) from error
    except (LookupError, ValueError) as error:
        raise InputError(
            f"There is no text encoding called {shorten(encoding)!r}. Try utf-8, utf-16 or windows-1252."
        ) from error
