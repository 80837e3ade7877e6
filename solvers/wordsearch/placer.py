"""Choosing a spot for one word.

spread    for a grid with room to spare: the least used direction and the less crowded of two spots.
          Some words are made to cross another.
packed    for a tight grid: the spot at which the word shares the most letters.
isolated  a spot that touches no other word, and so can spell nothing together with one.
suspect   a word that was evicted for helping to spell something unwanted. Few words ever are, so only a
          suspect pays for reading the letters around each spot before it takes one.
"""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from solvers.wordsearch.board import Board, Spot, random_position, spot_at
from solvers.wordsearch.puzzle import Spelling
from solvers.wordsearch.spotter import Spotter

_CROSSING_CHANCE = 0.4
_SPOTS_READ = 30
_EVICTIONS_REMEMBERED = 3
_STEPS_COMPARED = 3


class Placer:
    def __init__(self, steps: Mapping[Spelling, Sequence[int]], listed: Spotter, rng: random.Random) -> None:
        self._steps, self._listed, self._rng = steps, listed, rng
        self._step_uses = defaultdict[int, float](rng.random)
        """Each count starts at a random fraction, which breaks ties."""
        self._evicted_from: dict[Spelling, list[Spot]] = {}
        self.work = 0
        """How many spots were looked for or read: a measure of effort that is the same on every machine."""

    def suspect(self, word: Spelling, spot: Spot) -> None:
        self._evicted_from[word] = [spot, *self._evicted_from.get(word, [])][:_EVICTIONS_REMEMBERED]

    def choose(self, board: Board, word: Spelling, *, spreading: bool) -> Spot | None:
        self.work += 1
        spots = self._spread(board, word) if spreading else self._packed(board, word)
        own_places: Iterator[Spot] = filter(board.is_own_place, spots)
        if word in self._evicted_from:
            read = (s for s in itertools.islice(own_places, _SPOTS_READ) if self._is_harmless(board, word, s))
            own_places = itertools.chain(read, self._isolated(board, word))
        spot = next(own_places, None)
        if spot and spreading:
            self._step_uses[spot.step] += 1
        return spot

    def near_miss(self, board: Board, word: Spelling) -> Spot:
        """A line on which `word` would share many letters if only a few others were not in the way."""
        steps, choices = self._steps[word], []
        for step in self._rng.sample(steps, min(_STEPS_COMPARED, len(steps))):
            levels = [*board.by_clashes(word, step), 0]
            exactly = [(k, starts) for k in range(len(levels) - 1) if (starts := levels[k] ^ levels[k + 1])]
            for clashes, starts in [(k, starts) for k, starts in exactly if k][:2] or exactly:
                sharing = board.by_sharing(word, step, starts)
                choices.append((len(sharing) - clashes + self._rng.random(), step, sharing[-1]))
        _, step, starts = max(choices)
        return self._any_spot(starts, step, word)

    def _spread(self, board: Board, word: Spelling) -> Iterator[Spot]:
        filled = board.filled
        for step in sorted(self._steps[word], key=self._step_uses.__getitem__):
            if starts := board.starts(word, step, board.free):
                if self._rng.random() < _CROSSING_CHANCE:
                    starts = board.by_sharing(word, step, starts)[:2][-1]
                one, other = self._any_spot(starts, step, word), self._any_spot(starts, step, word)
                if (board.around(one.cells) & filled).bit_count() > (
                    board.around(other.cells) & filled
                ).bit_count():
                    one, other = other, one
                yield one
                yield other
        yield from self._packed(board, word)

    def _packed(self, board: Board, word: Spelling) -> Iterator[Spot]:
        choices = [
            (shared + self._rng.random(), step, level)
            for step in self._steps[word]
            if (starts := board.starts(word, step, board.free))
            for shared, level in enumerate(board.by_sharing(word, step, starts))
        ]
        for _, step, starts in sorted(choices, reverse=True):
            yield self._any_spot(starts, step, word)

    def _isolated(self, board: Board, word: Spelling) -> Iterator[Spot]:
        clear = board.free & ~board.around(board.filled)
        for step in self._rng.sample(self._steps[word], len(self._steps[word])):
            if starts := board.runs(len(word), step, clear):
                yield self._any_spot(starts, step, word)

    def _any_spot(self, starts: int, step: int, word: Spelling) -> Spot:
        return spot_at(random_position(starts, self._rng), step, len(word))

    def _is_harmless(self, board: Board, word: Spelling, spot: Spot) -> bool:
        """Whether every listed word that could then be read through the new letters lies inside this one."""
        if spot in self._evicted_from[word]:
            return False
        self.work += 1
        own, letters = spot.positions(), board.letters
        new = [position for position in own if not letters[position]]
        for letter, position in zip(word, own, strict=True):
            letters[position] = letter
        runs = (run for p in new for run in self._listed.sightings_through(letters, board.stride, p))
        is_harmless = all(run[0] in own and run[-1] in own for run in runs)
        for position in new:
            letters[position] = ""
        return is_harmless
