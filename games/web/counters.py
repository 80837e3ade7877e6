"""Rate counts in the storages of `limits`: Redis for all processes, and memory for this one.

While Redis is down each process counts alone, so a limit is looser, but never absent and never an error.
"""

import itertools
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from limits import RateLimitItem
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage

logger = logging.getLogger(__name__)

REDIS_TIMEOUT = 1.0
RETRY_SECONDS = 2.0
SHARE_SECONDS = 0.25
SWEEP_EVERY = 40
BATCH_SIZE = 10


def connect(url: str) -> RedisStorage:
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    options: dict[str, Any] = {"socket_timeout": REDIS_TIMEOUT, "socket_connect_timeout": REDIS_TIMEOUT}
    options["retry"] = Retry(NoBackoff(), 1)  # Replaces a connection that died with an earlier Redis.
    return RedisStorage(url, key_prefix="gridrace:count", wrap_exceptions=True, **options)


class Counters:
    def __init__(self, redis_url: str) -> None:
        self.redis = connect(redis_url) if redis_url else None
        self._retry_at = 0.0
        self._batches: deque[tuple[str, RateLimitItem]] = deque(maxlen=1000)
        self.memory = MemoryStorage()
        # Unless its timer is alive, the storage starts a thread that scans every key, up to 100 times a
        # second. That costs 0.7 ms a move at 10,000 keys, so one lasting thread takes the timer's place.
        self.memory.timer.cancel()
        self.memory.timer = threading.Thread(target=self._share_and_sweep, daemon=True)  # type: ignore[assignment]
        self.memory.timer.start()

    def add(self, key: str, rate: RateLimitItem) -> int:
        """Counts a use and returns the total of all processes. It may wait for Redis."""
        total = self._ask(lambda redis: redis.incr(key, rate.get_expiry()))
        # Memory follows Redis, so that the count goes on from there in an outage.
        own = self.memory.incr(key, rate.get_expiry(), total - self.memory.get(key) if total else 1)
        return total or own

    def add_nowait(self, key: str, rate: RateLimitItem) -> int:
        """Counts in memory. Uses reach Redis in batches, since a call for each would slow every move."""
        if self.redis and self.memory.incr(f"nowait:{key}", rate.get_expiry()) % BATCH_SIZE == 0:
            self._batches.append((key, rate))
        return self.memory.incr(key, rate.get_expiry())

    def clear(self, key: str) -> None:
        self.memory.clear(key)
        self._ask(lambda redis: redis.clear(key))

    def _share(self, key: str, rate: RateLimitItem) -> None:
        if (self._ask(lambda redis: redis.incr(key, rate.get_expiry(), BATCH_SIZE)) or 0) > rate.amount:
            self.memory.incr(key, rate.get_expiry(), rate.amount)  # Uses up this process's allowance too.

    def _share_and_sweep(self) -> None:
        for turn in itertools.count(1):
            time.sleep(SHARE_SECONDS)
            for _ in range(len(self._batches)):
                self._share(*self._batches.popleft())
            if turn % SWEEP_EVERY == 0:
                for key in list(self.memory.expirations):
                    self.memory.get(key)  # Drops it if it has expired.

    def _ask(self, command: Callable[[RedisStorage], int | None]) -> int | None:
        if self.redis and time.monotonic() >= self._retry_at:
            try:
                return command(self.redis)
            except (StorageError, OSError) as error:
                self._retry_at = time.monotonic() + RETRY_SECONDS
                logger.warning("Redis is unavailable, so limits are counted by each process alone: %s", error)
        return None
