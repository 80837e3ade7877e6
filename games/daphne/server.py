"""Daphne, with a limit on request bodies, heartbeats spread over time, and an orderly stop.

Importing this chooses Twisted's reactor, so a process that will fork must not.
"""

import asyncio
import contextlib
import functools
import io
import json
import logging
import socket
from typing import Any

from daphne.server import Server, twisted_loop

# isort: split
from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.template.loader import render_to_string
from twisted.internet import defer, reactor

from config.server import cleanup, metrics
from games.live.runtime import get_runtime

logger = logging.getLogger(__name__)

HEARTBEAT_SWEEP_SECONDS = 10
HEARTBEAT_SLICES = 200
DRAIN_SECONDS = 5
LINGER_SECONDS = 10


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Twisted stores a whole body before Django sees any of it, so the limit has to be here."""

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
        twisted_loop.call_later(LINGER_SECONDS, self.transport.abortConnection)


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


class Daemon(Server):  # type: ignore[misc]
    def __init__(self, application: Any, listener: socket.socket) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            websocket_handshake_timeout=20,
            websocket_max_message_size=settings.MAX_FRAME_BYTES,
            websocket_max_frame_size=settings.MAX_FRAME_BYTES,
            ready_callable=self._ready,
        )
        self.endpoints: list[str] = []  # Daphne insists on one, but cannot adopt an IPv6 socket by itself.
        self._listener = listener

    def _ready(self) -> None:
        listener = self._listener
        self._port = reactor.adoptStreamPort(listener.fileno(), listener.family, LimitedFactory(self))
        listener.close()
        twisted_loop.call_soon(get_runtime)  # Rounds end on time even if no socket ever opens.
        self._duties = [
            twisted_loop.create_task(duty) for duty in (metrics.watch(), cleanup.clean_up_periodically())
        ]

    def timeout_checker(self) -> None:
        """Daphne pings every idle socket in one turn of the loop, which stalls it when they are thousands."""
        everyone = list(self.connections)
        for index in range(min(HEARTBEAT_SLICES, len(everyone))):
            delay = HEARTBEAT_SWEEP_SECONDS * index / HEARTBEAT_SLICES
            twisted_loop.call_later(delay, self._check, everyone[index::HEARTBEAT_SLICES])
        twisted_loop.call_later(HEARTBEAT_SWEEP_SECONDS, self.timeout_checker)

    def _check(self, protocols: list[Any]) -> None:
        for protocol in protocols:
            if protocol in self.connections:
                protocol.check_timeouts()

    def kill_all_applications(self) -> defer.Deferred[None]:
        """Daphne calls this on SIGTERM and SIGINT, and exits when it is done."""
        return defer.Deferred.fromFuture(twisted_loop.create_task(self._wind_down()))

    async def _wind_down(self) -> None:
        self._port.stopListening()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                await get_runtime().drain()
                while requests := self._running(WebRequest):
                    await asyncio.wait(requests)
        await asyncio.sleep(0.1)  # For the last replies to leave Twisted's buffers.
        for task in (left := [*self._running(object), *self._duties]):
            task.cancel()
        await asyncio.wait(left, timeout=1)

    def _running(self, kind: type) -> list[asyncio.Task[None]]:
        tasks = (
            details.get("application_instance")
            for protocol, details in self.connections.items()
            if isinstance(protocol, kind)
        )
        return [task for task in tasks if task and not task.done()]
