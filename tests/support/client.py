"""A room's socket, spoken as a script would speak it."""

import contextlib
import json
import uuid

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

TIMEOUT = 60


class Client:
    """Keeps every message, and checks that no event is skipped or repeated."""

    def __init__(self, server, code, **options):
        self._exits = contextlib.ExitStack()
        url = f"ws://127.0.0.1:{server.port}/ws/rooms/{code}/"
        self.socket = self._exits.enter_context(
            connect(url, proxy=None, max_size=None, max_queue=None, open_timeout=TIMEOUT, **options)
        )
        self.messages = []
        self._unread = []
        self.seq = None

    @property
    def events(self):
        return [message for message in self.messages if "seq" in message and message["type"] != "state"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        message = json.loads(self.socket.recv(TIMEOUT))
        if "seq" in message:
            assert message["type"] == "state" or message["seq"] == self.seq + 1, (self.seq, message)
            self.seq = message["seq"]
        self.messages.append(message)
        self._unread.append(message)
        return message

    def expect(self, kind, **fields):
        """The earliest message of this type, with these values, that no call has returned yet."""

        def matches(message):
            return message["type"] == kind and fields.items() <= message.items()

        found = next(filter(matches, self._unread), None)
        while found is None:
            message = self.receive()
            assert kind == "error" or message["type"] != "error", message
            found = message if matches(message) else None
        self._unread.remove(found)
        return found

    def hello(self, token=None):
        self.send("hello", **({"token": token} if token else {}))
        self.state = self.expect("state")
        return self.state

    def start(self):
        self.send("start")
        return self.expect("started")

    def move(self, **fields):
        fields.setdefault("id", uuid.uuid4().hex)
        self.send("move", **fields)
        return self.expect("result", id=fields["id"])

    def close_code(self):
        """Reads on until the server closes the socket."""
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            while True:
                self.receive()
        return closed.value.rcvd.code if closed.value.rcvd else None

    def close(self):
        self._exits.close()
