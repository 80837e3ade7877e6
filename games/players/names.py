"""Players' names: cleaned, told apart, or dealt."""

import functools
import itertools
import random
import unicodedata
from collections.abc import Collection

from games.models import NAME_LENGTH
from solvers.errors import InputError
from solvers.folding import fold
from solvers.rude import is_rude_name

ADJECTIVES = """
    Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Fancy Gentle Golden Happy Jolly Keen Lively
    Lucky Mellow Merry Mighty Nimble Noble Plucky Proud Quick Quiet Rapid Silver Snowy Sunny Swift Witty
""".split()
ANIMALS = """
    Alpaca Badger Bison Crane Dolphin Eagle Falcon Ferret Finch Gecko Heron Ibex Jaguar Koala Lemur Llama
    Lynx Marten Moose Newt Ocelot Otter Owl Panda Penguin Puffin Quokka Robin Seal Tiger Toucan Wombat
""".split()
# Invisible, but part of how Persian, Indic scripts and emoji are spelled.
JOINERS = "\u200c\u200d"
# Letters and symbols by category, but drawn as nothing.
BLANKS = "\u115f\u1160\u3164\uffa0\u2800"

_likeness = functools.lru_cache(maxsize=4096)(fold)


def clean_name(typed: str) -> str:
    name = tidy_name(typed)
    if is_rude_name(name):
        raise InputError("That name cannot be shown to everyone here. Please choose another.")
    return name


def tidy_name(typed: str, *, limit: int = NAME_LENGTH) -> str:
    """For a name that a teacher vouches for: some real names are rude words in another language."""
    too_long = InputError(f"A name can have at most {limit} characters.")
    if len(typed) > 10 * limit:
        raise too_long
    visible = "".join(char for char in typed if char.isspace() or not _is_invisible(char))
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise InputError("Type a name, so that the others know who you are.")
    if len(name) > limit:
        raise too_long
    return name


def _is_invisible(char: str) -> bool:
    return char in BLANKS or (unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in JOINERS)


def distinct_name(name: str, taken: Collection[str]) -> str:
    """The name, numbered if someone has it already."""
    used = {_likeness(other) for other in taken}
    numbered = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(candidate for candidate in numbered if _likeness(candidate) not in used)


def dealt_name(taken: Collection[str]) -> str:
    for _ in range(20):
        name = f"{random.choice(ADJECTIVES)} {random.choice(ANIMALS)}"
        if name not in taken:
            break
    return distinct_name(name, taken)
