"""From placed words to a full grid in which nothing unwanted can be read.

stray  a copy of a listed word, or a rude word, that does not lie wholly inside one placed word.

The blank cells are filled at random from the list's letters. A stray made of placed letters alone is
reported, for the packer to undo. Any other has one filler cell changed, to a letter through which no word
at all can be read. If the list has no such letter, any is *gambled* and the strays that it makes are mended
in turn. Gambles are limited; after them come letters from outside the list, so the mending always ends.
"""

import functools
import random
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from solvers.letters import cells_of
from solvers.rude import filler_block_list, unmistakable_words
from solvers.wordsearch.board import Board
from solvers.wordsearch.puzzle import Spelling
from solvers.wordsearch.spotter import Spotter

_RANDOM_TRIES = 4
_GAMBLES_PER_BLANK = 40
_MAX_GAMBLES = 5000
_MAX_COPIES_PER_CELL = 3
_LETTERS_TRIED = 40


class Draft:
    """A layout written out cell by cell."""

    def __init__(self, board: Board, listed: Spotter, message: Spelling, *, rtl: bool) -> None:
        self._stride, self._listed = board.stride, listed
        self.letters = board.letters.copy()
        self._owners: defaultdict[int, list[Spelling]] = defaultdict(list)
        for word, spot in board.spots.items():
            for position in spot.positions():
                self._owners[position].append(word)
        leftover = [position for position in board.positions if not self.letters[position]]
        if rtl:
            leftover.sort(key=lambda position: (position // board.stride, -position))
        self.message_positions, self._blanks = leftover[: len(message)], leftover[len(message) :]
        for letter, position in zip(message, self.message_positions, strict=True):
            self.letters[position] = letter

    def complete(self, pool: Sequence[str], rng: random.Random, *, polite: bool) -> list[list[Spelling]]:
        """Fills the blanks from `pool`. Returns the placed words behind each stray that filler cannot mend.

        Unless `polite`, crossing words may spell what they like. So may the message: it is the host's own.
        """
        self._scatter(pool, rng)
        most = _MAX_COPIES_PER_CELL * len(self.letters)
        copies = list(islice(self._strays(self._listed, self.letters), most))
        if len(copies) == most:  # The list's own letters spell its words everywhere, as with `aa, aaa`.
            pool = _spare_letters(tuple(dict.fromkeys(pool)))
            self._scatter(pool, rng)
            copies = list(self._strays(self._listed, self.letters))
        blanks = set(self._blanks)
        rude = list(self._strays(self._blocked, self._folded))
        faults = [self._culprits(run) for run in copies if blanks.isdisjoint(run)]
        if polite:
            crossings = [run for run in rude if blanks.isdisjoint(run) and self._is_offensive(run)]
            faults += filter(None, map(self._culprits, crossings))
        return faults or ([] if self._mend(copies + rude, pool, rng) else [[]])

    def _scatter(self, pool: Sequence[str], rng: random.Random) -> None:
        for position, letter in zip(self._blanks, rng.choices(pool, k=len(self._blanks)), strict=True):
            self.letters[position] = letter
        self._folded = (
            self.letters.copy() if "".join(self.letters).isascii() else list(map(_fold, self.letters))
        )
        cells = {*self._folded, *map(_fold, set(pool))}
        digraphs = frozenset(cell for cell in cells if len(cell) > 1 and cell.isascii())
        self._blocked = _blocked("".join(self._folded).isascii(), digraphs)

    def _mend(self, runs: list[range], pool: Sequence[str], rng: random.Random) -> bool:
        blanks, alphabet = set(self._blanks), tuple(dict.fromkeys(pool))
        strays = [(run, self._read(run)) for run in runs]
        gambles = min(_GAMBLES_PER_BLANK * len(blanks), _MAX_GAMBLES)
        while strays:
            run, spelling = strays.pop(rng.randrange(len(strays)))
            filler = [position for position in run if position in blanks]
            if not filler or self._read(run) != spelling:
                continue
            likely = ((rng.choice(filler), rng.choice(pool)) for _ in range(_RANDOM_TRIES))
            if self._change(likely) or self._change(_pairs(filler, alphabet, rng)):
                continue
            if gambles > 0:
                position = rng.choice(filler)
                self._write(position, rng.choice(alphabet))
                made = [(run, self._read(run)) for run in self._sightings_through(position)]
                strays += made
                gambles -= 1 + len(made)
            elif not self._change(_pairs(filler, _spare_letters(alphabet), rng)):
                return False
        return True

    def _change(self, choices: Iterable[tuple[int, str]]) -> bool:
        """Writes the first of these letters through which nothing can be read at its position."""
        for position, letter in choices:
            was = self.letters[position]
            self._write(position, letter)
            if not any(self._sightings_through(position)):
                return True
            self._write(position, was)
        return False

    def _sightings_through(self, position: int) -> Iterator[range]:
        yield from self._listed.sightings_through(self.letters, self._stride, position)
        yield from self._blocked.sightings_through(self._folded, self._stride, position)

    def _read(self, run: range) -> list[str]:
        return [self.letters[position] for position in run]

    def _write(self, position: int, letter: str) -> None:
        self.letters[position] = letter
        self._folded[position] = _fold(letter)

    def _strays(self, spotter: Spotter, letters: list[str]) -> Iterator[range]:
        runs = spotter.sightings(letters, self._stride)
        # A straight run whose two ends are in one word lies wholly inside it.
        return (run for run in runs if set(self._owners[run[0]]).isdisjoint(self._owners[run[-1]]))

    def _is_offensive(self, run: range) -> bool:
        return "".join(self._folded[position] for position in run) in unmistakable_words()

    def _culprits(self, run: range) -> list[Spelling]:
        return [word for position in run for word in self._owners[position]]


def _pairs(positions: list[int], letters: Spelling, rng: random.Random) -> Iterator[tuple[int, str]]:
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


@functools.lru_cache(maxsize=8)
def _blocked(ascii_only: bool, digraphs: frozenset[str]) -> Spotter:
    words = (word for word in filler_block_list() if not ascii_only or "".join(word).isascii())
    return Spotter(spelling for word in words for spelling in _spellings(word, digraphs))


def _spellings(word: Spelling, digraphs: frozenset[str]) -> Iterator[Spelling]:
    """Each way to write a word where a cell may hold several of its letters, as the Welsh CH does."""
    if not word or not digraphs:
        yield word
        return
    for length in range(1, min(3, len(word)) + 1):
        if (cell := "".join(word[:length])) in digraphs or length == 1:
            yield from ((cell, *rest) for rest in _spellings(word[length:], digraphs))
