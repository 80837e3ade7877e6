"""Beam search: the best way to thread a long word through a board of few letters. It only ever finds.

Many partial paths grow side by side, a letter at a time. Depth-first search spends its time on the last few
steps of a path that went wrong far earlier; here such a path is simply outlived by the others. When there
are too many, two things decide which survive:

- *Links*, the pairs of neighbouring free cells that a path has left. Many links mean that it has packed
  itself tightly and walled off little.
- *Crowding*, the number of better paths that end on the same cell. A rare run of letters may fit in only one
  corner of the board, so the beam must stay spread out. Without this it collapses onto one ancestor.
"""

from collections import defaultdict
from functools import cache
from operator import itemgetter
from random import Random
from time import monotonic

from solvers.verify.bitboards import cells_of
from solvers.verify.maze import Maze
from solvers.verify.plain import OutOfTime

LOOK_AHEAD = 20
LINKS_PER_RIVAL = 6

Trail = tuple[int, "Trail | None"]
"""A path's last cell, as a bit, and the path before it."""
State = tuple[int, Trail]
"""The cells that a path can still reach, and the path."""


def beam_search(maze: Maze, width: int, random: Random, deadline: float) -> tuple[int, list[int]]:
    """How many letters the longest path had, and the cells of that path if it spells the whole word."""
    starts = list(cells_of(maze.domains[0]))
    starts = random.sample(starts, min(width, len(starts)))
    beam: list[State] = [(maze.usable ^ 1 << cell, (1 << cell, None)) for cell in starts]
    for position in range(1, len(maze.domains)):
        beam = _survivors(maze, position, _grow(maze, position, beam, random), width, deadline)
        if not beam:
            return position, []
    return len(maze.domains), _unwind(beam[0][1])


def _grow(maze: Maze, position: int, beam: list[State], random: Random) -> list[State]:
    """Every way to add one letter, best first."""
    around, domain, stride = maze.geometry.around, maze.domains[position], maze.geometry.stride
    by_head: defaultdict[int, dict[int, Trail]] = defaultdict(dict)
    for free, trail in beam:
        moves = around(trail[0]) & free & domain
        while moves:
            head = moves & -moves
            moves ^= head
            by_head[head][free ^ head] = head, trail
    scored = []
    for rivals in by_head.values():
        links = [
            ((free & free >> 1).bit_count() + (free & free >> stride).bit_count() + random.random(), free)
            for free in rivals
        ]
        for crowding, (count, free) in enumerate(sorted(links, reverse=True)):
            scored.append((count - LINKS_PER_RIVAL * crowding, (free, rivals[free])))
    return [state for _, state in sorted(scored, key=itemgetter(0), reverse=True)]


def _survivors(maze: Maze, position: int, states: list[State], width: int, deadline: float) -> list[State]:
    """The first `width` states that have room for the rest of the word and can spell its next letters."""
    geometry, stride = maze.geometry, maze.geometry.stride
    ahead = maze.domains[position + 1 : position + 1 + LOOK_AHEAD]
    remaining = len(maze.domains) - 1 - position
    window = 0b111 | 0b111 << stride | 0b111 << 2 * stride
    survivors = []
    for free, trail in states:
        if monotonic() > deadline:
            raise OutOfTime
        head = trail[0]
        if not geometry.can_follow(head, ahead, free):
            continue
        if _may_split(free << stride + 2 >> head.bit_length() & window, stride):
            free = geometry.flood(head, free)
        if free.bit_count() >= remaining:
            survivors.append((free, trail))
            if len(survivors) == width:
                break
    return survivors


@cache
def _may_split(window: int, stride: int) -> bool:
    """Whether the free cells of a 3×3 window fall into several arcs round its middle. Few steps do that."""
    clockwise = 1, 2, stride + 2, 2 * stride + 2, 2 * stride + 1, 2 * stride, stride, 0
    ring = [window >> offset & 1 for offset in clockwise]
    return sum(ring[side] and not (ring[side - 1] and ring[side - 2]) for side in (0, 2, 4, 6)) > 1


def _unwind(trail: Trail | None) -> list[int]:
    cells = []
    while trail:
        head, trail = trail
        cells.append(head.bit_length() - 1)
    return cells[::-1]
