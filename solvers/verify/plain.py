"""Plain backtracking, which settles every everyday question before any cleverness is paid for.

The board is one string, `text`: its rows, each followed by a space, and then a blank row. A *cell* is an
index into it and a neighbour is a fixed offset away. A step off any edge lands on a space (off the top, by
a negative index), which no word contains, so nothing checks bounds.
"""

from functools import lru_cache
from time import monotonic

STEPS_PER_CLOCK_READING = 1024


class OutOfTime(Exception):
    """The search gave up. That proves nothing about the word."""


@lru_cache(maxsize=64)
def offsets(stride: int, diagonals: bool) -> tuple[int, ...]:
    straight = (-stride, -1, stride, 1)
    return (-stride - 1, -stride + 1, stride - 1, stride + 1, *straight) if diagonals else straight


def backtrack(
    text: str, word: str, steps: tuple[int, ...], budget: float, deadline: float
) -> list[int] | None:
    """The word's cells, or None if it has no path. Raises OutOfTime after `budget` steps or at `deadline`."""
    last = len(word) - 1
    spent = 0
    start = text.find(word[0])
    while start >= 0:
        path: dict[int, None] = {}  # A dict is both a stack and a set.
        stack = [(start, 0)]
        while stack:
            cell, depth = stack.pop()
            while len(path) > depth:
                path.popitem()
            if depth == last:
                return [*path, cell]
            path[cell] = None
            depth += 1
            letter = word[depth]
            for step in steps:
                if text[cell + step] == letter and cell + step not in path:
                    stack.append((cell + step, depth))
            spent += 1
            if spent > budget or (not spent % STEPS_PER_CLOCK_READING and monotonic() > deadline):
                raise OutOfTime
        start = text.find(word[0], start + 1)
    return None
