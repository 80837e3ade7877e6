"""The built-in dictionaries besides English. Each is made from its recipe in `word_data/`."""

import fnmatch
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, filterfalse, islice

from solvers import word_sources
from solvers.data import own_text
from solvers.errors import InputError
from solvers.languages import base_code, resolve_language
from solvers.lexicon import EVERYDAY_WORDS
from solvers.messages import Message
from solvers.rude import offensive_words
from solvers.trie import AFTER_ALL

LANGUAGES = ("en", "nl", "fr", "de", "it", "pt", "es")
MAX_LETTERS = 16
INFLECTED_EVERYDAY_WORDS = 5_000

_SOURCES = {"spellchecker": word_sources.spellchecker_words, "simplemma": word_sources.simplemma_words}
_NO_VOWEL = re.compile(r"\n([b-df-hj-np-tv-xz]+)(?=\n)")


@dataclass(frozen=True)
class Recipe:
    code: str
    sources: Sequence[str]
    """One or two. A word counts if each lists it, or if it is frequent."""
    sha256: Mapping[str, str]
    offensive: str
    """Patterns, as for file names, for the inflections and slurs that the language's block list lacks."""
    innocent: str
    """Ordinary words that the block list or a pattern would take out."""
    names: str
    """Names and abbreviations that the sources give as ordinary words."""
    name_endings: Sequence[str] = ()
    everyday: str = ""
    """Everyday words that the frequencies miss."""
    everyday_endings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For frequencies that leave out inflections: an everyday word's ending, and what may take its place."""


def code_of(language: str) -> str:
    """The built-in dictionary for a code or a language's name; empty for none given."""
    code = base_code(resolve_language(language))
    if code and code not in LANGUAGES:
        raise InputError(
            Message(
                "There is no built-in dictionary for “%(language)s”. There is one for each of %(codes)s.",
                language=language,
                codes=", ".join(sorted(LANGUAGES)),
            )
        )
    return code


def load(code: str) -> tuple[list[str], list[str]]:
    """A language's words as they are written, in pieces of one word a line; and its everyday ones.

    Those come commonest first, and some are guesses that the first list lacks.
    """
    recipe = Recipe(code, **tomllib.loads(own_text(f"word_data/{code}.toml")))
    frequent = word_sources.frequent_words(code, recipe.sha256["spellchecker"])
    names = {name + ending for name in recipe.names.split() for ending in ("", *recipe.name_endings)}
    blocked = names.union(word.lower() for word in offensive_words(code))
    pieces = [_ordinary(words, blocked, recipe) for words in chain([frequent], _listed(recipe))]
    return pieces, list(_everyday(recipe, frequent))


def _ordinary(words: Iterable[str], blocked: set[str], recipe: Recipe) -> str:
    """Without names (capitalised, or listed), abbreviations (no vowel) and offensive words."""
    words = [word for word in words if 3 <= len(word) <= MAX_LETTERS and word.isalpha() and word.islower()]
    text = "\n".join(["", *words, ""])
    unwanted = blocked.union(_NO_VOWEL.findall(text), _matches(sorted(words), text, recipe.offensive.split()))
    return "\n".join(filterfalse(unwanted.difference(recipe.innocent.split()).__contains__, words))


def _listed(recipe: Recipe) -> Iterator[Iterable[str]]:
    first, *second = (_SOURCES[name](recipe.code, recipe.sha256[name]) for name in recipe.sources)
    if not second:
        return first
    known = set(chain.from_iterable(first))
    return (filter(known.__contains__, words) for words in second[0])


def _matches(words: list[str], text: str, patterns: list[str]) -> Iterator[str]:
    """A pattern is tried only on those of the sorted `words` that start as it does."""
    for pattern in patterns:
        start, *rest = re.split(r"[*\[]", pattern)
        if start:
            alike = words[bisect_left(words, start) : bisect_left(words, start + AFTER_ALL)]
        else:
            alike = [word for word in words if rest[0] in word] if rest[0] in text else []
        yield from fnmatch.filter(alike, pattern) if alike else ()


def _everyday(recipe: Recipe, frequent: list[str]) -> Iterator[str]:
    middle = INFLECTED_EVERYDAY_WORDS // 2
    ranked = chain(frequent[:middle], recipe.everyday.split(), frequent[middle:EVERYDAY_WORDS])
    for word in islice(ranked, INFLECTED_EVERYDAY_WORDS):
        yield word
        for ending, others in recipe.everyday_endings.items():
            if word.endswith(ending):
                yield from (word.removesuffix(ending) + other for other in others)
    yield from ranked
