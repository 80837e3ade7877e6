"""A trie over a sorted word list that builds each node the first time a search reaches it.

The words under a prefix are one slice of the sorted list, so opening a node takes a few bisections, and
nothing is built in advance.

A search spends its time waiting for memory, so a *node* is one flat list. Between a few named slots lie its
children, each at the *code* of the cell that leads to it. Code 0 is a blank, which leads nowhere.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

Node = Any

MASK = 1
"""The bits of the codes that can come next."""
WORD = 2
"""The word that ends here, if any."""
FIRST_CODE = 3
PREFIX, LOW, HIGH = -3, -2, -1
"""The slice of the list that holds the longer words with this prefix. Only opening a child reads it."""

UNOPENED = object()
MAX_LIST_SLOTS = 100
SHORT_SLICE = 16
AFTER_ALL = "\U0010ffff"


class Trie:
    def __init__(self, words: list[str], cells: Iterable[str]) -> None:
        """`cells` are all that a board may hold. One of several characters, such as QU, is a short cut."""
        self.words = words
        self.cells = [""] * FIRST_CODE + list(cells)
        self.codes = {cell: code for code, cell in enumerate(self.cells) if cell}
        self.bits = defaultdict(int, {cell: 1 << code - FIRST_CODE for cell, code in self.codes.items()})
        self.short_cuts = defaultdict(list)
        for cell in self.codes:
            if len(cell) > 1:
                self.short_cuts[cell[0]].append(cell)
                # A character that never stands alone in a cell still needs a bit, to set off its short cuts.
                self.bits.setdefault(cell[0], 1 << len(self.codes))
        self.short_cut_starts = sum({self.bits[start] for start in self.short_cuts})
        self.templates: dict[int, Node] = {}
        self.root = self.open({PREFIX: "", LOW: 0, HIGH: len(words)}, 0)

    def open(self, parent: Node, code: int) -> Node:
        """Builds the node that `parent[code]` stands for, and puts it there."""
        words, bits = self.words, self.bits
        prefix, low, high = parent[PREFIX] + self.cells[code], parent[LOW], parent[HIGH]
        if high - low > 1:
            low = bisect_left(words, prefix, low, high)
            high = bisect_left(words, prefix + AFTER_ALL, low, high)
        word = None
        if low < high and words[low] == prefix:
            word = prefix = words[low]
            low += 1
        depth, mask = len(prefix), 0
        is_short = high - low < SHORT_SLICE
        for longer in words[low:high] if is_short else self._one_per_letter(prefix, low, high):
            mask |= bits[longer[depth]]
        if mask & self.short_cut_starts:
            mask |= self._short_cuts(prefix, low, high)
        node = (self.templates.get(mask) or self._template(mask)).copy()
        node[WORD], node[PREFIX], node[LOW], node[HIGH] = word, prefix, low, high
        parent[code] = node
        return node

    def _one_per_letter(self, prefix: str, low: int, high: int) -> Iterator[str]:
        words, length = self.words, len(prefix) + 1
        while low < high:
            yield words[low]
            low = bisect_left(words, words[low][:length] + AFTER_ALL, low, high)

    def _short_cuts(self, prefix: str, low: int, high: int) -> int:
        mask = 0
        for word in self._one_per_letter(prefix, low, high):
            for cell in self.short_cuts.get(word[len(prefix)], ()):
                longer = prefix + cell
                if self.words[bisect_left(self.words, longer, low, high - 1)].startswith(longer):
                    mask |= self.bits[cell]
        return mask

    def _template(self, mask: int) -> Node:
        """A node with these children unopened. An alphabet too large for lists gets dicts that act alike."""
        slots = len(self.cells) - PREFIX
        node: Node = [None] * slots if slots <= MAX_LIST_SLOTS else defaultdict(type(None))
        node[MASK] = mask
        for cell, code in self.codes.items():
            if mask & self.bits[cell]:
                node[code] = UNOPENED
        self.templates[mask] = node
        return node
