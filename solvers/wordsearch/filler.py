"""From placed words to a full grid in which nothing unwanted can be read.

stray  a copy of a listed word, or a rude word, that does not lie wholly inside one placed word.

The blank cells are filled at random from the list's letters. A stray made of placed letters alone is
reported, for the packer to undo. Any other has one filler cell changed, to a letter through which no word
at all can be read. So mending one stray never makes another, and one pass is enough.
"""

import functools
import random
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from solvers.letters import cells_of
from solvers.rude import filler_block_list, unmistakable_words
from solvers.wordsearch.board import Board
from solvers.wordsearch.puzzle import Spelling
from solvers.wordsearch.spotter import Spotter

_RANDOM_TRIES = 8
_LETTERS_TRIED = 40


class Draft:
    """A layout written out cell by cell."""

    def __init__(self, board: Board, listed: Spotter, message: Spelling, *, rtl: bool) -> None:
        self._stride, self._listed = board.stride, listed
        self.letters = board.letters.copy()
        self._folded = list(map(_fold, self.letters))
        self._owners: defaultdict[int, list[Spelling]] = defaultdict(list)
        for word, spot in board.spots.items():
            for position in spot.positions():
                self._owners[position].append(word)
        leftover = [position for position in board.positions if not self.letters[position]]
        if rtl:
            leftover.sort(key=lambda position: (position // board.stride, -position))
        self.message_positions, self._blanks = leftover[: len(message)], leftover[len(message) :]
        for letter, position in zip(message, self.message_positions, strict=True):
            self._write(position, letter)
        self._blocked = _blocked("".join(self._folded).isascii())

    def complete(self, pool: Sequence[str], rng: random.Random, *, polite: bool) -> list[list[Spelling]]:
        """Fills the blanks from `pool`. Returns the placed words behind each stray that filler cannot mend.

        Unless `polite`, crossing words may spell what they like. So may the message: it is the host's own.
        """
        for position, letter in zip(self._blanks, rng.choices(pool, k=len(self._blanks)), strict=True):
            self._write(position, letter)
        blanks = set(self._blanks)
        copies = self._strays(self._listed, self.letters)
        rude = self._strays(self._blocked, self._folded)
        faults = [self._culprits(run) for run in copies if blanks.isdisjoint(run)]
        if polite:
            crossings = [run for run in rude if blanks.isdisjoint(run) and self._is_offensive(run)]
            faults += filter(None, map(self._culprits, crossings))
        return faults or self._mend([[p for p in run if p in blanks] for run in copies + rude], pool, rng)

    def _mend(self, strays: list[list[int]], pool: Sequence[str], rng: random.Random) -> list[list[Spelling]]:
        mended = set[int]()
        for filler in strays:
            if filler and mended.isdisjoint(filler):
                for position, letter in _replacements(filler, pool, rng):
                    if self._write_if_harmless(position, letter):
                        mended.add(position)
                        break
                else:
                    return [[]]
        return []

    def _write(self, position: int, letter: str) -> None:
        self.letters[position] = letter
        self._folded[position] = _fold(letter)

    def _write_if_harmless(self, position: int, letter: str) -> bool:
        was = self.letters[position]
        self._write(position, letter)
        views = (self._listed, self.letters), (self._blocked, self._folded)
        if any(any(spotter.sightings_through(letters, self._stride, position)) for spotter, letters in views):
            self._write(position, was)
            return False
        return True

    def _strays(self, spotter: Spotter, letters: list[str]) -> list[range]:
        runs = spotter.sightings(letters, self._stride)
        # A straight run whose two ends are in one word lies wholly inside it.
        return [run for run in runs if set(self._owners[run[0]]).isdisjoint(self._owners[run[-1]])]

    def _is_offensive(self, run: range) -> bool:
        return "".join(self._folded[position] for position in run) in unmistakable_words()

    def _culprits(self, run: range) -> list[Spelling]:
        return [word for position in run for word in self._owners[position]]


def _replacements(positions: list[int], pool: Sequence[str], rng: random.Random) -> Iterator[tuple[int, str]]:
    """What to try, best first: letters as frequent as in the list, any of the list's, then its script's."""
    for _ in range(_RANDOM_TRIES):
        yield rng.choice(positions), rng.choice(pool)
    alphabet = tuple(dict.fromkeys(pool))
    for letters in (alphabet, _spare_letters(alphabet)):
        for letter in rng.sample(letters, min(len(letters), _LETTERS_TRIED)):
            yield from ((position, letter) for position in positions)


@functools.lru_cache(maxsize=8)
def _spare_letters(alphabet: Spelling) -> Spelling:
    """More letters of the same script, for a list such as `ab, ba` whose own always spell a word."""
    model = alphabet[0][0]
    near = map(chr, range(max(0, ord(model) - 26), ord(model) + 27))
    alike = [c for c in near if _kind(c) == _kind(model) and cells_of(c) == (c,) and c not in alphabet]
    return tuple(
        alike or [letter for letter in string.ascii_uppercase + string.digits if letter not in alphabet]
    )


def _kind(character: str) -> tuple[str, str]:
    return unicodedata.category(character), unicodedata.name(character, "").partition(" ")[0]


@functools.lru_cache(maxsize=4096)
def _fold(letter: str) -> str:
    return "".join(cells_of(letter, fold=True))


@functools.cache
def _blocked(ascii_only: bool) -> Spotter:
    return Spotter(word for word in filler_block_list() if not ascii_only or "".join(word).isascii())
