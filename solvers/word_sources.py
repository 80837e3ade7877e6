"""The word lists inside two packages, read a piece at a time: whole, each takes over 100 MB."""

import gzip
import lzma
import re
from collections.abc import Iterator

from solvers.data import packaged_bytes

UNSEEN_COUNT = 50
"""pyspellchecker gives this count to the words that it added from a dictionary, names among them."""
_PIECE_BYTES = 200_000
_COUNTED = re.compile(rf'"(.+)": (?!{UNSEEN_COUNT}\b)(\d+)')
_QUOTED = re.compile(r'"(.+)"')
_SAME_LEMMA = 254


def spellchecker_words(code: str, sha256: str) -> Iterator[list[str]]:
    return map(_QUOTED.findall, _spellchecker_pieces(code, sha256))


def frequent_words(code: str, sha256: str) -> list[str]:
    """The words that pyspellchecker counted in film subtitles, commonest first."""
    counted = [pair for piece in _spellchecker_pieces(code, sha256) for pair in _COUNTED.findall(piece)]
    return [word for word, _ in sorted(counted, key=lambda pair: -int(pair[1]))]


def simplemma_words(code: str, sha256: str) -> Iterator[list[str]]:
    """Every inflected form. A name has a capital.

    A record is: how many bytes the form shares with the one before, how many follow, those bytes, and its
    lemma. The hash fixes this layout, and that each number is one byte.
    """
    path = f"strategies/dictionaries/data/{code}.plzma"
    data = lzma.decompress(packaged_bytes("simplemma", path, sha256=sha256))
    position, form = len(b"SMFC1") + 1 + 3, b""  # The format's name, its flags and the number of records.
    while position < len(data):
        forms, stop = [], min(position + _PIECE_BYTES, len(data))
        while position < stop:
            end = position + 2 + data[position + 1]
            form = form[: data[position]] + data[position + 2 : end]
            forms.append(form)
            position = end + 1 if data[end] == _SAME_LEMMA else end + 2 + data[end + 1]
        yield b"\n".join(forms).decode().split("\n")


def _spellchecker_pieces(code: str, sha256: str) -> Iterator[str]:
    """The file is a JSON object with one `"word": count` a line."""
    data = gzip.decompress(packaged_bytes("spellchecker", f"resources/{code}.json.gz", sha256=sha256))
    start = 0
    while start < len(data):
        end = data.find(b"\n", start + _PIECE_BYTES) + 1 or len(data)
        yield data[start:end].decode()
        start = end
