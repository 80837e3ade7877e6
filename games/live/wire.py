"""Frames onto and off one socket. The only module that knows Daphne's and Twisted's insides.

Through ASGI, each of a room's sockets pays for its own coroutine, framing and turn of the event loop.
The direct wire frames a broadcast once and hands the same bytes to each socket. It is used only where the
connection looks exactly as expected; anywhere else, and under TLS, the plain ASGI wire takes over.
"""

import asyncio
import contextlib
import functools
import json
import socket
import struct
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from django.conf import settings

from games.live.allowance import BURST, BYTES_PER_UNIT, Allowance
from solvers.modes.base import Json

AsgiSend = Callable[[Any], Awaitable[None]]
OPEN = 3  # autobahn's WebSocketProtocol.STATE_OPEN
FINAL_TEXT_FRAME = 0x81
TRANSPORT_INSIDES = ("dataBuffer", "offset", "_tempDataLen", "write", "abortConnection", "stopReading")

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def encode(message: Json) -> bytes:
    # A lone surrogate, echoed from a client, comes out as the \u escape that JSON has for it.
    return _to_json(message).encode("utf-8", "backslashreplace")


class Parcel:
    """Encoded messages that go to a socket together, framed once however many sockets get them."""

    __slots__ = ("framed", "payloads")

    def __init__(self, payloads: Sequence[bytes]) -> None:
        self.payloads = payloads
        self.framed = b"".join(_header(len(payload)) + payload for payload in payloads)

    @classmethod
    def of(cls, message: Json) -> "Parcel":
        return cls([encode(message)])


def _header(length: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked."""
    if length < 126:
        return bytes((FINAL_TEXT_FRAME, length))
    if length < 1 << 16:
        return struct.pack("!BBH", FINAL_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", FINAL_TEXT_FRAME, 127, length)


class Wire(Protocol):
    """Never blocks and never raises. A client that leaves too much unread is cut off."""

    def send(self, parcel: Parcel) -> None: ...

    def close(self, code: int) -> None: ...


def open_wire(send: AsgiSend) -> Wire:
    protocol = _daphne_protocol(send)
    transport = _tcp_transport(protocol)
    if transport is not None:
        with contextlib.suppress(OSError):  # A Unix socket has no such option.
            transport.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if (
        settings.DIRECT_WRITE
        and transport is not None
        and transport is protocol.transport
        and not getattr(transport, "TLS", False)
        and getattr(protocol, "STATE_OPEN", None) == OPEN
        and getattr(protocol, "_perMessageCompress", True) is None
    ):
        return DirectWire(protocol)
    return AsgiWire(send, transport)


def guard_input(send: AsgiSend, allowance: Allowance, on_flood: Callable[[], None]) -> None:
    """Charges each frame as it arrives, since Daphne would read and queue a flood without limit."""
    protocol = _daphne_protocol(send)
    if _tcp_transport(protocol) is None or not hasattr(protocol, "onFrameEnd"):
        return
    end_frame = protocol.onFrameEnd
    queued = 0.0

    def charge_frame() -> Any:
        nonlocal queued
        cost = 1 + protocol.current_frame.length / BYTES_PER_UNIT
        queued = cost + (0 if protocol.application_queue.empty() else queued)
        if allowance.spend(cost) and queued <= 2 * BURST:
            return end_frame()
        on_flood()
        transport = _tcp_transport(protocol)
        transport.stopReading()
        asyncio.get_running_loop().call_later(1, transport.abortConnection)  # Time for the goodbye to leave.
        return False  # Tells autobahn to parse no further.

    protocol.onFrameEnd = charge_frame


def _daphne_protocol(send: AsgiSend) -> Any:
    """Daphne's `send` is a method with the connection's protocol bound to it."""
    if isinstance(send, functools.partial) and send.args and hasattr(send.args[0], "serverSend"):
        return send.args[0]
    return None


def _tcp_transport(protocol: Any) -> Any:
    transport: Any = getattr(protocol, "transport", None)
    transport = getattr(transport, "transport", transport)  # Under TLS it is one layer further down.
    if isinstance(getattr(transport, "socket", None), socket.socket) and all(
        hasattr(transport, name) for name in TRANSPORT_INSIDES
    ):
        return transport
    return None


def _cut_off_if_behind(transport: Any) -> bool:
    if len(transport.dataBuffer) - transport.offset + transport._tempDataLen <= settings.MAX_UNSENT_BYTES:
        return False
    transport.abortConnection()
    return True


class DirectWire:
    __slots__ = ("_protocol", "_send", "_transport")

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol
        self._transport = protocol.transport
        self._send = protocol.transport.socket.send

    def send(self, parcel: Parcel) -> None:
        transport = self._transport
        if self._protocol.state != OPEN:
            return
        unsent = parcel.framed
        if transport.dataBuffer or transport._tempDataLen:
            if _cut_off_if_behind(transport):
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
        if self._protocol.state == OPEN:
            self._protocol.serverClose(int(code))


class AsgiWire:
    def __init__(self, send: AsgiSend, transport: Any) -> None:
        self._send = send
        self._transport = transport
        self._queue: deque[Json] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._closed = False

    def send(self, parcel: Parcel) -> None:
        if self._closed or (self._transport and _cut_off_if_behind(self._transport)):
            return
        for payload in parcel.payloads:
            self._post({"type": "websocket.send", "text": payload.decode()})

    def close(self, code: int) -> None:
        if not self._closed:
            self._closed = True
            self._post({"type": "websocket.close", "code": int(code)})

    def _post(self, message: Json) -> None:
        self._queue.append(message)
        if self._sender is None:
            self._sender = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._queue:
                await self._send(self._queue.popleft())
        except Exception:  # The socket closed under us; servers differ in what they raise for that.
            self._closed = True
            self._queue.clear()
        finally:
            self._sender = None
