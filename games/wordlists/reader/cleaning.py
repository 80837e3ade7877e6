"""One field as typed or exported, to the text that players see."""

import html
import re
import unicodedata

MAX_FIELD = 2000
"""Longer fields are never cleaned, which bounds what the patterns below can cost."""

INNER_BREAK = "\u2028"
"""Stands for a line break inside a quoted field."""

BULLET = r"(?:[-*+–—·→]\s+|[•◦▪▫■□●○‣⁃∙★☆✓✔☐☑➢➤►▶・\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?"
NUMBER = r"(?:[(（\[]\d{1,6}[)）\]]\s*|#\d{1,6}[.:]?\s+|\d{1,6}(?:\.\)|[.)．、）])(?!\d)\s*|[①-⑳]\s*)"
INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
MARKUP_HINT = re.compile(r"[<&*_`~\[{\\]")
MARKUP = (
    (re.compile(r"<(rt|rp|style|script)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->|\[sound:[^\[\]]*\]", re.I), ""),
    (re.compile(r"</?(?:br|div|p|li|td)\b[^<>]*>", re.I), " "),
    (re.compile(r"</?[A-Za-z][A-Za-z0-9:]*(?:\s[^<>]*)?/?>"), ""),
    (re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}"), r"\1"),
    (re.compile(r"!?\[([^\[\]]*)\]\([^()]*(?:\([^()]*\))?\)"), r"\1"),
    (re.compile(r"\[\[([^\[\]]*)\]\]"), r"\1"),
    (re.compile(r"(?<= )([*_])((?:pro)?noun|(?:ad)?verb|adjective|preposition|conjunction)\1"), r"(\2)"),
    (re.compile(r"(?<!\\)(\*{1,3}|`{1,2}|~~)(?=\S)([^*`~]*[^\s*`~\\])\1"), r"\2"),
    (re.compile(r"(?<![\w\\])(_{1,3})(?=\S)([^_]*[^\s_])\1(?!\w)"), r"\2"),
    (re.compile(r"(?<!\\)\*\*([^*]+)\*\*"), r"\1"),
    (re.compile(r"\\([*_`#.\[\]()|!-])"), r"\1"),
)
ENTITY = re.compile(r"&#?\w{1,10};")
QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“", "‘": "’", "«": "»", "「": "」"}


def clean(text: str) -> str:
    """Trimmed NFC text without HTML, Markdown emphasis, Anki's own marks, or quotes around it."""
    if text.isalnum():
        return unicodedata.normalize("NFC", text)
    if MARKUP_HINT.search(text):
        for pattern, replacement in MARKUP:
            text = pattern.sub(replacement, text)
        text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = " ".join(INVISIBLE.sub("", text).split())
    if len(text) > 2 and QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]:
        text = text[1:-1].strip()
    return unicodedata.normalize("NFC", text)


def is_sentence(text: str) -> bool:
    spaces = text.count(" ")
    # The full stop of `Martin Luther King, Jr.` is an abbreviation's.
    ends = spaces >= 3 and (text.endswith(("!", "?")) or (text.endswith(".") and not text.istitle()))
    return spaces >= 8 or ends or text.endswith("。")


def script_of(text: str) -> str:
    letter = next((character for character in text if character.isalpha()), "")
    script = unicodedata.name(letter, "").partition(" ")[0] if letter else ""
    return "CJK" if script.startswith(("HIRAGANA", "KATAKANA")) else script
