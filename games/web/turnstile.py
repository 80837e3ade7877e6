"""Lets HTTP requests in a few at a time.

Django gives each request a thread. When five hundred people open one link, that many threads would fight each
other for the interpreter and the database, and hold up every room's moves. Queued here, they cost nothing.
"""

import asyncio
import contextlib
import contextvars
import threading
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from django.db import connections

AT_ONCE = 4
# In case a request waits on something without having said so.
MAX_TURN_SECONDS = 5
# A lock that comes free this soon is not worth a place at the back of the queue.
SHORT_WAIT_SECONDS = 0.02


class _Turn:
    """One request's. Its methods run on the event loop."""

    def __init__(self, turns: asyncio.Semaphore) -> None:
        self.loop = asyncio.get_running_loop()
        self._turns = turns
        self._timer: asyncio.TimerHandle | None = None
        self._finished = False

    async def take(self) -> None:
        await self._turns.acquire()
        self.release()
        self._timer = self.loop.call_later(MAX_TURN_SECONDS, self.release)
        if self._finished:  # The client has gone, though its thread runs on.
            self.release()

    def release(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._turns.release()

    def finish(self) -> None:
        self._finished = True
        self.release()


_turn: contextvars.ContextVar[_Turn] = contextvars.ContextVar("turn")


def release_turn() -> None:
    """For a thread that is about to wait: gives up its request's turn, and its pooled database connection."""
    for connection in connections.all(initialized_only=True):
        if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
            connection.close()
    if turn := _turn.get(None):
        turn.loop.call_soon_threadsafe(turn.release)


@contextlib.contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """`with lock`, for a lock that may be held for long. Use it outside any transaction.

    A request that must wait makes way for others. Afterwards it queues again, so that all who waited do not
    rush on together.
    """
    if waited := not lock.acquire(timeout=SHORT_WAIT_SECONDS):
        release_turn()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
    if waited and (turn := _turn.get(None)):
        release_turn()  # Those who have turns may need the connection.
        asyncio.run_coroutine_threadsafe(turn.take(), turn.loop).result()


class Turnstile:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self._application = application
        self._turns = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        _turn.set(turn := _Turn(self._turns))
        await turn.take()

        async def answer(message: Any) -> None:
            turn.release()  # A streamed answer may go on for long.
            await send(message)

        try:
            await self._application(scope, receive, answer)
        finally:
            turn.finish()
