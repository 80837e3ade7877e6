"""A trie over a sorted word list that builds each node the first time a search reaches it.

The words under a prefix are one slice of the sorted list, so opening a node takes a few bisections, and
nothing is built in advance.

A *code* is a cell's number, from 1; 0 is a blank that leads nowhere. A *node* is `(mask, children, word)`:
the bits of the codes that can come next, the nodes by code, and the word that ends here, if any. `children`
also keeps, in its last slot, the node's prefix and slice.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

Node = tuple[int, Any, str]

UNOPENED: Node = (0, None, "")
MAX_LIST_SLOTS = 100
SHORT_SLICE = 32
AFTER_ALL = "\U0010ffff"


class Trie:
    def __init__(self, words: list[str], cells: Iterable[str]) -> None:
        """`cells` are all that a board may hold. One of several characters, such as QU, is a short cut."""
        self.words = words
        self.cells = ["", *cells]
        self.codes = {cell: code for code, cell in enumerate(self.cells) if cell}
        self.bits = defaultdict(int, {cell: 1 << code for cell, code in self.codes.items()})
        self.short_cuts = defaultdict(list)
        for cell in self.codes:
            if len(cell) > 1:
                self.short_cuts[cell[0]].append(cell)
                # A character that never stands alone in a cell still needs a bit, to set off its short cuts.
                self.bits.setdefault(cell[0], 1 << len(self.cells))
        self.short_cut_starts = sum({self.bits[start] for start in self.short_cuts})
        self.templates: dict[int, Any] = {}
        self.root = self.open({-1: ("", 0, len(words))}, 0)[1]

    def open(self, siblings: Any, code: int) -> Node:
        """Builds the node that `siblings[code]` stands for, and puts it there."""
        words, bits = self.words, self.bits
        prefix, low, high = siblings[-1]
        prefix += self.cells[code]
        if high - low > 1:
            low = bisect_left(words, prefix, low, high)
            high = bisect_left(words, prefix + AFTER_ALL, low, high)
        word = ""
        if low < high and words[low] == prefix:
            word = words[low]
            low += 1
        depth, mask = len(prefix), 0
        for longer in (
            words[low:high] if high - low < SHORT_SLICE else self._one_per_letter(prefix, low, high)
        ):
            mask |= bits[longer[depth]]
        if mask & self.short_cut_starts:
            mask |= self._short_cuts(prefix, low, high)
        children: Any = ()
        if mask or not prefix:
            children = (self.templates.get(mask) or self._template(mask)).copy()
            children[-1] = prefix, low, high
        node = siblings[code] = mask, children, word
        return node

    def _one_per_letter(self, prefix: str, low: int, high: int) -> Iterator[str]:
        while low < high:
            yield self.words[low]
            low = bisect_left(self.words, self.words[low][: len(prefix) + 1] + AFTER_ALL, low, high)

    def _short_cuts(self, prefix: str, low: int, high: int) -> int:
        mask = 0
        for word in self._one_per_letter(prefix, low, high):
            for cell in self.short_cuts.get(word[len(prefix)], ()):
                if self.words[bisect_left(self.words, prefix + cell, low, high - 1)].startswith(
                    prefix + cell
                ):
                    mask |= self.bits[cell]
        return mask

    def _template(self, mask: int) -> Any:
        """Unopened children for these codes. A list is faster, but a large alphabet needs a dict."""
        children = [UNOPENED if mask >> code & 1 else None for code in range(len(self.cells) + 1)]
        sparse = len(children) > MAX_LIST_SLOTS
        self.templates[mask] = (
            defaultdict(type(None), {code: child for code, child in enumerate(children) if child})
            if sparse
            else children
        )
        return self.templates[mask]
