"""Choosing the size of a word search, and saying why when there is none."""

import bisect
import math
import random
import secrets
import time
from collections.abc import Sequence

from solvers.errors import InputError
from solvers.letters import is_rtl
from solvers.wordsearch.attempt import Attempt
from solvers.wordsearch.brief import Brief, quoted, spell_entries, spell_message
from solvers.wordsearch.directions import steps_for
from solvers.wordsearch.puzzle import MAX_SEED, MAX_SIZE, Entry, WordSearch
from solvers.wordsearch.shapes import read_shape

_COMFORTABLE_DENSITY = 0.65
_LEAST_CHOSEN_SIZE = 8
_SMALLEST_SECONDS = 2.0
# A last resort. What normally ends a search is a count of work, which a busy machine does not change.
_PATIENCE_SECONDS = 15.0
_WORK_AT_A_GIVEN_SIZE = 20_000


def generate(
    words: Sequence[str | Entry],
    *,
    size: int | None = None,
    smallest: bool = False,
    seconds: float | None = None,
    seed: int | None = None,
    sample: int | None = None,
    difficulty: str = "hard",
    directions: str | Sequence[str] | None = None,
    shape: str = "square",
    message: str = "",
    language: str = "",
    fold: bool = False,
) -> WordSearch:
    """A grid that holds every word exactly once. Raises InputError, with the reason, if it finds none.

    Without a `size` it picks a comfortable one, or with `smallest` the least it can reach in `seconds`.
    With a `size`, `seconds` is how long to keep trying. `directions` (`e,se,s`) overrule `difficulty`.
    `sample` uses only so many of the words, drawn by the seed.
    """
    _check_numbers(size, smallest, seconds, seed)
    seed = new_seed() if seed is None else seed
    entries = spell_entries(_sample(words, sample, seed), language=language, fold=fold)
    rtl = is_rtl(map("".join, entries))
    message = message.strip()
    message_cells = spell_message(message, language=language, fold=fold)
    steps = steps_for(directions, difficulty, rtl=rtl)
    brief = Brief(entries, steps, read_shape(shape), rtl, message, message_cells)
    if size is not None:
        return _at_size(brief, size, seed, seconds)
    deadline = time.monotonic() + (seconds or _SMALLEST_SECONDS)
    puzzle = _growing(brief, _comfortable_size(brief), seed)
    if puzzle is None:
        raise InputError(
            f"{_what(brief)} do not fit even the largest grid, {MAX_SIZE}×{MAX_SIZE}. {_remedy(brief)}"
        )
    return _shrinking(brief, puzzle, deadline) if smallest else puzzle


def new_seed() -> int:
    return secrets.randbelow(10**9)


def _sample(words: Sequence[str | Entry], count: int | None, seed: int) -> Sequence[str | Entry]:
    if count is None or count >= len(words):
        return words
    if count < 1:
        raise InputError("A sample must have at least one word.")
    return [words[index] for index in sorted(random.Random(seed).sample(range(len(words)), count))]


def _check_numbers(size: int | None, smallest: bool, seconds: float | None, seed: int | None) -> None:
    if size is not None and smallest:
        raise InputError("Ask for a size or for the smallest grid, not both.")
    if size is not None and not 2 <= size <= MAX_SIZE:
        raise InputError(f"The size must be from 2 to {MAX_SIZE}.")
    if seconds is not None and not 0 < seconds < math.inf:
        raise InputError("The number of seconds must be more than 0.")
    if seed is not None and abs(seed) > MAX_SEED:
        raise InputError(f"The seed must be a whole number from -{MAX_SEED} to {MAX_SEED}.")


def _at_size(brief: Brief, size: int, seed: int, seconds: float | None) -> WordSearch:
    attempt = Attempt(brief, size, seed)
    work = math.inf if seconds else min(_WORK_AT_A_GIVEN_SIZE, 1000 * len(brief.entries))
    if puzzle := attempt.run(work=work, deadline=time.monotonic() + (seconds or _PATIENCE_SECONDS)):
        return puzzle
    grid = f"a grid of {size}×{size}"
    if attempt.too_long:
        word = max(attempt.too_long, key=len)
        problem = f"{quoted(brief.entries[word].text)} has {len(word)} letters, too many for {grid}."
    elif attempt.unplaced:
        others = f" and {len(attempt.unplaced) - 1} more" if len(attempt.unplaced) > 1 else ""
        problem = (
            f"No room was found for {quoted(brief.entries[attempt.unplaced[0]].text)}{others} in {grid}."
        )
    else:
        problem = f"{_what(brief)} do not fit {grid} with each word appearing only once."
    snug = max(size + 1, len(brief.longest), _size_for(brief, len(brief.letters)))
    larger = _growing(brief, snug, seed) if size < MAX_SIZE else None
    raise InputError(f"{problem} {f'Size {larger.size} works.' if larger else _remedy(brief)}")


def _growing(brief: Brief, size: int, seed: int) -> WordSearch | None:
    """The first puzzle that comes easily, from `size` upwards."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        puzzle = Attempt(brief, size, seed).run(work=400 + 30 * len(brief.entries), deadline=deadline)
        if puzzle or size == MAX_SIZE or time.monotonic() > deadline:
            return puzzle
        size = min(MAX_SIZE, size + 1 + size // 16)


def _shrinking(brief: Brief, best: WordSearch, deadline: float) -> WordSearch:
    least = max(len(brief.longest), brief.shape.least_size)
    # With a cell for every letter the words nearly always fit at once, so the sizes above that are skipped.
    shortcut = max(least, _size_for(brief, len(brief.letters)))
    if shortcut < best.size:
        best = (
            Attempt(brief, shortcut, best.seed).run(work=10 * len(brief.entries), deadline=deadline) or best
        )
    while best.size > least and time.monotonic() < deadline:
        smaller = Attempt(brief, best.size - 1, best.seed).run(work=math.inf, deadline=deadline)
        if smaller is None:
            break
        best = smaller
    return best


def _comfortable_size(brief: Brief) -> int:
    if brief.shape.is_drawn:
        return brief.shape.least_size
    roomy = _size_for(brief, len(brief.letters) / _COMFORTABLE_DENSITY)
    return max(roomy, len(brief.longest), _LEAST_CHOSEN_SIZE)


def _size_for(brief: Brief, cells: float) -> int:
    """The least size at which the shape has this many cells, or the largest size."""
    sizes = range(brief.shape.least_size, MAX_SIZE)
    return sizes.start + bisect.bisect_left(sizes, cells, key=lambda size: len(brief.shape.cells(size)))


def _what(brief: Brief) -> str:
    return "The words and the hidden message" if brief.message else "The words"


def _remedy(brief: Brief) -> str:
    if brief.message:
        return "Use fewer or shorter words, or a shorter message that holds none of them."
    return "Use fewer or shorter words."
