"""A cache for finished rounds: their moves never change, and a whole room asks for them at once."""

import functools
import threading
from collections.abc import Callable, Hashable
from datetime import datetime
from typing import Concatenate, ParamSpec, TypeVar

from games.models import Round
from games.web import turnstile

P = ParamSpec("P")
T = TypeVar("T")
ROUNDS_KEPT = 4


def cache_per_round(read: Callable[Concatenate[Round, P], T]) -> Callable[Concatenate[Round, P], T]:
    """Keeps the latest few answers. Pass whatever else they depend on, such as names, as arguments."""

    @functools.lru_cache(maxsize=ROUNDS_KEPT)
    def entry(round_id: int, finished_at: datetime, *args: Hashable) -> tuple[threading.Lock, list[T]]:
        """The time is in the key because an id can come again after a restore."""
        return threading.Lock(), []

    def shared(round_: Round, /, *args: P.args, **kwargs: P.kwargs) -> T:
        assert round_.finished_at
        lock, answer = entry(round_.pk, round_.finished_at, *args, *kwargs.items())
        with turnstile.holding(lock):
            if not answer:
                answer.append(read(round_, *args, **kwargs))
            return answer[0]

    return functools.wraps(read)(shared)
