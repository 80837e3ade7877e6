"""Symmetries of the board: to count tilings that differ, and to do a fraction of the work.

symmetry  an allowed motion that maps the coloured board onto itself, as a permutation of the cells
pivot     a piece that is in every tiling and has no twin
start     the pivot laid in one place, which stands for all its images under the symmetries

Symmetries pair off the tilings of a start with those of each of its images, so only starts are solved.
"""

import dataclasses
from collections import Counter
from collections.abc import Iterable

from solvers.tiling.puzzle import Puzzle
from solvers.tiling.shapes import awkwardness, moved_cells
from solvers.tiling.table import Cover, Placement, Table

Symmetry = tuple[int, ...]


class Symmetries:
    def __init__(self, puzzle: Puzzle, table: Table) -> None:
        self.table = table
        self._motions = len(puzzle.motions)
        colours = dict(puzzle.board)
        number = {cell: index for index, cell in enumerate(table.cells)}
        in_order = [colours[cell] for cell in table.cells]
        images = [moved_cells(table.cells, motion) for motion in puzzle.motions]
        fitting = [image for image in images if list(map(colours.get, image)) == in_order]
        self.all: list[Symmetry] = sorted({tuple(number[cell] for cell in image) for image in fitting})
        """The identity comes first."""
        self._index = {placement.cells: index for index, placement in enumerate(table.placements)}
        self._images: dict[Symmetry, dict[int, int]] = {symmetry: {} for symmetry in self.all}

    def image(self, cover: Iterable[int], symmetry: Symmetry) -> Cover:
        known = self._images[symmetry]
        return tuple(sorted([known[p] if p in known else self._move(p, symmetry) for p in cover]))

    def orbit(self, cover: Cover) -> set[Cover]:
        return {self.image(cover, symmetry) for symmetry in self.all}

    def starts(self) -> dict[Cover, list[Symmetry]]:
        """Each start, with a symmetry for each image that it stands for. Without a pivot, the empty board.

        A start is the image that ends earliest in the sweep, so that the starts' states merge soonest.
        """
        pivot = self._pivot()
        if pivot is None:
            return {(): self.all[:1]}
        starts: dict[Cover, list[Symmetry]] = {}
        for index, placement in enumerate(self.table.placements):
            if placement.kind == pivot:
                images = {self._move(index, symmetry): symmetry for symmetry in self.all}
                if index == min(images, key=lambda image: self.table.placements[image].cells[::-1]):
                    starts[(index,)] = list(images.values())
        return starts

    def folded(self, symmetry: Symmetry) -> Table:
        """The table whose covers are the tilings that `symmetry` leaves unchanged.

        Such a tiling holds each of its placements together with all that placement's images, so each such
        ring of placements, unless it overlaps itself, is one placement here.
        """
        placements = self.table.placements
        rings = []
        for index, (cells, kind, _) in enumerate(placements):
            if symmetry[cells[0]] not in cells and len(self.table.kinds[kind].pieces) == 1:
                continue
            ring = [index]
            while (image := self._move(ring[-1], symmetry)) > index:
                ring.append(image)
            if image == index and len(ring) <= len(self.table.kinds[kind].pieces):
                covered = {cell for member in ring for cell in placements[member].cells}
                if len(covered) == len(ring) * len(cells):
                    rings.append(Placement(tuple(sorted(covered)), kind, len(ring)))
        return dataclasses.replace(self.table, placements=sorted(rings))

    def can_be_symmetric(self) -> bool:
        """Not if some piece is needed, has no twin and has no symmetry of its own: it would have to move."""
        slack = self.table.slack()
        lopsided = {
            index
            for index, kind in enumerate(self.table.kinds)
            if len(kind.pieces) == 1 and kind.size > slack and len(kind.shapes) == self._motions
        }
        return not any(placement.kind in lopsided for placement in self.table.placements)

    def _move(self, index: int, symmetry: Symmetry) -> int:
        cells = tuple(sorted([symmetry[cell] for cell in self.table.placements[index].cells]))
        image = self._images[symmetry][index] = self._index[cells]
        return image

    def _pivot(self) -> int | None:
        """An awkward piece with few placements: it leaves the least to do, the fewest times."""
        if len(self.all) == 1:
            return None
        kinds, slack = self.table.kinds, self.table.slack()
        places = Counter(placement.kind for placement in self.table.placements)
        candidates = [kind for kind in places if len(kinds[kind].pieces) == 1 and kinds[kind].size > slack]
        return min(
            candidates, key=lambda kind: places[kind] / awkwardness(kinds[kind].shapes[0]) ** 4, default=None
        )
