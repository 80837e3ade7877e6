"""Encodes messages, and sends them on one socket: by the direct write where it works, or else through ASGI.

Through ASGI, each of a room's sockets pays for its own coroutine, framing and turn of the event loop.
The direct write (`games/daphne/sockets.py`) hands the same frames, made once, to every socket.
"""

import asyncio
import json
import struct
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from django.conf import settings

from games.daphne import checks, sockets
from solvers.modes.base import Json

AsgiSend = Callable[[Any], Awaitable[None]]
FINAL_TEXT_FRAME = 0x81

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def encode(message: Json) -> bytes:
    # A lone surrogate, echoed from a client, comes out as the \u escape that JSON has for it.
    return _to_json(message).encode("utf-8", "backslashreplace")


class RepeatEncoder:
    """For messages that share most of their values: the very same list or dict is not encoded again."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, bytes]] = {}

    def encode(self, message: Json) -> bytes:
        large = {name: value for name, value in message.items() if value and isinstance(value, list | dict)}
        for name, value in large.items():
            if self._last.get(name, (None,))[0] is not value:
                self._last[name] = value, encode({name: value})[1:-1]
        small = encode({name: value for name, value in message.items() if name not in large})
        return b",".join([small[:-1], *(self._last[name][1] for name in large)]) + b"}"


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
    """Never blocks and never raises. Under Daphne, a client that leaves too much unread is cut off."""

    def send(self, parcel: Parcel) -> None: ...

    def close(self, code: int) -> None: ...


def open_wire(send: AsgiSend) -> Wire:
    return (sockets.DirectWire.open(send) if settings.DIRECT_WRITE else None) or AsgiWire(send)


class AsgiWire:
    def __init__(self, send: AsgiSend) -> None:
        self._send = send
        self._protocol = sockets.find_protocol(send, checks.SLOW_READERS)
        self._queue: deque[Json] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._closed = False

    def send(self, parcel: Parcel) -> None:
        if self._closed or (self._protocol and sockets.cut_off_if_behind(self._protocol)):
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
