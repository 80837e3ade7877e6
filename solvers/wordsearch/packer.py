"""Finding a spot for every word.

waiting    the words that have no spot yet.
spreading  for a grid with room to spare: each word takes the least used direction and an uncrowded spot,
           and some are made to cross another word.
packing    for a tight grid: each word takes the spot at which it shares the most letters.
shake      take a waiting word, or to tidy up a placed one; lift the words in its way and a few neighbours;
           put it in, and put the others back. The result is kept unless its cost is clearly higher.
cost       the filled cells, plus a charge for each waiting word that grows the longer it waits. So the
           search drifts towards layouts that share more letters, and never settles with a word left out.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from solvers.wordsearch.board import Board, Spot, random_position, spot_at
from solvers.wordsearch.puzzle import Spelling

_PACK_ABOVE_DENSITY = 0.8
_CROSSING_CHANCE = 0.4
_SPOTS_COMPARED = 3
_EVICTIONS_BEFORE_ISOLATION = 5
_NEIGHBOURS_LIFTED = 2
_WAITING_LETTER_COST = 2
_STEPS_COMPARED = 3
_FIRST_PATIENCE_PER_WORD = 5
_PATIENCE_GROWTH = 1.4
_TOLERANCE = 0.25
_IMPATIENCE = 0.03
_TIDYING_CHANCE = 0.8


class Packer:
    def __init__(self, board: Board, steps: Mapping[Spelling, Sequence[int]], rng: random.Random) -> None:
        """`steps` has each word and the steps that it may run along."""
        self.board = board
        self.waiting = list(steps)
        self.work = 0
        """How many times a spot was looked for: a measure of effort that is the same on every machine."""
        self._steps = steps
        self._rng = rng
        self._spreading = sum(map(len, steps)) <= _PACK_ABOVE_DENSITY * len(board.positions)
        self._patience = self._restart_at = float(_FIRST_PATIENCE_PER_WORD * len(steps))
        self._waits = Counter[Spelling]()
        self._step_uses = Counter[int]()
        self._evicted_from: defaultdict[Spelling, list[Spot]] = defaultdict(list)

    def place_waiting(self) -> None:
        self.waiting = self._place_all(self.waiting, spreading=self._spreading)

    def evict(self, culprits: Iterable[Sequence[Spelling]]) -> None:
        """Lifts one word of each group that spells something unwanted. Repeat offenders are kept apart."""
        evicted: list[Spelling] = []
        for group in culprits:
            if not any(word in evicted for word in group):
                evicted.append(self._rng.choice(group))
        for word in evicted:
            self._evicted_from[word].append(self.board.spots[word])
        self.board.lift(evicted)
        self.waiting += evicted

    def improve(self) -> None:
        """Shakes the layout or, when that has gone on too long, starts afresh with more patience."""
        if self.work < self._restart_at:
            self._shake()
            return
        self._patience *= _PATIENCE_GROWTH
        self._restart_at = self.work + self._patience
        self._waits.clear()
        self.board.lift(list(self.board.spots))
        self.waiting = self._place_all(self._steps)

    def _shake(self) -> None:
        self._waits.update(self.waiting)
        before, waiting, cost = self.board.copy(), self.waiting, self._cost()
        is_tidying = not waiting or (self.board.spots and self._rng.random() < _TIDYING_CHANCE)
        word = self._rng.choice(list(self.board.spots) if is_tidying else waiting)
        lifted = self._in_the_way(word)
        self.board.lift(lifted)
        rest = [other for other in waiting if other != word]
        self._rng.shuffle(rest)
        retried = [other for other in lifted if other != word] + rest[:2]
        self.waiting = self._place_all([word]) + self._place_all(retried) + rest[2:]
        if self._cost() > cost + self._rng.expovariate(1 / _TOLERANCE):
            self.board, self.waiting = before, waiting

    def _cost(self) -> float:
        waiting = sum(
            _WAITING_LETTER_COST * len(word) + _IMPATIENCE * self._waits[word] for word in self.waiting
        )
        return waiting - self.board.free.bit_count()

    def _in_the_way(self, word: Spelling) -> list[Spelling]:
        """The words that cross a line where `word` nearly fits, and a few more that touch those."""
        board, rng = self.board, self._rng
        line = self._near_miss(word)
        clashes = sum(
            1 << position
            for letter, position in zip(word, line.positions(), strict=True)
            if not board.holding.get(letter, 0) >> position & 1
        )
        lifted = [other for other, spot in board.spots.items() if spot.cells & clashes or other == word]
        near = board.around(reduce(or_, (board.spots[other].cells for other in lifted), line.cells))
        others = [other for other, spot in board.spots.items() if spot.cells & near and other not in lifted]
        return lifted + rng.sample(others, min(len(others), rng.randint(0, _NEIGHBOURS_LIFTED)))

    def _near_miss(self, word: Spelling) -> Spot:
        """A line on which `word` would share many letters if only a few others were not in the way."""
        board, rng = self.board, self._rng
        choices = []
        for step in rng.sample(self._steps[word], min(_STEPS_COMPARED, len(self._steps[word]))):
            levels = [*board.by_clashes(word, step), 0]
            exactly = [(k, starts) for k in range(len(levels) - 1) if (starts := levels[k] ^ levels[k + 1])]
            for clashes, starts in [(k, s) for k, s in exactly if k][:2] or exactly:
                sharing = board.by_sharing(word, step, starts)
                choices.append((len(sharing) - clashes + rng.random(), step, sharing[-1]))
        _, step, starts = max(choices)
        return spot_at(random_position(starts, rng), step, len(word))

    def _place_all(self, words: Iterable[Spelling], *, spreading: bool = False) -> list[Spelling]:
        """Places the words, longest first, and returns those that found no spot."""
        unplaced = []
        for word in sorted(words, key=lambda word: -len(word) - self._rng.random()):
            self.work += 1
            spot = (
                self._isolated_spot(word)
                if len(self._evicted_from[word]) >= _EVICTIONS_BEFORE_ISOLATION
                else None
            )
            spot = spot or (self._spread_spot(word) if spreading else None) or self._packed_spot(word)
            if spot:
                self.board.place(word, spot)
            else:
                unplaced.append(word)
        return unplaced

    def _spread_spot(self, word: Spelling) -> Spot | None:
        board, rng = self.board, self._rng
        for step in sorted(self._steps[word], key=lambda step: self._step_uses[step] + rng.random()):
            starts = board.starts(word, step, board.free)
            if starts and rng.random() < _CROSSING_CHANCE:
                starts = board.by_sharing(word, step, starts)[:2][-1]
            if not starts:
                continue
            spots = [spot_at(random_position(starts, rng), step, len(word)) for _ in range(_SPOTS_COMPARED)]
            spot = min(spots, key=lambda spot: (board.around(spot.cells) & board.filled).bit_count())
            if self._may_take(word, spot):
                self._step_uses[step] += 1
                return spot
        return None

    def _packed_spot(self, word: Spelling) -> Spot | None:
        board, rng = self.board, self._rng
        choices = [
            (shared + rng.random(), step, level)
            for step in self._steps[word]
            if (starts := board.starts(word, step, board.free))
            for shared, level in enumerate(board.by_sharing(word, step, starts))
        ]
        for _, step, starts in sorted(choices, reverse=True):
            spot = spot_at(random_position(starts, rng), step, len(word))
            if self._may_take(word, spot):
                return spot
        return None

    def _may_take(self, word: Spelling, spot: Spot) -> bool:
        return self.board.is_own_place(spot) and spot not in self._evicted_from[word][-3:]

    def _isolated_spot(self, word: Spelling) -> Spot | None:
        """A spot that touches no other word, and so can spell nothing together with one."""
        board = self.board
        clear = board.free & ~board.around(board.filled)
        for step in self._rng.sample(self._steps[word], len(self._steps[word])):
            if starts := board.runs(len(word), step, clear):
                return spot_at(random_position(starts, self._rng), step, len(word))
        return None
