"""The site's half of each game: a folder with the game's name, whose `mode.py` defines its `SITE_MODE`."""

import importlib
from typing import Any

from games.modes.base import SiteMode
from solvers.modes import AnyMode, all_modes, get_mode
from solvers.modes.word_lists import WordListOptions


def get_site_mode(name: str) -> SiteMode[Any]:
    site_mode: SiteMode[Any] = importlib.import_module(f"{__name__}.{get_mode(name).name}.mode").SITE_MODE
    return site_mode


def word_list_modes() -> dict[str, AnyMode]:
    """The games that take a word list."""
    return {name: mode for name, mode in all_modes().items() if issubclass(mode.options, WordListOptions)}


def printing_modes() -> list[str]:
    return [name for name in all_modes() if get_site_mode(name).worksheet]
