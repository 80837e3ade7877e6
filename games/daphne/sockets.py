"""What ASGI does not offer for a WebSocket: a direct write, and limits on floods and slow readers."""

import asyncio
import functools
from collections.abc import Callable
from typing import Any, Protocol

from django.conf import settings

from games.daphne import checks


class Framed(Protocol):
    framed: bytes


def find_protocol(send: object, feature: str) -> Any:
    """Daphne's object for the socket of this ASGI `send`, or None if the feature is off."""
    if not checks.works(feature):
        return None
    if isinstance(send, functools.partial) and send.func.__module__ == "daphne.server":
        return send.args[0]
    checks.turn_off(feature, "a socket's `send` is not Daphne's own; ASGI middleware may have wrapped it")
    return None


def _tcp_transport(protocol: Any) -> Any:
    return getattr(protocol.transport, "transport", protocol.transport)  # Under TLS it is one layer down.


def guard_input(send: object, allow: Callable[[int, bool], bool], on_flood: Callable[[], None]) -> None:
    """Daphne queues a flood without limit. This asks `allow(length, is_queue_empty)` as each frame ends."""
    if (protocol := find_protocol(send, checks.FLOOD_PROTECTION)) is None:
        return
    end_frame = protocol.onFrameEnd

    def check_frame() -> Any:
        if allow(protocol.current_frame.length, protocol.application_queue.empty()):
            return end_frame()
        on_flood()
        transport = _tcp_transport(protocol)
        transport.stopReading()
        asyncio.get_running_loop().call_later(1, transport.abortConnection)  # Time for the goodbye to leave.
        return False  # Tells autobahn to parse no further.

    protocol.onFrameEnd = check_frame


def cut_off_if_behind(protocol: Any) -> bool:
    transport = _tcp_transport(protocol)
    if len(transport.dataBuffer) - transport.offset + transport._tempDataLen <= settings.MAX_UNSENT_BYTES:
        return False
    transport.abortConnection()
    return True


class DirectWire:
    """Hands ready-made frames to the operating system, and to Twisted only what that does not take."""

    __slots__ = ("_protocol", "_send", "_transport")

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol
        self._transport = protocol.transport
        self._send = protocol.transport.socket.send

    @classmethod
    def open(cls, send: object) -> "DirectWire | None":
        """None also where frames must be encrypted or compressed."""
        protocol = find_protocol(send, checks.DIRECT_WRITE)
        if protocol and protocol.transport is _tcp_transport(protocol) and not protocol._perMessageCompress:
            return cls(protocol)
        return None

    def send(self, parcel: Framed) -> None:
        protocol, transport = self._protocol, self._transport
        if protocol.state != protocol.STATE_OPEN:
            return
        unsent = parcel.framed
        if transport.dataBuffer or transport._tempDataLen:
            if cut_off_if_behind(protocol):
                return
        else:
            try:
                sent = self._send(unsent)
            except OSError:  # Full or broken: Twisted knows what to do about either.
                sent = 0
            if sent == len(unsent):
                return
            unsent = unsent[sent:]
        transport.write(unsent)

    def close(self, code: int) -> None:
        if self._protocol.state == self._protocol.STATE_OPEN:
            self._protocol.sendClose(int(code))
