"""The options that decide which cells a headword gets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.wordlists.reader.articles import articles_of
from solvers.languages import customs_of
from solvers.letters import cells_of
from solvers.modes.word_lists import Articles
from solvers.wordsearch import Entry


@dataclass(frozen=True)
class Hiding:
    language: str = ""
    fold: bool = False
    digraphs: bool = False
    whole: bool = False
    articles: Articles = "keep"

    def cells(self, text: str) -> tuple[str, ...]:
        return cells_of(text, language=self.language, fold=self.fold, digraphs=self.digraphs)

    def texts(self, headwords: Sequence[str]) -> Iterator[tuple[str, str]]:
        """For each headword, the text to hide and the article that it keeps."""
        articles = articles_of(headwords, self.language)
        # `der See` and `die See` need their articles, or one would be lost.
        phrases = {(text.casefold(), len(it)) for text, it in zip(headwords, articles, strict=True) if it}
        uses = Counter(text[start:] for text, start in phrases)
        for text, article in zip(headwords, articles, strict=True):
            noun = text.removeprefix(article)
            yield (noun, "") if self.articles == "drop" and uses[noun.casefold()] == 1 else (text, article)

    def applied(self, stored: list[Entry]) -> list[Entry]:
        """A stored list under these options. Of entries left with the same cells, the first is kept."""
        texts = self.texts([entry.text if self.whole else entry.hidden or entry.text for entry in stored])
        entries = [Entry(it.text, it.clue, *hidden) for it, hidden in zip(stored, texts, strict=True)]
        if self == Hiding(self.language) and not customs_of(self.language).unstressed:
            return entries  # They were distinct when they were stored, and spelling a long list is slow.
        distinct: dict[tuple[str, ...], Entry] = {}
        for entry in entries:
            distinct.setdefault(self.cells(entry.hidden), entry)
        return [entry for cells, entry in distinct.items() if len(cells) > 1]
