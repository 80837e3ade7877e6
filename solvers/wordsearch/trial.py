"""One try at one size: place the words, undo what they spell by accident, and fill the rest.

The same brief, size and seed always take the same course. A limit only decides where it is cut short.
"""

import functools
import random
from collections.abc import Callable

from solvers.grid import Step
from solvers.wordsearch.board import Board
from solvers.wordsearch.brief import Brief
from solvers.wordsearch.filler import Draft
from solvers.wordsearch.packer import Packer
from solvers.wordsearch.puzzle import PlacedWord, Spelling, WordSearch
from solvers.wordsearch.shapes import Shape

# Crossing words are moved this often to undo an offensive word. After that the host's words stand.
_POLITE_DRAFTS = 40


class Trial:
    def __init__(self, brief: Brief, size: int, seed: int) -> None:
        self._brief = brief
        self._seed = seed
        self._rng = random.Random(f"{seed} {size}")
        board = _empty_board(brief.shape, size).copy()
        self._steps = {
            word: _usable_steps(brief.shape, size, len(word), tuple(ways))
            for word, ways in brief.lines.items()
        }
        self._packer = Packer(board, self._steps, brief.spotter, self._rng)
        self._drafts = 0

    @property
    def too_long(self) -> list[Spelling]:
        """The words that are longer than any line they may take."""
        return [word for word, steps in self._steps.items() if not steps]

    @property
    def unplaced(self) -> list[Spelling]:
        return self._packer.waiting

    def run(self, *, work: float, is_late: Callable[[], bool]) -> WordSearch | None:
        """The puzzle, or None after looking for `work` spots or once it `is_late`."""
        if self.too_long:
            return None
        packer = self._packer
        packer.place_waiting()
        if self._is_hopeless():
            return None
        while True:
            if packer.waiting or packer.board.free.bit_count() < len(self._brief.message_cells):
                packer.improve()
            elif puzzle := self._finish():
                return puzzle
            if packer.placer.work > work or is_late():
                return None

    def _is_hopeless(self) -> bool:
        """Shaking makes room for a few more words, never for a third of the list."""
        too_many_left = len(self.unplaced) > 4 + len(self._steps) / 3
        return too_many_left or len(self._brief.message_cells) >= len(self._packer.board.positions)

    def _finish(self) -> WordSearch | None:
        brief, packer = self._brief, self._packer
        draft = Draft(packer.board, brief.spotter, brief.message_cells, rtl=brief.rtl)
        self._drafts += 1
        packer.placer.work += len(self._steps) // 8 + 1
        faults = draft.complete(brief.letters, self._rng, polite=self._drafts <= _POLITE_DRAFTS)
        if not faults:
            return self._puzzle(draft)
        # When no word is to blame, moving any of them shifts the message and the filler.
        packer.evict([culprits or list(packer.board.spots) for culprits in faults])
        packer.place_waiting()
        return None

    def _puzzle(self, draft: Draft) -> WordSearch:
        board, brief = self._packer.board, self._brief
        rows = range(0, board.size * board.stride, board.stride)
        words = []
        for word in brief.entries:
            spot = board.spots.get(word)
            positions = spot.positions() if spot else board.spots[word[::-1]].positions()[::-1]
            words.append(brief.placed(word, board.cells_at(positions)))
        message_path = board.cells_at(draft.message_positions)
        return WordSearch(
            grid=tuple(tuple(draft.letters[start : start + board.size]) for start in rows),
            words=tuple(words),
            seed=self._seed,
            rtl=brief.rtl,
            message=PlacedWord(brief.message, message_path) if message_path else None,
        )


@functools.lru_cache(maxsize=8)
def _empty_board(shape: Shape, size: int) -> Board:
    return Board(size, shape.cells(size))


@functools.lru_cache(maxsize=256)
def _usable_steps(shape: Shape, size: int, length: int, ways: tuple[Step, ...]) -> list[int]:
    """The ways in which the shape has a line of this length, as steps on its board."""
    board = _empty_board(shape, size)
    steps = [down * board.stride + across for down, across in ways]
    return [step for step in steps if board.runs(length, step, board.inside)]
