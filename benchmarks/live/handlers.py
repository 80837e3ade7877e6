"""The `gridrace` command with another way to serve HTTP: `python -m benchmarks.live.handlers NAME serve`."""

import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import connection

from config import cli
from config.server import handler


class PooledHandler(ASGIHandler):
    """Each request in one hop to a pooled thread, which keeps its SQLite connection."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.get_response_async = database_sync_to_async(
            self.get_response, thread_sensitive=False, executor=ThreadPoolExecutor(8)
        )
        if connection.vendor == "sqlite":
            connection.settings_dict["CONN_MAX_AGE"] = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)


if __name__ == "__main__":
    name = sys.argv.pop(1)
    if name == "stock":
        handler.Turnstile = lambda application: application
    elif name == "pooled":
        handler.get_asgi_application = PooledHandler
    cli.main()
