"""From a word list to finished sheets in one call, for a worker process."""

import functools

from games.printing import Style, render
from solvers.modes.search import SearchMaterial, WordOptions, make_puzzle
from solvers.wordsearch.sets import different_puzzles


def make_sheets(
    options: WordOptions, material: SearchMaterial, style: Style, *, seed: int, count: int, kind: str
) -> bytes:
    puzzles = different_puzzles(functools.partial(make_puzzle, options, material), seed, count)
    return render(list(puzzles), style, kind)
