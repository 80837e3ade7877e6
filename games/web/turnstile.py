"""Lets HTTP requests in a few at a time.

Django gives each request a thread. When five hundred people open one link, that many threads would fight each
other for the interpreter and the database, and hold up every room's moves. Queued here, they cost nothing.
"""

import asyncio
import contextvars
import functools
from collections.abc import Awaitable, Callable
from typing import Any

from django.db import connections

AT_ONCE = 4
# In case a request waits on something without having said so.
MAX_TURN_SECONDS = 5

_end_turn: contextvars.ContextVar[Callable[[], object]] = contextvars.ContextVar("end_turn")


def release_turn() -> None:
    """For a thread that is about to wait: gives up its request's turn, and its pooled database connection."""
    for connection in connections.all(initialized_only=True):
        if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
            connection.close()
    if end_turn := _end_turn.get(None):
        end_turn()


class Turnstile:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self._application = application
        self._turns = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self._turns.acquire()
        release_once = functools.cache(self._turns.release)
        loop = asyncio.get_running_loop()
        _end_turn.set(lambda: loop.call_soon_threadsafe(release_once))
        timer = loop.call_later(MAX_TURN_SECONDS, release_once)

        async def answer(message: Any) -> None:
            release_once()  # A streamed answer may go on for long.
            await send(message)

        try:
            await self._application(scope, receive, answer)
        finally:
            timer.cancel()
            release_once()
