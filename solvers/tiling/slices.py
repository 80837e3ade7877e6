"""Asks one question of thousands of states at once.

A state is an integer with a bit for each empty cell. Here a list of states is turned on its side: a *slice*
is an integer with a bit for each state, and each cell has the slice of the states in which it is empty.
Where a placement fits is then the AND of a few slices, thirty states to a machine instruction.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_TRUTH_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


class Slices(dict[int, int]):
    """Maps a cell to its slice, which is cut when first asked for."""

    def __init__(self, states: list[int], cell_count: int) -> None:
        self.states = states
        self.everyone = (1 << len(states)) - 1
        self._width = (cell_count + 7) // 8
        self._bytes = b"".join([state.to_bytes(self._width, "little") for state in states])

    def __missing__(self, cell: int) -> int:
        digits = self._bytes[cell // 8 :: self._width].translate(_DIGIT_OF_BIT[cell % 8])
        self[cell] = cut = int(digits, 2)
        return cut

    def members(self, chosen: int) -> Iterator[int]:
        truths = f"{chosen:0{len(self.states)}b}".encode().translate(_TRUTH_OF_DIGIT)
        return compress(self.states, truths)

    def fitting(self, cells: Iterable[int]) -> int:
        """The states in which all these cells are empty."""
        chosen = self.everyone
        for cell in cells:
            chosen &= self[cell]
        return chosen

    def without_pockets(self, chosen: int, cells: Sequence[int], neighbours: list[list[int]]) -> int:
        """Those of the chosen states in which covering these cells walls in no single empty cell."""
        anchor = cells[0]
        for rim in {other for cell in cells for other in neighbours[cell] if other > anchor}.difference(
            cells
        ):
            safe = self[rim] ^ self.everyone
            for way_out in neighbours[rim]:
                if way_out > anchor and way_out not in cells:
                    safe |= self[way_out]
            chosen &= safe
        return chosen

    def coverable(self, cells: range, placements: Iterable[Sequence[int]]) -> int:
        """The states in which each of these cells is filled already, or within a placement that fits."""
        reached = dict.fromkeys(cells, 0)
        for placement in placements:
            if fits := self.fitting(placement):
                for cell in placement:
                    if cell in reached:
                        reached[cell] |= fits
        chosen = self.everyone
        for cell, covered in reached.items():
            chosen &= covered | ~self[cell]
        return chosen
