"""Threads on which the event loop may use the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django import db

T = TypeVar("T")


class Threads(ThreadPoolExecutor):
    async def call(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
        def run() -> T:
            try:
                return function(*args, **kwargs)
            finally:
                db.close_old_connections()  # Gives a pooled connection back, and drops a broken one.

        return await asyncio.get_running_loop().run_in_executor(self, run)
