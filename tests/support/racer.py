"""A player who keeps going whatever breaks: reconnects to any server, and sends unanswered moves again."""

import contextlib
import json
import random
import socket
import threading
import time

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

TRY_AGAIN = ("unavailable", "too_fast")


class Racer(threading.Thread):
    """Its picture of the room comes from the socket alone, as a page's does."""

    def __init__(self, seated, ports, seed):
        super().__init__(daemon=True)
        self.seated, self.ports, self.random = seated, ports, random.Random(seed)
        self.moves = {}  # By id; the test adds to it.
        self.results = {}
        self.found, self.scores, self.seq, self.status = {}, {}, None, None
        self.connections = self.endings = 0
        self.port = self.failure = self.socket = None
        self.stopping = threading.Event()

    @property
    def unanswered(self):
        assert self.failure is None, self.failure
        return [move_id for move_id in list(self.moves) if move_id not in self.results]

    def cut(self):
        """As a tunnel does: with no goodbye."""
        with contextlib.suppress(OSError):
            self.socket.socket.shutdown(socket.SHUT_RDWR)

    def run(self):
        port = self.ports[self.seated["seat"] % len(self.ports)]
        while not self.stopping.is_set():
            url = f"ws://127.0.0.1:{port}/ws/rooms/{self.seated['code']}/"
            try:
                with connect(url, proxy=None, open_timeout=60, ping_interval=None) as self.socket:
                    self._play(port)
            except (OSError, WebSocketException):
                self.port = None
                time.sleep(self.random.uniform(0.05, 0.3))
                port = self.random.choice(self.ports)
            except Exception as failure:
                self.failure = failure
                raise

    def _play(self, port):
        self.socket.send(json.dumps({"type": "hello", "token": self.seated["token"]}))
        sent = set()
        while not self.stopping.is_set():
            try:
                message = json.loads(self.socket.recv(0.05))
            except TimeoutError:
                pass
            else:
                if message["type"] == "state":
                    self._start_from(message)
                    self.port = port
                elif message["type"] == "result":
                    self._note(message, sent)
                elif "seq" in message:
                    self._apply(message)
            if self.port:
                for move_id in [move_id for move_id in self.unanswered if move_id not in sent]:
                    sent.add(move_id)
                    self.socket.send(json.dumps({"type": "move", "id": move_id, **self.moves[move_id]}))

    def _start_from(self, state):
        assert state["seq"] >= (self.seq or 0), "The room went back in time"
        found = {find["word"]: find["seat"] for find in state["found"]}
        assert self.found.items() <= found.items(), "A find that was announced has gone"
        self.found, self.scores = found, {seat["seat"]: seat["score"] for seat in state["seats"]}
        self.seq, self.status = state["seq"], state["status"]
        self.connections += 1

    def _note(self, result, sent):
        if result.get("reason") in TRY_AGAIN:
            time.sleep(0.05)
            sent.discard(result["id"])
        else:
            self.results[result["id"]] = result

    def _apply(self, event):
        assert event["seq"] == self.seq + 1, (self.seq, event)
        if event["type"] == "found":
            assert event["word"] not in self.found, f"{event['word']} was won twice"
            self.found[event["word"]] = event["seat"]
            self.scores[event["seat"]] += event["points"]
        elif event["type"] == "finished":
            self.status, self.endings = "finished", self.endings + 1
        self.seq = event["seq"]
