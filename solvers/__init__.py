"""Grid-puzzle algorithms in pure Python. The names here are the public ones; see docs/reference.md."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solvers.boggle import find_words as find_words
    from solvers.boggle import word_score as word_score
    from solvers.errors import InputError as InputError
    from solvers.flames import play_flames as play_flames
    from solvers.lexicon import Lexicon as Lexicon
    from solvers.lexicon import english as english
    from solvers.tiling import Stopped as Stopped
    from solvers.tiling import read_puzzle as read_puzzle
    from solvers.tiling import solve as solve
    from solvers.tiling import tilings as tilings
    from solvers.verify import trace_word as trace_word
    from solvers.wordsearch import generate as generate

# Each is imported on first use, so that one command does not wait for every solver to load.
_HOMES = {
    "InputError": "errors",
    "Lexicon": "lexicon",
    "Stopped": "tiling",
    "english": "lexicon",
    "find_words": "boggle",
    "generate": "wordsearch",
    "play_flames": "flames",
    "read_puzzle": "tiling",
    "solve": "tiling",
    "tilings": "tiling",
    "trace_word": "verify",
    "word_score": "boggle",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
