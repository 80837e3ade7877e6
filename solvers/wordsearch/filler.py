"""From placed words to a full grid in which nothing unwanted can be read.

stray  a copy of a listed word, or a rude word, that does not lie wholly inside one placed word.

Strays made of placed letters alone are reported, for the packer to undo. The other cells are filled at
random from the list's letters, and each stray that results loses one filler cell. That cell gets a letter
through which no word at all can be read, so mending one stray never makes another and one pass is enough.
"""

import functools
import random
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from solvers.letters import cells_of
from solvers.rude import filler_block_list, offensive_words
from solvers.wordsearch.board import Board
from solvers.wordsearch.puzzle import Spelling
from solvers.wordsearch.spotter import Spotter

_RANDOM_TRIES = 8
_LETTERS_TRIED = 40


class Draft:
    """A layout written out cell by cell."""

    def __init__(self, board: Board, listed: Spotter, message: Spelling, *, rtl: bool) -> None:
        self._stride = board.stride
        self._listed = listed
        self.letters = [""] * (board.stride**2 + 1)
        self._folded = self.letters.copy()
        self._owners: defaultdict[int, list[Spelling]] = defaultdict(list)
        for word, spot in board.spots.items():
            for letter, position in zip(word, spot.positions(), strict=True):
                self._write(position, letter)
                self._owners[position].append(word)
        leftover = [position for position in board.positions if not self.letters[position]]
        if rtl:
            leftover.sort(key=lambda position: (position // board.stride, -position))
        self.message_positions, self._blanks = leftover[: len(message)], leftover[len(message) :]
        for letter, position in zip(message, self.message_positions, strict=True):
            self._write(position, letter)

    def second_copies(self) -> list[list[Spelling]]:
        """For each stray listed word, the placed words that take part: none if the message alone spells it."""
        return [self._culprits(run) for run in self._strays(self._listed, self.letters)]

    def rude_crossings(self) -> list[list[Spelling]]:
        """The same for offensive words. The message is the host's own, and may say what it likes."""
        return [words for run in self._strays(_offensive(), self._folded) if (words := self._culprits(run))]

    def fill(self, pool: Sequence[str], rng: random.Random) -> bool:
        """Fills the blanks from `pool`. False if some cell spells something whichever letter it gets."""
        for position, letter in zip(self._blanks, rng.choices(pool, k=len(self._blanks)), strict=True):
            self._write(position, letter)
        blanks, mended = set(self._blanks), set[int]()
        alphabet = tuple(dict.fromkeys(pool))
        for run in [*self._strays(self._listed, self.letters), *self._strays(_blocked(), self._folded)]:
            filler = [position for position in run if position in blanks]
            if not filler or not mended.isdisjoint(filler):
                continue
            rng.shuffle(filler)
            for position, letter in _replacements(filler, pool, alphabet, rng):
                if self._write_if_harmless(position, letter):
                    mended.add(position)
                    break
            else:
                return False
        return True

    def _write(self, position: int, letter: str) -> None:
        self.letters[position] = letter
        self._folded[position] = _fold(letter)

    def _write_if_harmless(self, position: int, letter: str) -> bool:
        was = self.letters[position]
        self._write(position, letter)
        views = (self._listed, self.letters), (_blocked(), self._folded)
        if any(spotter.is_sighted_at(letters, self._stride, position) for spotter, letters in views):
            self._write(position, was)
            return False
        return True

    def _strays(self, spotter: Spotter, letters: Sequence[str]) -> Iterator[range]:
        for run in spotter.sightings(letters, self._stride):
            # A straight run whose two ends are in one word lies wholly inside it.
            if not any(word in self._owners[run[-1]] for word in self._owners[run[0]]):
                yield run

    def _culprits(self, run: range) -> list[Spelling]:
        return [word for position in run for word in self._owners[position]]


def _replacements(
    positions: list[int], pool: Sequence[str], alphabet: Spelling, rng: random.Random
) -> Iterator[tuple[int, str]]:
    """What to try, best first: letters as frequent as in the list, any of the list's, then its script's."""
    for _ in range(_RANDOM_TRIES):
        yield rng.choice(positions), rng.choice(pool)
    for letters in (alphabet, _spare_letters(alphabet)):
        for letter in rng.sample(letters, min(len(letters), _LETTERS_TRIED)):
            yield from ((position, letter) for position in positions)


@functools.lru_cache(maxsize=8)
def _spare_letters(alphabet: Spelling) -> Spelling:
    """Unlisted letters of the same script, for lists such as `ab, ba` whose own letters always spell a word."""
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
def _blocked() -> Spotter:
    return Spotter(filler_block_list())


@functools.cache
def _offensive() -> Spotter:
    return Spotter(map(tuple, offensive_words()))
