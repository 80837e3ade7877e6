"""Reading a grid in all eight directions for any of a set of words, by walking a trie.

The grid is a flat list indexed by position, as on a `Board`. It has `""` in its spare column and in a
spare last row, which negative indexes reach too, so every walk ends without a bounds check.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from solvers.grid import DIRECTIONS
from solvers.wordsearch.puzzle import Spelling

_END = None


class Spotter:
    def __init__(self, words: Iterable[Spelling]) -> None:
        self._trie: dict[str | None, Any] = {}
        self._longest = 0
        for word in words:
            node = self._trie
            for letter in word:
                node = node.setdefault(letter, {})
            node[_END] = True
            self._longest = max(self._longest, len(word))

    def sightings(self, letters: Sequence[str], stride: int) -> Iterator[range]:
        """The positions of each copy of each word."""
        steps = _steps(stride)
        for start, letter in enumerate(letters):
            if (first := self._trie.get(letter)) is None:
                continue
            for step in steps:
                position, node = start + step, first
                while (node := node.get(letters[position])) is not None:
                    position += step
                    if _END in node:
                        yield range(start, position, step)

    def is_sighted_at(self, letters: Sequence[str], stride: int, through: int) -> bool:
        """Whether a copy of some word passes through this position."""
        for step in _steps(stride):
            for back in range(self._longest):
                position, node = through - back * step, self._trie
                if not letters[position]:
                    break
                length = 0
                while (child := node.get(letters[position])) is not None:
                    position, node, length = position + step, child, length + 1
                    if length > back and _END in node:
                        return True
        return False


def _steps(stride: int) -> list[int]:
    return [down * stride + across for down, across in DIRECTIONS.values()]
