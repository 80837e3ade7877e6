"""Reading a grid in all eight directions for any of a set of words, by walking a trie.

The grid is a flat list indexed by position, as on a `Board`. It has `""` in its spare column and in a
spare last row, which negative indexes reach too, so every walk ends without a bounds check. The trie holds
each word both ways round, so four directions do for eight.
"""

import functools
from collections.abc import Iterable, Iterator
from itertools import compress, count, repeat
from typing import Any

from solvers.wordsearch.puzzle import Spelling

_Node = dict[str | None, Any]
_END = None
"""Where a word ends, this key says whether it was read backwards."""
_DEAD_END: _Node = {}


class Spotter:
    def __init__(self, words: Iterable[Spelling]) -> None:
        self._trie: _Node = {}
        self._words = list(words)
        for word in self._words:
            for spelling, is_backwards in (word[::-1], True), (word, False):
                node = self._trie
                for letter in spelling:
                    node = node.get(letter) or node.setdefault(letter, {})
                node[_END] = is_backwards
        self._head = min(3, *map(len, self._words))

    def sightings(self, letters: list[str], stride: int) -> Iterator[range]:
        """The positions of each copy of each word."""
        firsts = list(map(self._trie.get, letters, repeat(_DEAD_END)))
        for step in _steps(stride):
            # Most walks end within three letters, so those are taken for the whole grid at once.
            walks: Iterable[_Node] = firsts
            for ahead in range(1, self._head):
                walks = map(dict.get, walks, letters[ahead * step :], repeat(_DEAD_END))
            nodes = list(walks)
            for start in compress(count(), nodes):
                node: _Node | None = nodes[start]
                end = start + self._head * step
                while node:
                    if _END in node:
                        yield range(start, end, step)[:: -1 if node[_END] else 1]
                    node, end = node.get(letters[end]), end + step

    def sightings_through(self, letters: list[str], stride: int, through: int) -> Iterator[range]:
        """Only the copies that pass through this position."""
        trie, triples = self._trie, self._triples
        for step in _steps(stride):
            start = through
            # A start farther back is worth trying only while the letters could be part of a word.
            while letters[start] and (
                start + step >= through
                or (letters[start], letters[start + step], letters[start + 2 * step]) in triples
            ):
                node, end = trie.get(letters[start]), start + step
                while node:
                    if end > through and _END in node:
                        yield range(start, end, step)[:: -1 if node[_END] else 1]
                    node, end = node.get(letters[end]), end + step
                start -= step

    @functools.cached_property
    def _triples(self) -> set[tuple[str | None, ...]]:
        letters = [letter for word in self._words for letter in (*word, _END)]
        letters += letters[::-1]
        return set(zip(letters, letters[1:], letters[2:], strict=False))


def _steps(stride: int) -> tuple[int, ...]:
    return 1, stride - 1, stride, stride + 1
