"""An uploaded dictionary, read in a worker process."""

from typing import NamedTuple

from games.wordlists.reader.text_files import decode_list
from solvers.errors import InputError
from solvers.lexicon import read_words

SKIPPED_SHOWN = 5


class DictionaryFile(NamedTuple):
    words: list[str]
    """In the file's order, without repeats."""
    notes: list[str]
    """Whatever was guessed or left out."""


def read_upload(content: bytes, language: str) -> DictionaryFile:
    notes: list[str] = []
    if content.startswith(b"PK\x03\x04"):
        raise InputError("This is a workbook or an archive. Save the words as text or CSV.")
    text, encoding = decode_list(content, None, notes)
    if notes:  # The list reader's advice is to choose an encoding, which this form does not offer.
        notes = [f"It is not UTF-8, so it was read as {encoding}. If letters look wrong, save it as UTF-8."]
    words, skipped = read_words(text, language=language)
    if not words:
        raise InputError("The file has no word of three letters or more. Give one word a line.")
    if skipped:
        examples = ", ".join(entry[:30] for entry in skipped[:SKIPPED_SHOWN])
        notes.append(
            f"Entries with more than letters in them were left out: {len(skipped):,}, such as {examples}."
        )
    return DictionaryFile(list(dict.fromkeys(words)), notes)
