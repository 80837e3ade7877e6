"""Finding spots for all the words together. Longest first usually does it; if not, the layout is shaken.

waiting  the words that have no spot yet.
shake    take a waiting word, or to tidy up a placed one; lift the words in its way and a few neighbours;
         put it in, and put the others back. The result is kept unless its cost is clearly higher.
cost     the filled cells, plus a charge for each waiting word that grows the longer it waits. So the
         search drifts towards layouts that share more letters, and never settles with a word left out.
"""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from solvers.wordsearch.board import Board
from solvers.wordsearch.placer import Placer
from solvers.wordsearch.puzzle import Spelling
from solvers.wordsearch.spotter import Spotter

_PACK_ABOVE_DENSITY = 0.8
_FIRST_SHAKES_PER_WORD = 4.0
_SHAKES_GROWTH = 1.4
_TIDYING_CHANCE = 0.8
_NEIGHBOURS_LIFTED = 2
_OTHER_WAITING_TRIED = 2
_COST_PER_WAITING_LETTER = 2
_COST_PER_WAIT = 0.03
_TOLERANCE = 0.25


class Packer:
    def __init__(
        self, board: Board, steps: Mapping[Spelling, Sequence[int]], listed: Spotter, rng: random.Random
    ) -> None:
        """`steps` has each word and the steps that it may run along."""
        self.board = board
        self.waiting = list(steps)
        self.placer = Placer(steps, listed, rng)
        self._words, self._rng = list(steps), rng
        self._spreading = sum(map(len, steps)) <= _PACK_ABOVE_DENSITY * len(board.positions)
        self._max_shakes = _FIRST_SHAKES_PER_WORD * len(steps)
        self._shaken = 0
        self._waits = Counter[Spelling]()

    def place_waiting(self) -> None:
        self.waiting = self._place_all(self.waiting, spreading=self._spreading)

    def evict(self, culprits: Iterable[Sequence[Spelling]]) -> None:
        """Lifts one word of each group that spells something unwanted, most often a short one."""
        evicted: dict[Spelling, None] = {}
        for group in culprits:
            if evicted.keys().isdisjoint(group):
                word = min(group, key=lambda word: len(word) * self._rng.uniform(1, 3))
                self.placer.suspect(word, self.board.spots[word])
                evicted[word] = None
        self.board.lift(evicted)
        self.waiting += evicted

    def improve(self) -> None:
        """Shakes the layout or, when that has gone on too long, starts afresh with a higher limit."""
        if self._shaken < self._max_shakes:
            before = self.placer.work
            self._shake()
            self._shaken += self.placer.work - before
            return
        self._max_shakes *= _SHAKES_GROWTH
        self._waits.clear()
        self.board.lift(list(self.board.spots))
        self.waiting = self._place_all(self._words)
        self._shaken = 0

    def _shake(self) -> None:
        self._waits.update(self.waiting)
        before, waiting, cost = self.board.copy(), self.waiting, self._cost()
        is_tidying = not waiting or (self.board.spots and self._rng.random() < _TIDYING_CHANCE)
        word = self._rng.choice(list(self.board.spots) if is_tidying else waiting)
        lifted = self._in_the_way(word)
        self.board.lift(lifted)
        rest = [other for other in waiting if other != word]
        self._rng.shuffle(rest)
        retried = [other for other in lifted if other != word] + rest[:_OTHER_WAITING_TRIED]
        self.waiting = self._place_all([word]) + self._place_all(retried) + rest[_OTHER_WAITING_TRIED:]
        if self._cost() > cost + self._rng.expovariate(1 / _TOLERANCE):
            self.board, self.waiting = before, waiting

    def _cost(self) -> float:
        charges = (_COST_PER_WAITING_LETTER * len(w) + _COST_PER_WAIT * self._waits[w] for w in self.waiting)
        return self.board.filled.bit_count() + sum(charges)

    def _in_the_way(self, word: Spelling) -> list[Spelling]:
        """The word itself, those that block a line where it nearly fits, and a few that touch them."""
        board, rng = self.board, self._rng
        line = self.placer.near_miss(board, word)
        clashes = sum(
            1 << p for letter, p in zip(word, line.positions(), strict=True) if board.letters[p] != letter
        )
        lifted = [other for other, spot in board.spots.items() if spot.cells & clashes or other == word]
        near = board.around(reduce(or_, (board.spots[other].cells for other in lifted), line.cells))
        others = [other for other, spot in board.spots.items() if spot.cells & near and other not in lifted]
        return lifted + rng.sample(others, min(len(others), rng.randint(0, _NEIGHBOURS_LIFTED)))

    def _place_all(self, words: Iterable[Spelling], *, spreading: bool = False) -> list[Spelling]:
        """Places the words, longest first, and returns those that found no spot."""
        unplaced = []
        for word in sorted(words, key=lambda word: -len(word) - self._rng.random()):
            if spot := self.placer.choose(self.board, word, spreading=spreading):
                self.board.place(word, spot)
            else:
                unplaced.append(word)
        return unplaced
