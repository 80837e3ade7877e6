"""The writer: one thread that commits the event loop's changes to rooms, in batches."""

import asyncio
import contextlib
import functools
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django import db

from games.rooms.locking import RoomLocked

T = TypeVar("T")
MAX_BATCH = 64
UNAVAILABLE = (db.OperationalError, db.InterfaceError)


@dataclass(slots=True)
class _Write:
    room_id: int
    call: Callable[[], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    """Runs whatever is waiting in one transaction, so that a burst of moves shares one flush to disk."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: queue.SimpleQueue[_Write] = queue.SimpleQueue()
        self._loop_callbacks: list[Callable[[], None]] = []
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, service: Callable[..., T], /, *, room_id: int, **kwargs: Any) -> asyncio.Future[T]:
        """Settles after the commit. The service must be atomic, and lock no room but this one."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._waiting.put(_Write(room_id, functools.partial(service, room_id=room_id, **kwargs), future))
        return future

    async def flush(self) -> None:
        """Waits until everything submitted so far is committed: a batch is answered only as a whole."""
        future = self._loop.create_future()
        self._waiting.put(_Write(0, lambda: None, future))
        await future

    def call_on_loop(self, callback: Callable[[], None]) -> None:
        """From any thread. The writer's own calls go with its answers, so a batch wakes the loop once."""
        if threading.current_thread() is self._thread:
            self._loop_callbacks.append(callback)
        else:
            self._wake(callback)

    def _wake(self, callback: Callable[..., None], *args: object) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed: the process is exiting.
            self._loop.call_soon_threadsafe(callback, *args)

    def _run(self) -> None:
        while True:
            batch = [self._waiting.get()]
            while len(batch) < MAX_BATCH and not self._waiting.empty():
                batch.append(self._waiting.get())
            # Every process locks rooms in the same order, so none can deadlock with another.
            batch.sort(key=lambda write: write.room_id)
            _commit(batch)
            callbacks, self._loop_callbacks = self._loop_callbacks, []
            self._wake(_settle, batch, callbacks)


def _commit(batch: list[_Write]) -> None:
    try:
        # Inside this transaction, each service's own becomes a savepoint.
        with db.transaction.atomic() if len(batch) > 1 else contextlib.nullcontext():
            for write in batch:
                try:
                    write.result = write.call()
                except RoomLocked as error:
                    write.error = error
                except UNAVAILABLE:
                    raise
                except Exception as error:
                    write.error = error
    except Exception as error:
        for write in batch:
            write.error = error
        with contextlib.suppress(db.Error):
            db.connection.close()


def _settle(batch: list[_Write], callbacks: list[Callable[[], None]]) -> None:
    for write in batch:
        if write.future.cancelled():
            continue
        if write.error:
            write.future.set_exception(write.error)
        else:
            write.future.set_result(write.result)
    for callback in callbacks:
        callback()
