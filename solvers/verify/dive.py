"""Depth-first search with pruning: the best way to fill a board, and the last resort for proving a no.

It tries the cell with fewest exits first, which hugs walls and leaves the rest in one piece. Pruning is
lazy: a state is examined only when its first move has failed, so a dive that goes well costs no more than
its steps. A *state* is a position, its cell and the room left. What can follow depends on nothing else, so
a state that failed is remembered, across restarts too.
"""

from dataclasses import dataclass
from random import Random
from time import monotonic

from solvers.verify.bitboards import cells_of
from solvers.verify.blocks import longest_path_bound
from solvers.verify.maze import Maze
from solvers.verify.plain import OutOfTime

MEMORY_BYTES = 50_000_000
STATE_OVERHEAD_BYTES = 160


@dataclass(slots=True)
class Frame:
    cell: int
    free: int
    moves: list[int]
    entered: int
    examined: bool = False
    bounded: bool = False


class Diver:
    def __init__(self, maze: Maze, deadline: float) -> None:
        self.maze, self.deadline = maze, deadline
        self.starts = list(cells_of(maze.domains[0]))
        self.failed: set[tuple[int, int, int]] = set()
        self.capacity = MEMORY_BYTES // (STATE_OVERHEAD_BYTES + maze.usable.bit_length() // 7)
        self.random = Random(0)
        self.steps = list(maze.geometry.steps)
        self.spent = 0

    def attempt(self, budget: int) -> list[int] | None:
        """A path, or None after `budget` steps or when `starts` is empty, which proves that there is none."""
        limit = self.spent + budget
        self.random.shuffle(self.steps)
        self.random.shuffle(self.starts)
        if self.random.random() < 0.5:
            self.starts.sort(key=lambda cell: -self._exits(cell, self.maze.usable))
        while self.starts:
            if (path := self._dive(self.starts[-1], limit)) or self.spent > limit:
                return path
            self.starts.pop()
        return None

    def _dive(self, start: int, limit: int) -> list[int] | None:
        last = len(self.maze.domains) - 1
        stack = [self._enter(0, start, self.maze.usable)]
        while stack and self.spent <= limit:
            position, frame = len(stack) - 1, stack[-1]
            if position == last:
                return [frame.cell for frame in stack]
            if monotonic() > self.deadline:
                raise OutOfTime
            if frame.moves and (frame.entered == self.spent or self._is_hopeful(position, frame)):
                cell = frame.moves.pop()
                if frame.free >> cell & 1:
                    stack.append(self._enter(position + 1, cell, frame.free))
                continue
            stack.pop()
            if frame.examined and frame.free:
                if len(self.failed) >= self.capacity:
                    self.failed.clear()
                self.failed.add((position, frame.cell, frame.free))
        return None

    def _enter(self, position: int, cell: int, free: int) -> Frame:
        self.spent += 1
        free ^= 1 << cell
        moves = []
        if position + 1 < len(self.maze.domains):
            onward = free & self.maze.domains[position + 1]
            moves = [cell + step for step in self.steps if cell + step >= 0 and onward >> cell + step & 1]
            if len(moves) > 1:
                moves.sort(key=lambda move: -self._exits(move, free))
        return Frame(cell, free, moves, self.spent)

    def _exits(self, cell: int, free: int) -> int:
        return (self.maze.geometry.around(1 << cell) & free).bit_count()

    def _is_hopeful(self, position: int, frame: Frame) -> bool:
        head = 1 << frame.cell
        if not frame.examined:
            frame.examined = True
            frame.free = self.maze.room_ahead(position, head, frame.free)
            if not frame.free or (position, frame.cell, frame.free) in self.failed:
                return False
        # The block bound visits every cell, so it waits until that much has been wasted below this state.
        if not frame.bounded and self.spent - frame.entered > frame.free.bit_count():
            frame.bounded = True
            longest = longest_path_bound(self.maze.geometry, frame.free | head, frame.cell)
            return longest >= len(self.maze.domains) - position
        return True
