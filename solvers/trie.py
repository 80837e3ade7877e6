"""A trie over a sorted word list that builds each node the first time a search reaches it.

The words under a prefix are one slice of the sorted list. A *stub* is a small tuple that stands for such a
slice. *Opening* it cuts the slice by the next letter, which gives a *node* whose children are stubs again.
So nothing is built in advance, and no slice is looked for twice.

A search spends its time waiting for memory, so a node is one flat list, with each child at the *code* of the
cell that leads to it. Code 0 is a blank, which leads nowhere.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

Node = Any
Stub = tuple[int, int, int]
"""The length of a prefix, and where its words start and end in the list."""

MASK = 1
"""The bits of the characters that can come next."""
WORD = 2
"""The word that ends here, if any."""
FIRST_CODE = 3

MAX_LIST_SLOTS = 100
AFTER_ALL = "\U0010ffff"


class Trie:
    def __init__(self, words: list[str], cells: Iterable[str]) -> None:
        """`cells` are all that a board may hold. One of several characters, such as QU, is a short cut."""
        self.words = words
        self.codes = {cell: code for code, cell in enumerate(cells, start=FIRST_CODE)}
        self.bits: dict[str, int] = {}
        self.short_cuts: dict[str, list[str]] = {}
        for cell in self.codes:
            self.bits.setdefault(cell[0], 1 << len(self.bits))
            if len(cell) > 1:
                self.short_cuts.setdefault(cell[0], []).append(cell)
        slots = FIRST_CODE + len(self.codes)
        # An alphabet too large for lists gets dicts that act alike.
        self.empty: Node = [None] * slots if slots <= MAX_LIST_SLOTS else defaultdict(type(None))
        self.masks: dict[int, int] = {}
        self.root = self.open((0, 0, len(words)))

    def open(self, stub: Stub) -> Node:
        words, codes, bits = self.words, self.codes, self.bits
        node, mask = self.empty.copy(), 0
        depth, low, high = stub
        if low < high and len(words[low]) == depth:
            node[WORD] = words[low]
            low += 1
        while low < high:
            first, end = words[low], low + 1
            letter = first[depth]
            if end < high and words[end][depth] == letter:
                if words[high - 1][depth] == letter:
                    end = high
                else:
                    end = bisect_left(words, first[: depth + 1] + AFTER_ALL, end, high)
            if letter in codes:
                node[codes[letter]] = depth + 1, low, end
            if letter in self.short_cuts:
                self._add_short_cuts(node, first[:depth], letter, low, end)
            mask |= bits.get(letter, 0)
            low = end
        node[MASK] = self.masks.setdefault(mask, mask)  # Equal masks share one int, which stays in the cache.
        return node

    def _add_short_cuts(self, node: Node, prefix: str, letter: str, low: int, high: int) -> None:
        for cell in self.short_cuts[letter]:
            start = bisect_left(self.words, prefix + cell, low, high)
            end = bisect_left(self.words, prefix + cell + AFTER_ALL, start, high)
            if start < end:
                node[self.codes[cell]] = len(prefix + cell), start, end
