"""Threads on which the event loop may use the database."""

import asyncio
import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django import db

T = TypeVar("T")


class Threads:
    """A few are kept, with their connections. A burst gets more, which end with their call."""

    def __init__(self, name: str, *, kept: int, max_threads: int) -> None:
        self._name = name
        self._kept = ThreadPoolExecutor(kept, name)
        self._idle = kept
        self._places = asyncio.Semaphore(max_threads)

    async def call(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
        work = functools.partial(function, *args, **kwargs)
        run = asyncio.get_running_loop().run_in_executor
        async with self._places:
            if self._idle:
                self._idle -= 1
                # Closing old connections gives a pooled one back, and drops a broken one.
                done = run(self._kept, _then, work, db.close_old_connections)
                done.add_done_callback(self._free)
                return await asyncio.shield(done)  # Even if its caller gives up, the thread is still busy.
            extra = ThreadPoolExecutor(1, self._name)
            done = run(extra, _then, work, db.connections.close_all)
            extra.shutdown(wait=False)
            return await done

    def _free(self, done: asyncio.Future[Any]) -> None:
        self._idle += 1


def _then(work: Callable[[], T], tidy: Callable[[], None]) -> T:
    try:
        return work()
    finally:
        tidy()
