"""Each game in `solvers.modes` has a module of the same name here, which defines its `SITE_MODE`."""

import importlib
from typing import Any

from games.modes.base import SiteMode
from solvers.modes import get_mode


def get_site_mode(name: str) -> SiteMode[Any]:
    site_mode: SiteMode[Any] = importlib.import_module(f"{__name__}.{get_mode(name).name}").SITE_MODE
    return site_mode
