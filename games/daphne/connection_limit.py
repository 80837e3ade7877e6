"""Turns connections away before there are too many for `select`, which would end the event loop."""

import asyncio
import logging
import time
from typing import Any

from twisted.internet import protocol

logger = logging.getLogger(__name__)

# Past the limit, this many at a time are told why. Any more are closed unanswered.
BEING_TOLD = 16
# A browser keeps up to six connections after loading a page, and they would fill the places of players.
IDLE_SECONDS = 5
SECONDS_BETWEEN_WARNINGS = 60
FULL = "This site has as many connections as its computer allows. Try again in a moment."


class CappedFactory(protocol.Factory):
    def __init__(self, factory: Any, reactor: Any, limit: int) -> None:
        self._factory, self._reactor, self._limit = factory, reactor, limit
        self._next_warning = 0.0
        factory.timeOut = IDLE_SECONDS

    def startFactory(self) -> None:
        self._factory.doStart()

    def stopFactory(self) -> None:
        self._factory.doStop()

    def buildProtocol(self, address: Any) -> Any:
        count = len({*self._reactor.getReaders(), *self._reactor.getWriters()})
        if count < self._limit:
            return self._factory.buildProtocol(address)
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            logger.warning(
                "Turning visitors away: on Windows the site takes %s connections. Linux takes more.",
                self._limit,
            )
        return _SayFull() if count < self._limit + BEING_TOLD else None


class _SayFull(protocol.Protocol):
    """Waits for the request, since closing with one unread would reset the connection and lose the answer."""

    transport: Any

    def connectionMade(self) -> None:
        asyncio.get_running_loop().call_later(IDLE_SECONDS, self.transport.loseConnection)

    def dataReceived(self, data: bytes) -> None:
        self.transport.write(_full_page())
        self.transport.loseConnection()


def _full_page() -> bytes:
    """Plain text, since a style sheet would need another connection."""
    head = (
        "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\nContent-Type: text/plain"
    )
    return f"{head}\r\nContent-Length: {len(FULL)}\r\n\r\n{FULL}".encode()
