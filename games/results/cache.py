"""A finished round's moves never change, and its whole room asks for them in the same few seconds."""

import functools
import threading
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from games.models import Round

T = TypeVar("T")
ROUNDS_KEPT = 4


def once_per_round(read: Callable[[Round], T]) -> Callable[[Round], T]:
    """Keeps the latest few answers, which must hold no name: names can still change or be deleted."""
    one_at_a_time = threading.Lock()

    @functools.lru_cache(maxsize=ROUNDS_KEPT)
    def remembered(round_: Round, finished_at: datetime) -> T:
        """The time is in the key because an id can come again after a restore."""
        return read(round_)

    @functools.wraps(read)
    def shared(round_: Round) -> T:
        assert round_.finished_at
        with one_at_a_time:
            return remembered(round_, round_.finished_at)

    return shared
