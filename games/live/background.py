"""Work on the event loop that nobody waits for. If it fails, the next poll makes up for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from games.live.writer import UNAVAILABLE
from solvers.errors import InputError

logger = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()  # The loop keeps only weak references.
        self._waiting: set[tuple[Any, ...]] = set()

    def start(self, work: Awaitable[object]) -> asyncio.Task[None]:
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        async def repeat() -> None:
            while True:
                await _logged(work())
                await asyncio.sleep(seconds)

        return self.start(repeat())

    def once_after(self, seconds: float, work: Callable[..., Awaitable[None]], *args: object) -> None:
        """Does the work once, for however many such calls come before then."""
        key = (work, *args)

        async def later() -> None:
            await asyncio.sleep(seconds)
            self._waiting.remove(key)
            await work(*args)

        if key not in self._waiting:
            self._waiting.add(key)
            self.start(later())


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except InputError:
        pass  # The room has gone.
    except UNAVAILABLE as error:
        logger.warning("The database is unavailable: %s", error)
    except Exception:
        logger.exception("Background work failed")
