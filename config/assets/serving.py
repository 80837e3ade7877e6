"""Answers for /static/v/VERSION/PATH from memory: linked, compressed, and to be kept for good."""

import functools
import gzip
from typing import Any

from django.conf import settings
from servestatic.media_types import MediaTypes

from config.assets.linking import link
from config.assets.storage import snapshot
from config.server.proxies import Application, Scope

Answer = tuple[int, dict[str, str], bytes]


def with_versioned_files(application: Application) -> Application:
    prefix = f"{settings.STATIC_URL}v/"
    snapshot()

    async def serve(scope: Scope, receive: Any, send: Any) -> None:
        if not scope["path"].startswith(prefix) or scope["method"] not in ("GET", "HEAD"):
            await application(scope, receive, send)
            return
        version, _, path = scope["path"].removeprefix(prefix).partition("/")
        takes_gzip = b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"")
        status, headers, body = _answer(version, path, takes_gzip)
        headers = headers | {"content-length": str(len(body)), "x-content-type-options": "nosniff"}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": body if scope["method"] == "GET" else b""})

    return serve


def _answer(version: str, path: str, takes_gzip: bool) -> Answer:
    refusal = {"content-type": "text/plain", "cache-control": "no-store"}
    if version != snapshot().version:  # On this, js/modes/load.js reloads the page.
        return 410, refusal, b"This file is of another version of the site. Reload the page.\n"
    if path not in snapshot().files:
        return 404, refusal, b"There is no such file.\n"
    return _file(path, takes_gzip)


@functools.cache
def _file(path: str, takes_gzip: bool) -> Answer:
    body = link(path, snapshot().files)
    headers = {
        "content-type": f"{MediaTypes().get_type(path)}; charset=utf-8",
        "cache-control": "public, max-age=31536000, immutable",
        "vary": "Accept-Encoding",
    }
    if takes_gzip:
        return 200, headers | {"content-encoding": "gzip"}, gzip.compress(body, mtime=0)
    return 200, headers, body
