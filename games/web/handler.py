"""Django's ASGI handler, with each request run in one hop to a thread that is kept.

The stock one starts a thread for each request and hops to and fro, which was a quarter of a join's cost.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries

# Started only as needed. The turnstile lets a few run; the rest are waiting for a worker or a lock.
MAX_THREADS = 2000


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        # These would cost a hop of their own. `database_sync_to_async` closes old connections itself.
        request_started.disconnect(close_old_connections)
        request_started.disconnect(reset_queries)
        self.load_middleware(is_async=False)
        self.get_response_async = database_sync_to_async(  # type: ignore[method-assign]
            self.get_response, thread_sensitive=False, executor=ThreadPoolExecutor(MAX_THREADS, "request")
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)
