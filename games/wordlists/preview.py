"""A reading, arranged for the page."""

from dataclasses import dataclass
from functools import cached_property
from heapq import merge

from games.wordlists.reader.structures import Reading, Skipped, Word

LISTED = 1000
LONG_LIST = 40
SUGGESTED_SAMPLE = 20


@dataclass(frozen=True)
class Preview:
    reading: Reading

    @cached_property
    def lines(self) -> list[Word | Skipped]:
        """In the list's own order. Of a very long list, the first words and the first skipped lines."""
        kinds: list[tuple[Word | Skipped, ...]] = [self.reading.words[:LISTED], self.reading.skipped[:LISTED]]
        return list(merge(*kinds, key=lambda entry: entry.line))

    @property
    def first_words(self) -> tuple[Word, ...]:
        return self.reading.words[:6]

    @property
    def first_skipped(self) -> tuple[Skipped, ...]:
        return self.reading.skipped[:3]

    @property
    def unlisted(self) -> int:
        return len(self.reading.words) + len(self.reading.skipped) - len(self.lines)


def suggested_sample(count: int) -> int | None:
    return SUGGESTED_SAMPLE if count > LONG_LIST else None
