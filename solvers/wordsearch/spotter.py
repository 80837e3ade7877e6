"""Reading a grid in all eight directions for any of a set of words, by walking a trie.

The grid is a flat list indexed by position, as on a `Board`. It has `""` in its spare column and in a
spare last row, which negative indexes reach too, so every walk ends without a bounds check.
A walk starts only where a *head* stands: the first three letters of a word, or all of a shorter one.
"""

import functools
from collections.abc import Iterable, Iterator
from itertools import compress, count
from typing import Any

from solvers.grid import DIRECTIONS
from solvers.wordsearch.puzzle import Spelling

_END = None
_HEAD = 3
_Node = dict[str | None, Any]


class Spotter:
    def __init__(self, words: Iterable[Spelling]) -> None:
        self._trie: _Node = {}
        self._heads: dict[int, dict[Spelling, _Node]] = {}
        self._triples = set[Spelling]()
        for word in words:
            node = self._trie
            for length, letter in enumerate(word, 1):
                node = node.setdefault(letter, {})
                if length == _HEAD or length == len(word) < _HEAD:
                    self._heads.setdefault(length, {})[word[:length]] = node
            node[_END] = True
            self._triples.update(zip(word, word[1:], word[2:], strict=False))

    def sightings(self, letters: list[str], stride: int) -> Iterator[range]:
        """The positions of each copy of each word."""
        for step in _steps(stride):
            # Rotations of the grid: side by side, they give the letters that follow each position.
            ahead = [letters[i * step :] + letters[: i * step] for i in range(_HEAD)]
            for length, heads in self._heads.items():
                nodes = list(map(heads.get, zip(*ahead[:length], strict=True)))
                for start in compress(count(), nodes):
                    node, end = nodes[start], start + length * step
                    while node:
                        if _END in node:
                            yield range(start, end, step)
                        node, end = node.get(letters[end]) if length == _HEAD else None, end + step

    def sightings_through(self, letters: list[str], stride: int, through: int) -> Iterator[range]:
        """Only the copies that pass through this position."""
        trie, triples = self._trie, self._triples
        for step in _steps(stride):
            start, back = through, 0
            # A start farther back is worth trying only while the letters could be part of a word.
            while letters[start] and (
                back < 2 or (letters[start], letters[start + step], letters[start + 2 * step]) in triples
            ):
                node, length = trie.get(letters[start]), 1
                while node:
                    if length > back and _END in node:
                        yield range(start, start + length * step, step)
                    node, length = node.get(letters[start + length * step]), length + 1
                start, back = start - step, back + 1


@functools.cache
def _steps(stride: int) -> list[int]:
    return [down * stride + across for down, across in DIRECTIONS.values()]
