"""From text to grid cells, in any script. A cell is one upper-case grapheme cluster."""

import functools
import unicodedata
from collections.abc import Iterable

import regex

_CLUSTER = regex.compile(r"\X")
# Invisible characters, keycaps, and three that Unicode calls letters: two apostrophes and Arabic's stretcher.
_NOISE = regex.compile(r"(?![\u200c\u200d])[\p{Default_Ignorable_Code_Point}\p{Me}\u02b9\u02bc\u0640]")
_JOINERS = "\u200c\u200d"
# Compatibility forms would split these scripts' letters or swap them for combining ones.
_KEPT_AS_TYPED = regex.compile(r"[\p{Thai}\p{Lao}\p{Hangul}]")
_GEORGIAN = regex.compile(r"\p{Georgian}")
_ACCENTED = regex.compile(r"[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}]")
_UNACCENTED = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Ё": "Е", "\u0300": "", "\u0301": ""}
)
_DOTTED_CAPITAL_I = {"tr", "az"}


def cells_of(text: str, *, language: str = "", fold: bool = False) -> tuple[str, ...]:
    """The letters and digits of `text`, a cell each. `language` is a tag like `tr`; `fold` drops accents."""
    if language[:3].lower().rstrip("-_") in _DOTTED_CAPITAL_I:
        text = unicodedata.normalize("NFC", text).replace("i", "İ")
    if text.isascii():
        return tuple(filter(str.isalnum, text.upper()))
    clusters = _CLUSTER.findall(unicodedata.normalize("NFC", _NOISE.sub("", text)))
    return tuple(cell for cluster in clusters for cell in _cells_of_cluster(cluster, fold))


def is_rtl(texts: Iterable[str]) -> bool:
    """Whether most letters of these texts (or cells) are written from right to left."""
    kinds = list(map(unicodedata.bidirectional, "".join(texts)))
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


@functools.lru_cache(maxsize=8192)
def _cells_of_cluster(cluster: str, fold: bool) -> tuple[str, ...]:
    """Usually one cell; none for punctuation, and two for the likes of ß."""
    if not cluster[0].isalnum():
        return ()
    if not _KEPT_AS_TYPED.match(cluster):
        cluster = unicodedata.normalize("NFKC", cluster)
    # Georgian has capitals in Unicode, but its readers do not use them as such.
    cluster = cluster.lower() if _GEORGIAN.match(cluster) else cluster.upper().replace("ẞ", "SS")
    if fold:
        cluster = _without_accents(cluster)
    parts = _CLUSTER.findall(unicodedata.normalize("NFC", cluster))
    return tuple(part.rstrip(_JOINERS) for part in parts if part[0].isalnum())


def _without_accents(cluster: str) -> str:
    """Marks that are letters in their own right, such as Indic vowels and kana voicing, stay."""
    if _ACCENTED.match(cluster):
        cluster = "".join(c for c in unicodedata.normalize("NFD", cluster) if not unicodedata.combining(c))
    return cluster.translate(_UNACCENTED)
