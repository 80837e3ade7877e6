"""Refuses a large request body. Twisted stores a whole one before Django sees any of it."""

import asyncio
import functools
import io
import json
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.template.loader import render_to_string

LINGER_SECONDS = 10


class LimitedRequest(WebRequest):  # type: ignore[misc]
    received = 0
    refused = False

    def __init__(self, *args: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")  # Daphne would take it from anyone.
        if (length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.requestHeaders.removeHeader(b"Expect")
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if not self.refused and self.received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.content.close()
            self._refuse()
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *args: bytes) -> None:
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(*args)

    def _refuse(self) -> None:
        """Answers at once, then discards what follows for a while: many clients read only after sending."""
        self.refused, self.content = True, io.BytesIO()
        self.transport.write(_too_large(for_api=self.channel._path.startswith(b"/api/")))
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.abortConnection)


@functools.cache
def _too_large(*, for_api: bool) -> bytes:
    megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 1024**2
    problem = {"detail": f"That is more than the {megabytes:g} MB that this site takes in one request."}
    body = (json.dumps(problem) if for_api else render_to_string("error.html", problem)).encode()
    kind = b"application/json" if for_api else b"text/html; charset=utf-8"
    head = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: %s\r\nContent-Length: %d"
    return head % (kind, len(body)) + b"\r\n\r\n" + body


class LimitedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = LimitedRequest
        return protocol
