"""A cache for finished rounds: their moves never change, and a whole room asks for them at once."""

import functools
import threading
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from games.models import Round

T = TypeVar("T")
ROUNDS_KEPT = 4


def cache_per_round(read: Callable[[Round], T]) -> Callable[[Round], T]:
    """Keeps the latest few answers, which must hold no name: names can still change or be deleted."""
    lock = threading.Lock()

    @functools.lru_cache(maxsize=ROUNDS_KEPT)
    def cached(round_: Round, finished_at: datetime) -> T:
        """The time is in the key because an id can come again after a restore."""
        return read(round_)

    @functools.wraps(read)
    def shared(round_: Round) -> T:
        assert round_.finished_at
        with lock:
            return cached(round_, round_.finished_at)

    return shared
