"""A cache for finished rounds: their moves never change, and a whole room asks for them at once."""

import functools
import threading
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from games.models import Round
from games.web import turnstile

T = TypeVar("T")
ROUNDS_KEPT = 4


def cache_per_round(read: Callable[[Round], T]) -> Callable[[Round], T]:
    """Keeps the latest few answers, which must hold no name: names can still change or be deleted."""

    @functools.lru_cache(maxsize=ROUNDS_KEPT)
    def entry(round_: Round, finished_at: datetime) -> tuple[threading.Lock, Callable[[], T]]:
        """The time is in the key because an id can come again after a restore."""
        return threading.Lock(), functools.cache(lambda: read(round_))

    @functools.wraps(read)
    def shared(round_: Round) -> T:
        assert round_.finished_at
        lock, answer = entry(round_, round_.finished_at)
        with turnstile.holding(lock):
            return answer()

    return shared
