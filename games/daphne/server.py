"""Daphne on a socket that is already open, with heartbeats spread over time and an orderly stop."""

import asyncio
import contextlib
import socket
from collections.abc import Awaitable, Callable
from typing import Any

import daphne.server  # First: it chooses Twisted's reactor.
from django.conf import settings
from twisted.internet import defer, reactor
from twisted.web.http import Request

from games.daphne import checks
from games.daphne.connection_limit import CappedFactory

HEARTBEAT_SWEEP_SECONDS = 10
HEARTBEAT_SLICES = 200
DRAIN_SECONDS = 5


class Server(daphne.server.Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Any,
        listener: socket.socket,
        *,
        on_start: Callable[[], None],
        on_stop: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            websocket_handshake_timeout=20,
            websocket_max_message_size=settings.MAX_FRAME_BYTES,
            websocket_max_frame_size=settings.MAX_FRAME_BYTES,
            ready_callable=self._ready,
        )
        self.endpoints: list[str] = []  # Daphne insists on one, but cannot adopt an IPv6 socket by itself.
        self._listener, self._on_start, self._on_stop = listener, on_start, on_stop
        if checks.works(checks.HEARTBEATS):
            self.timeout_checker = self._sweep
        if checks.works(checks.ORDERLY_STOP):  # Daphne calls it on SIGTERM and SIGINT, and then exits.
            self.kill_all_applications = lambda: defer.Deferred.fromFuture(
                asyncio.ensure_future(self._stop())
            )

    def _ready(self) -> None:
        # A close frame that says why, such as 1009 for a frame too large, instead of a dropped connection.
        self.ws_factory.failByDrop = False  # `setProtocolOptions` would reset others that Daphne has set.
        factory = self.http_factory
        if checks.works(checks.BODY_LIMIT):
            from games.daphne.body_limit import LimitedFactory  # It cannot be imported if the check fails.

            factory = LimitedFactory(self)
        if settings.MAX_CONNECTIONS:
            factory = CappedFactory(factory, reactor, settings.MAX_CONNECTIONS)
        self._port = reactor.adoptStreamPort(self._listener.fileno(), self._listener.family, factory)
        self._listener.close()
        asyncio.get_event_loop().call_soon(self._on_start)

    def _sweep(self) -> None:
        """Daphne pings every idle socket in one turn of the loop, which stalls it when they are thousands."""
        call_later = asyncio.get_running_loop().call_later
        everyone = list(self.connections)
        for index in range(min(HEARTBEAT_SLICES, len(everyone))):
            delay = HEARTBEAT_SWEEP_SECONDS * index / HEARTBEAT_SLICES
            call_later(delay, self._check_timeouts, everyone[index::HEARTBEAT_SLICES])
        call_later(HEARTBEAT_SWEEP_SECONDS, self._sweep)

    def _check_timeouts(self, protocols: list[Any]) -> None:
        for protocol in protocols:
            if protocol in self.connections:
                protocol.check_timeouts()

    async def _stop(self) -> None:
        self._port.stopListening()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                await self._on_stop()
                while requests := self._running(Request):
                    await asyncio.wait(requests)
        await asyncio.sleep(0.1)  # For the last replies to leave Twisted's buffers.
        if left := self._running(object):
            for task in left:
                task.cancel()
            await asyncio.wait(left, timeout=1)

    def _running(self, kind: type) -> list[asyncio.Task[None]]:
        tasks = (
            details.get("application_instance")
            for protocol, details in self.connections.items()
            if isinstance(protocol, kind)
        )
        return [task for task in tasks if task and not task.done()]
