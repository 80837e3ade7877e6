"""Sets of cells as big integers, so that one shift moves a whole board.

Bit *n* is cell *n* of the board's text (see `plain`). The space after each row is in no set, so a shift
cannot carry a cell round an edge.
"""

from collections.abc import Iterator

from solvers.verify.plain import offsets


def cells_of(cells: int) -> Iterator[int]:
    digits = bin(cells)[:1:-1]
    cell = digits.find("1")
    while cell >= 0:
        yield cell
        cell = digits.find("1", cell + 1)


class Geometry:
    def __init__(self, height: int, width: int, diagonals: bool) -> None:
        self.height, self.width, self.diagonals = height, width, diagonals
        self.stride = width + 1
        self.steps = offsets(self.stride, diagonals)
        self.shifts = [step for step in self.steps if step > 0]
        two_rows = ("10" * width)[:width] + "0" + ("01" * width)[:width] + "0"
        self.light = int((two_rows * height)[: height * self.stride][::-1], 2)
        """The cells that a chessboard colours like its top left."""

    def around(self, cells: int) -> int:
        """The neighbours of these cells, with stray bits off the board that the caller masks away."""
        beside = cells << 1 | cells >> 1
        if self.diagonals:
            cells |= beside
        return beside | cells << self.stride | cells >> self.stride

    def around_twice(self, cells: int) -> int:
        """The cells with at least two neighbours among these."""
        once = twice = 0
        for shift in self.shifts:
            before, after = cells << shift, cells >> shift
            twice |= before & after | once & (before | after)
            once |= before | after
        return twice

    def flood(self, head: int, free: int) -> int:
        """The free cells that can be walked to from `head`."""
        unseen = free
        while head := self.around(head) & unseen:
            unseen ^= head
        return free ^ unseen

    def can_follow(self, head: int, domains: list[int], free: int) -> bool:
        """Whether a walk from `head` over free cells, which may repeat, can visit each set in turn."""
        stride = self.stride
        for domain in domains:
            # This is `around`, written out: the searches spend most of their time here.
            beside = head << 1 | head >> 1
            if self.diagonals:
                head |= beside
            if not (head := (beside | head << stride | head >> stride) & domain & free):
                return False
        return True
