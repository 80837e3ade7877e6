"""From the options that name some words to the words themselves."""

from collections.abc import Sequence
from typing import Any

from games import workers
from games.models import WordList
from games.wordlists import Reading, read_words
from games.wordlists.reader.office import is_zip
from games.wordlists.selectors import published_list, surprise_list
from solvers.errors import InputError
from solvers.modes.word_lists import WordListOptions, WordMaterial
from solvers.wordsearch import Entry

SHORT_LIST = 10_000
TIME_LIMIT = 20


def read_in_worker(source: str | bytes | Sequence[str], *, lane: workers.Lane, **how: Any) -> Reading:
    """`read_words`, in a worker process unless the list is short, so that a long one slows no room."""
    length = len(source) if isinstance(source, str | bytes) else sum(len(entry) + 1 for entry in source)
    if length <= SHORT_LIST and not (isinstance(source, bytes) and is_zip(source)):
        return read_words(source, **how)
    reading: Reading = lane.run(read_words, source, time_limit=TIME_LIMIT, **how)
    return reading


def material_for(options: WordListOptions, *, lane: workers.Lane = workers.tools) -> WordMaterial:
    """The words given, or the stored list named, or with neither a built-in list."""
    if options.words is None:
        return material_of(published_list(options.pack) if options.pack else surprise_list())
    if options.pack:
        raise InputError("Give either words or a pack, not both.")
    how = options.model_dump(include={"column", "clue_column", "delimiter", "language", "fold"})
    reading = read_in_worker(options.words, lane=lane, **how)
    return WordMaterial([Entry(word.text, word.clue) for word in reading.words], options.language)


def material_of(word_list: WordList) -> WordMaterial:
    clues = word_list.clues or [""] * len(word_list.words)
    entries = [Entry(text, clue) for text, clue in zip(word_list.words, clues, strict=True)]
    return WordMaterial(entries, word_list.language, word_list.title)
