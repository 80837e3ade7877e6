"""Takes a board out of what it was pasted in: a programming exercise, source code, JSON or Markdown."""

import re

from solvers.errors import InputError
from solvers.messages import Message

TABLE_RULE = re.compile(r" *(\|( ?:?-{3,}:? ?\|)+|\+(-{3,}\+){2,}) *")
"""The line under the first row of a Markdown table."""
_CODE = re.compile(r"""[{(]\s{0,80}["'][^\W_]""")
_BRACKETS = str.maketrans("{}()", "[][]")
_COMMENTARY = re.compile(
    r"^[ \t]*(```.*|(example ?\d*|output|explanation) ?:.*)$",
    re.IGNORECASE | re.MULTILINE,
)
_DECLARATION = r"(?:\b(?:const|let|var|char|string|vector)[\w<>\[\]]{0,30} )?"
_BOARD_LABEL = re.compile(_DECLARATION + r"""\b(?:input|board|grid|matrix)["']? *[=:]""", re.IGNORECASE)
_WORD_LABEL = re.compile(_DECLARATION + r"""\b(?:words?|target)["']? *[=:]\s*""", re.IGNORECASE)
_WORD = re.compile(r""""[^"\n]*"|'[^'\n]*'|“[^”\n]*”|\[[^\]]*\]|[^\n]*""")
_NESTED = re.compile(r"\[\s*\[")
_INNER_LIST = re.compile(r"\[[^\[\]]*\]")


def unwrap(text: str) -> tuple[str, str | None]:
    """The text without labels such as `board =`, each line keeping its number; and any labelled word."""
    text, word = "\n".join(text.splitlines()), None
    if _CODE.search(text):
        text = text.translate(_BRACKETS)
    if any(sign in text for sign in "=:`"):
        text = _COMMENTARY.sub("", text)
        if label := _WORD_LABEL.search(text):
            value = _WORD.match(text, label.end())
            assert value  # It may match nothing.
            word, newlines = value[0], text.count("\n", label.start(), value.end())
            text = text[: label.start()] + "\n" * newlines + text[value.end() :]
            if _WORD_LABEL.search(text):
                raise InputError(Message("The text names more than one word. Give one word at a time."))
        text = _BOARD_LABEL.sub("", text)
    if _NESTED.search(text):  # A row may be wrapped, or have a line for each cell.
        text = _INNER_LIST.sub(lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"), text)
    return text, word
