"""Counts and lists covers by sweeping across the board, always filling the first empty cell.

state   the empty cells, as a bitboard. The many ways to reach one state share everything after it.
layer   the states that have the same first empty cell
bag     how many pieces of each kind are used, as one number in mixed radix
bags    an integer whose bit *b* says that bag *b* can reach this state

A state does not say which pieces are used, or few would ever merge. Its bags do, and laying a piece is one
AND (keep the bags with room for it) and one shift (add it) for all of them at once. The forward pass finds
every state's bags. The backward pass starts from the full board and follows only the bags that the forward
pass has shown to be reachable, so all that it meets lies on a cover, and there it counts the ways to finish.
Every cover is one path, because the first empty cell decides the order of its placements.
"""

import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solvers.tiling.budget import Budget
from solvers.tiling.slices import Slices
from solvers.tiling.table import Cover, Table, bits, mask_of

MAX_BAGS = 1 << 18
MIN_LOOKAHEAD, MAX_LOOKAHEAD, STATES_PER_CELL_AHEAD = 12, 40, 150
"""How many cells are tested for having some placement left: a larger layer repays a longer look."""
PRUNE_FROM = 1_500
"""Smaller layers are expanded sooner than they are tested."""
POCKETS_FROM = 50
BYTES_PER_STATE, BYTES_PER_EDGE, BYTES_PER_COUNT, BYTES_PER_LIVE_STATE = 120, 9, 110, 450


class TooLarge(Exception):
    """The sweep would not fit in the memory it was given."""


class Step(NamedTuple):
    """A placement as the sweep uses it."""

    placement: int
    cells: tuple[int, ...]
    mask: int
    room: int
    """The bags that have room for it."""
    shift: int
    """What it adds to a bag."""


def can_sweep(table: Table) -> bool:
    return math.prod(count + 1 for count in table.usable()) <= MAX_BAGS


class Sweep:
    """Solves all the `starts`, which are at most one placement each and all of one kind. Raises TooLarge."""

    def __init__(self, table: Table, starts: list[Cover], budget: Budget, allowance: float) -> None:
        self._table, self._budget, self._allowance = table, budget, allowance
        size = len(table.cells)
        supply = table.usable()
        for index in starts[0]:
            supply[table.placements[index].kind] = 0
        self._steps = _steps_by_anchor(table, supply)
        self._bytes_per_state = BYTES_PER_STATE + math.prod(count + 1 for count in supply) // 7 + size // 7
        self._bytes_per_count = BYTES_PER_COUNT + size // 7
        self._has_monomino = any(
            count and kind.size == 1 for count, kind in zip(supply, table.kinds, strict=True)
        )
        self._origins = {
            start: (1 << size) - 1
            ^ mask_of(cell for index in start for cell in table.placements[index].cells)
            for start in starts
        }
        # The full board has no first empty cell: `_first_empty` gives -1, which is the extra layer.
        self._layers: list[dict[int, int]] = [{} for _ in range(size + 1)]
        self._edges: list[list[tuple[Step, list[int]]]] = [[] for _ in range(size)]
        self._ways: dict[int, dict[int, int]] = {}
        self._onward: dict[int, list[Step]] = defaultdict(list)
        self._bytes = 0
        self._forward()
        self._backward()

    def count(self, start: Cover) -> int:
        return self._ways.get(self._origins[start], {}).get(0, 0)

    def covers(self, start: Cover) -> Iterator[Cover]:
        """No path from here is a dead end, so each cover costs only its own length."""
        stack = [(self._origins[start], 0, start)] if self.count(start) else []
        while stack:
            state, bag, laid = stack.pop()
            if not state:
                yield laid
            for index, _, mask, room, shift in self._onward.get(state, ()):
                if bag + shift in self._ways[state ^ mask] and room >> bag & 1:
                    stack.append((state ^ mask, bag + shift, (*laid, index)))

    def _forward(self) -> None:
        for state in self._origins.values():
            self._layers[_first_empty(state)][state] = 1
        size, unchecked = len(self._steps), 0
        for anchor, steps in enumerate(self._steps):
            self._budget.share_done = 0.9 * anchor / size
            self._budget.check()
            if not (layer := self._pruned(anchor)):
                continue
            self._bytes += _bytes_of(layer)
            slices = Slices(list(layer), size)
            for step in steps:
                chosen = slices.fitting(step.cells)
                if chosen and len(layer) >= POCKETS_FROM and not self._has_monomino:
                    chosen = slices.without_pockets(chosen, step.cells, self._table.neighbours)
                if chosen:
                    unchecked += chosen.bit_count()
                    if unchecked * self._bytes_per_state > self._allowance / 64:
                        self._check(waiting=chosen.bit_count() + sum(map(len, self._layers[anchor + 1 :])))
                        unchecked = 0
                    sources = self._lay(step, layer, slices.members(chosen))
                    self._edges[anchor].append((step, sources))
                    self._bytes += BYTES_PER_EDGE * len(sources)

    def _pruned(self, anchor: int) -> dict[int, int]:
        """The layer, rid of the states that have a cell near the front that nothing can cover."""
        layer = self._layers[anchor]
        if len(layer) >= PRUNE_FROM and not self._has_monomino:
            slices = Slices(list(layer), len(self._steps))
            ahead = min(MAX_LOOKAHEAD, max(MIN_LOOKAHEAD, len(layer) // STATES_PER_CELL_AHEAD))
            near = range(anchor, min(anchor + ahead, len(self._steps)))
            alive = slices.coverable(near, (step.cells for cell in near for step in self._steps[cell]))
            layer = self._layers[anchor] = {state: layer[state] for state in slices.members(alive)}
        return layer

    def _lay(self, step: Step, layer: dict[int, int], states: Iterator[int]) -> list[int]:
        """Lays one placement in each of these states, and returns those that had a piece for it."""
        _, _, mask, room, shift = step
        layers = self._layers
        sources = []
        for state in states:
            if bags := layer[state] & room:
                sources.append(state)
                after = state ^ mask
                later = layers[(after & -after).bit_length() - 1]  # `_first_empty`, without the call
                if after in later:
                    later[after] |= bags << shift
                else:
                    later[after] = bags << shift
        return sources

    def _backward(self) -> None:
        finished = self._layers.pop().get(0, 0)
        self._ways[0] = dict.fromkeys(bits(finished), 1)
        live = {0: finished}  # The bags of each state in `_ways`, as one integer.
        while self._edges and finished:
            layer = self._layers.pop()
            self._budget.share_done = 1 - 0.1 * len(self._edges) / len(self._steps)
            for step, sources in self._edges.pop():
                self._check()
                _, _, mask, room, shift = step
                for state in [state for state in sources if state ^ mask in live]:
                    if bags := live[state ^ mask] >> shift & layer[state] & room:
                        live[state] = live.get(state, 0) | bags
                        self._count_back(state, step, bags)
            self._bytes -= _bytes_of(layer)
        self._layers.clear()
        self._edges.clear()

    def _count_back(self, state: int, step: Step, bags: int) -> None:
        """Credits these bags of this state with the ways to finish after `step`."""
        if state not in self._ways:
            self._ways[state] = {}
            self._bytes += BYTES_PER_LIVE_STATE + self._bytes_per_state
        self._onward[state].append(step)
        counts, later = self._ways[state], self._ways[state ^ step.mask]
        before = len(counts)
        for bag in bits(bags):
            counts[bag] = counts.get(bag, 0) + later[bag + step.shift]
        self._bytes += BYTES_PER_EDGE + self._bytes_per_count * (len(counts) - before)
        if self._bytes > self._allowance:
            raise TooLarge

    def _check(self, waiting: int = 0) -> None:
        self._budget.check()
        if self._bytes + waiting * self._bytes_per_state > self._allowance:
            raise TooLarge


def _bytes_of(layer: dict[int, int]) -> int:
    return BYTES_PER_STATE * len(layer) + sum(map(sys.getsizeof, layer.values()))


def _first_empty(state: int) -> int:
    return (state & -state).bit_length() - 1


def _steps_by_anchor(table: Table, supply: list[int]) -> list[list[Step]]:
    strides = [1]
    for count in supply:
        strides.append(strides[-1] * (count + 1))
    rooms: dict[tuple[int, int], int] = {}
    steps: list[list[Step]] = [[] for _ in table.cells]
    for index, (cells, kind, copies) in enumerate(table.placements):
        if copies <= supply[kind]:
            shift, period = strides[kind] * copies, strides[kind + 1]
            if (kind, copies) not in rooms:
                rooms[kind, copies] = int(("0" * shift + "1" * (period - shift)) * (strides[-1] // period), 2)
            steps[cells[0]].append(Step(index, cells, mask_of(cells), rooms[kind, copies], shift))
    return steps
