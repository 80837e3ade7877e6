"""A websocket client cheap enough that thousands of them do not become what is measured."""

import asyncio
import json
import struct
import time
from collections.abc import Callable
from typing import Any

HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT, PING, PONG = 1, 9, 10
FOUND = b'"type":"found"'
NO_MASK = bytes(4)


class Socket(asyncio.Protocol):
    """Notes when each `found` arrives, and parses other messages only when asked to wait for one."""

    def __init__(self) -> None:
        self.finds: list[tuple[float, bytes]] = []
        self.bytes_received = 0
        self._buffer = b""
        self._open = asyncio.get_running_loop().create_future()
        self._waiting: dict[bytes, asyncio.Future[bytes]] = {}

    @classmethod
    async def open(cls, port: int, path: str, prepare: Callable[["Socket"], Any] = id) -> "Socket":
        transport, socket = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        socket.transport = transport
        prepare(socket)
        transport.write(HANDSHAKE.format(path=path, port=port).encode())
        await asyncio.wait_for(socket._open, 60)
        return socket

    def send(self, text: str, opcode: int = TEXT) -> None:
        payload = text.encode("latin-1")
        if len(payload) < 126:
            header = struct.pack("!BB", 0x80 | opcode, 0x80 | len(payload))
        else:
            header = struct.pack("!BBH", 0x80 | opcode, 0x80 | 126, len(payload))
        self.transport.write(header + NO_MASK + payload)

    def next(self, marker: bytes) -> asyncio.Future[bytes]:
        """The next message that holds the marker."""
        return self._waiting.setdefault(marker, asyncio.get_running_loop().create_future())

    async def ask(self, answer: str, **message: object) -> Any:
        reply = self.next(f'"type":"{answer}"'.encode())
        self.send(json.dumps(message))
        return await asyncio.wait_for(reply, 60)

    def data_received(self, data: bytes) -> None:
        now = time.perf_counter()
        self.bytes_received += len(data)
        buffer = self._buffer + data
        if not self._open.done():
            head, complete, rest = buffer.partition(b"\r\n\r\n")
            if not complete:
                self._buffer = buffer
                return
            assert b" 101 " in head, head
            self._open.set_result(None)
            buffer = rest
        at = 0
        while len(buffer) - at >= 2:
            length, start = buffer[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(buffer[at + 2 : start])
            if start + length > len(buffer):
                break
            self._frame(buffer[at] & 0x0F, buffer[start : start + length], now)
            at = start + length
        self._buffer = buffer[at:]

    def _frame(self, opcode: int, payload: bytes, now: float) -> None:
        if opcode == PING:
            self.send(payload.decode("latin-1"), PONG)
        elif FOUND in payload:
            self.finds.append((now, payload))
        if self._waiting:
            for marker in [marker for marker in self._waiting if marker in payload]:
                self._waiting.pop(marker).set_result(payload)


def word_in(payload: bytes) -> str:
    return payload.partition(b'"word":"')[2].partition(b'"')[0].decode()
