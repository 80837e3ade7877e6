"""Counts of recent events by key, shared between processes through Redis when there is one.

A key's window opens with its first event and lasts a fixed time. Each process counts for itself, hands what
it has counted to Redis and takes back everyone's total. While Redis is away it just goes on counting alone,
so a limit is then one for each process: looser, but never absent and never an error.
"""

import logging
import threading
import time
from dataclasses import dataclass
from typing import Any

logger = logging.getLogger(__name__)

SHARE_SECONDS = 0.25
REDIS_TIMEOUT = 1.0
RETRY_SECONDS = 2.0
SWEEP_SECONDS = 10.0
PREFIX = "gridrace:count:"


@dataclass(slots=True)
class Window:
    seconds: int
    ends: float
    count: int = 0
    unshared: int = 0


def connect(url: str) -> Any:
    """A Redis client that gives up quickly."""
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    # One retry replaces a connection that died with an earlier Redis.
    return Redis.from_url(
        url, socket_timeout=REDIS_TIMEOUT, socket_connect_timeout=REDIS_TIMEOUT, retry=Retry(NoBackoff(), 1)
    )


class Counters:
    def __init__(self, redis_url: str = "") -> None:
        self._windows: dict[str, Window] = {}
        self._waiting: dict[str, Window] = {}
        self._lock = threading.Lock()
        self._sweep_at = self._retry_at = 0.0
        self._redis = connect(redis_url) if redis_url else None
        if self._redis:
            threading.Thread(target=self._keep_sharing, name="counters", daemon=True).start()

    def add(self, key: str, seconds: int) -> int:
        """Counts an event and returns the window's total over all processes. It may wait for Redis."""
        with self._lock:
            window = self._count(key, seconds)
            own_total = window.count
        return self._share({key: window}).get(key, own_total)

    def add_nowait(self, key: str, seconds: int) -> int:
        """For the event loop. Other processes' events reach the total a moment late."""
        with self._lock:
            window = self._count(key, seconds)
            if self._redis:
                self._waiting[key] = window
            return window.count

    def forget(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)
        self._ask([("DEL", PREFIX + key)])

    def _count(self, key: str, seconds: int) -> Window:
        now = time.monotonic()
        if now >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            self._windows = {name: window for name, window in self._windows.items() if window.ends > now}
        window = self._windows.get(key)
        if window is None or window.ends <= now:
            window = self._windows[key] = Window(seconds, now + seconds)
        window.count += 1
        window.unshared += 1
        return window

    def _keep_sharing(self) -> None:
        while True:
            time.sleep(SHARE_SECONDS)
            with self._lock:
                waiting, self._waiting = self._waiting, {}
            self._share(waiting)

    def _share(self, windows: dict[str, Window]) -> dict[str, int]:
        """Everyone's totals; none if Redis did not answer."""
        commands: list[tuple[Any, ...]] = []
        with self._lock:
            for key, window in windows.items():
                name = PREFIX + key
                commands += [("SET", name, 0, "NX", "EX", window.seconds), ("INCRBY", name, window.unshared)]
                commands.append(("PTTL", name))
                window.unshared = 0
        replies = self._ask(commands)
        totals = {}
        with self._lock:
            for key, total, left_ms in zip(windows, replies[1::3], replies[2::3], strict=False):
                window, totals[key] = windows[key], total
                window.count, window.ends = total + window.unshared, time.monotonic() + left_ms / 1000
        return totals

    def _ask(self, commands: list[tuple[Any, ...]]) -> list[Any]:
        if not commands or not self._redis or time.monotonic() < self._retry_at:
            return []
        from redis import RedisError

        pipeline = self._redis.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        try:
            return list(pipeline.execute())
        except (RedisError, OSError) as error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            logger.warning("Redis is unavailable, so limits are counted by each process alone: %s", error)
            return []
