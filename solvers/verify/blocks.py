"""An upper bound on the longest path through a set of cells.

A *door* is a cell whose removal splits the set, and a *block* is a largest part with no door of its own.
Blocks and doors form a tree. A path never returns through a door, so it follows one route through that
tree, and in each block it takes at most the steps that the block's chessboard colours allow.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from solvers.verify.bitboards import Geometry, cells_of


def longest_path_bound(geometry: Geometry, cells: int, start: int | None = None) -> int:
    """No path within `cells` (from the cell `start`, if given) has more cells than this."""
    below: defaultdict[int, int] = defaultdict(int)  # The most steps from a cell, away from the root.
    longest = 0
    for door, members in _blocks(geometry, cells, start):
        by_colour: tuple[list[int], list[int]] = [], []
        for cell in members:
            by_colour[sum(divmod(cell, geometry.stride)) % 2].append(below[cell])
        door_colour = sum(divmod(door, geometry.stride)) % 2
        sizes = [len(by_colour[colour]) + (colour == door_colour) for colour in (0, 1)]
        if geometry.diagonals:
            across = [[len(members)] * 2] * 2
        else:
            unlike = 2 * min(sizes) - 1
            across = [[2 * min(sizes[0] - 1, sizes[1]), unlike], [unlike, 2 * min(sizes[1] - 1, sizes[0])]]
        exits = [(colour, steps) for colour in (0, 1) for steps in sorted(by_colour[colour])[-2:]]
        for (entered, before), (left, after) in combinations(exits, 2):
            longest = max(longest, before + across[entered][left] + after)
        down = max(across[door_colour][colour] + steps for colour, steps in exits)
        longest = max(longest, below[door] + down)
        below[door] = max(below[door], down)
    return 1 + (longest if start is None else below[start])


def _blocks(geometry: Geometry, cells: int, start: int | None) -> Iterator[tuple[int, list[int]]]:
    """Each block as its cell nearest the root and its other cells, leaves first (Hopcroft and Tarjan)."""
    order = dict.fromkeys(cells_of(cells), 0)
    low: dict[int, int] = {}
    for root in list(order) if start is None else [start]:
        if order[root]:
            continue
        order[root] = low[root] = len(low) + 1
        pending: list[int] = []
        stack = [(root, iter(geometry.steps), 0)]
        while stack:
            cell, steps, mark = stack[-1]
            for step in steps:
                seen = order.get(cell + step)
                if seen == 0:
                    order[cell + step] = low[cell + step] = len(low) + 1
                    stack.append((cell + step, iter(geometry.steps), len(pending)))
                    pending.append(cell + step)
                    break
                if seen and seen < low[cell]:
                    low[cell] = seen
            else:
                stack.pop()
                if stack:
                    parent = stack[-1][0]
                    if low[cell] >= order[parent]:
                        yield parent, pending[mark:]
                        del pending[mark:]
                    low[parent] = min(low[parent], low[cell])
