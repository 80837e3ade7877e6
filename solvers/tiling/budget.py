"""The limits on one solve. The engines call `check` every few milliseconds."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

DEFAULT_MEGABYTES = 512
RESERVED_BYTES = 80 << 20
"""What the interpreter, the allocator's slack and the listed tilings take from the memory limit."""

Why = Literal["time", "memory", "cancelled"]


class Stopped(Exception):
    """The solve was cancelled, or ran out of time or memory."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


@dataclass(slots=True)
class Budget:
    seconds: float = math.inf
    megabytes: float = DEFAULT_MEGABYTES
    cancelled: Callable[[], bool] = lambda: False
    on_check: Callable[[], None] = lambda: None
    share_done: float = 0.0
    """A rough figure from 0 to 1, kept by the engine at work."""
    started: float = field(default_factory=time.monotonic)

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.started

    @property
    def bytes(self) -> float:
        """What the engines' own tables may take."""
        limit = self.megabytes * (1 << 20)
        return max(limit - RESERVED_BYTES, limit / 4)

    def check(self) -> None:
        self.on_check()
        if self.cancelled():
            raise Stopped("cancelled")
        if self.elapsed > self.seconds:
            raise Stopped("time")
