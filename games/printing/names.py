"""What a downloaded sheet is called."""

import unicodedata

import regex

MAX_BYTES = 200
"""File systems allow 255, and a browser may add a number."""


def file_name(title: str, kind: str) -> str:
    """Like Django's `slugify`, which would drop the vowel signs of Hindi and Thai."""
    kept = regex.sub(r"[^\p{L}\p{M}\p{N}_\s-]|\p{DI}|\p{Me}", "", unicodedata.normalize("NFC", title.lower()))
    stem = regex.sub(r"[\s-]+", "-", kept).encode()[:MAX_BYTES].decode(errors="ignore").strip("-_")
    return f"{stem or 'worksheet'}.{kind}"
