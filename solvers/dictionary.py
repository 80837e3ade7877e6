"""A hunt's dictionary as a plain value, small enough to hand to a worker process."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from solvers.boards import spell
from solvers.letters import cells_of
from solvers.lexicon import Lexicon, english, everyday_english
from solvers.rude import offensive_words

LETTER_SAMPLE = 20_000
QU_SHARE = 0.9


@dataclass(frozen=True)
class Dictionary:
    """With no `words`, the built-in English. Words are as `lexicon.read_words` gives them, one a line."""

    words: str = ""
    everyday: str = ""
    """Commonest first. With none, every one of `words` counts as everyday, the shortest first."""
    language: str = ""
    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()


class Vocabulary:
    """A dictionary made ready for generating boards."""

    def __init__(self, dictionary: Dictionary) -> None:
        allowed, banned = dictionary.allowed, dictionary.banned
        offensive = offensive_words(dictionary.language or "en")
        if dictionary.words:
            base = Lexicon(dictionary.words.split())
            ranked = dictionary.everyday.split() or sorted(base.words, key=len)
        else:
            base, ranked = english(), list(everyday_english())
        self.lexicon = base.amended(allowed=allowed, banned=banned | (offensive - allowed))
        known = set(self.lexicon.words)
        self.ranks = {word: rank for rank, word in enumerate(dict.fromkeys(ranked)) if word in known}
        """The everyday words, each with its place from the commonest."""
        self.sample = list(self.ranks) or self.lexicon.words
        self.sample = self.sample[:: 1 + len(self.sample) // LETTER_SAMPLE]

    @cached_property
    def joins_qu(self) -> bool:
        """Whether Q all but always comes with U, as in English, and so shares a cell with it."""
        text = " ".join(self.sample)
        return text.count("QU") >= QU_SHARE * text.count("Q")

    @cached_property
    def letter_counts(self) -> Counter[str]:
        return Counter(cell for word in self.sample for cell in self.cells(word))

    def cells(self, word: str) -> list[str]:
        if not self.joins_qu:
            return spell(word, "The word")
        return ["QU" if cell == "Q" else cell for cell in spell(word.replace("QU", "Q"), "The word")]


@lru_cache(maxsize=3)
def vocabulary_of(dictionary: Dictionary) -> Vocabulary:
    return Vocabulary(dictionary)


def dictionary_form(word: str, language: str = "") -> str:
    """A typed word as a dictionary holds it."""
    return "".join(cells_of(word, language=language))
