"""The registry of games: every module here but `base` defines one, as `MODE`."""

import functools
import importlib
import pkgutil
from typing import Any

from solvers.errors import InputError
from solvers.modes.base import Mode

AnyMode = Mode[Any, Any]
DEFAULT_MODE = "search"


@functools.cache
def all_modes() -> dict[str, AnyMode]:
    """The default game first, then the others by name."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name != "base"]
    names.sort(key=lambda name: name != DEFAULT_MODE)
    return {name: importlib.import_module(f"{__name__}.{name}").MODE for name in names}


def get_mode(name: str) -> AnyMode:
    modes = all_modes()
    if name not in modes:
        raise InputError(f"There is no game called “{name[:40]}”. Choose from: {', '.join(modes)}.")
    return modes[name]
