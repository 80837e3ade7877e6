"""HTTP: static files without Django, and everything else through Django in a single hop to a thread.

Django's own ASGI handler hops to a new thread and back around each middleware, and opens a new database
connection for each request. That was most of the cost of taking a seat.
"""

import contextvars
from typing import Any

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase
from servestatic import ServeStaticASGI

from games.web.threads import Threads
from games.web.turnstile import AT_ONCE, Turnstile

# Few run at once, thanks to the turnstile. The rest are for requests that wait on a worker process.
MAX_THREADS = 256


class PooledHandler(ASGIHandler):
    """Every middleware must be able to run synchronously."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = Threads("request", kept=2 * AT_ONCE, max_threads=MAX_THREADS)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Without a thread of the request's own, so a streamed response must come from an async iterator."""
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await self._threads.call(contextvars.copy_context().run, self.get_response, request)


def http_application() -> Any:
    django.setup(set_prefix=False)
    application = ServeStaticASGI(
        Turnstile(PooledHandler()),
        autorefresh=settings.DEBUG,
        max_age=0,  # Browsers ask whether a file has changed, so an upgrade never mixes old scripts with new.
        add_headers_function=lambda headers, *_: headers.add_header("X-Content-Type-Options", "nosniff"),
    )
    # From where they lie, so that there is no collectstatic step.
    for finder in finders.get_finders():
        for storage in getattr(finder, "storages", {}).values():
            application.add_files(storage.location, prefix=settings.STATIC_URL)
    return application
