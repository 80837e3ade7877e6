"""The site's half of each game: a folder with the game's name, whose `mode.py` defines its `SITE_MODE`."""

import importlib
from typing import Any

from games.modes.base import SiteMode
from solvers.modes import get_mode


def get_site_mode(name: str) -> SiteMode[Any]:
    site_mode: SiteMode[Any] = importlib.import_module(f"{__name__}.{get_mode(name).name}.mode").SITE_MODE
    return site_mode
