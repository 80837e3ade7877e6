"""The list of games. Each has a module of its name here, which defines its `MODE`."""

import functools
import importlib
from typing import Any

from solvers.errors import InputError
from solvers.modes.base import Mode

AnyMode = Mode[Any, Any]
MODE_NAMES = ["search", "hunt", "tiles"]
DEFAULT_MODE = "search"


@functools.cache
def all_modes() -> dict[str, AnyMode]:
    return {name: importlib.import_module(f"{__name__}.{name}").MODE for name in MODE_NAMES}


def get_mode(name: str) -> AnyMode:
    modes = all_modes()
    if name not in modes:
        raise InputError(f"There is no game called “{name[:40]}”. Choose from: {', '.join(modes)}.")
    return modes[name]
