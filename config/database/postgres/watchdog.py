"""Tells a frozen PostgreSQL from a slow query. Its kernel still answers, so no TCP timeout notices."""

import threading
import time
from collections.abc import Generator
from typing import Any

import psycopg

SILENCE_SECONDS = 3
ANSWER_SECONDS = 3
# A frozen server takes seconds to ask, so a queue of requests shares one answer.
FROZEN_SECONDS = 1


class Server:
    """What this process knows of its database server."""

    def __init__(self) -> None:
        self._parameters: dict[str, Any] = {}
        self._asking = threading.Lock()
        self._answering = False
        self._frozen_at: float | None = None

    def doubt(self) -> None:
        self._answering = False

    def confirm(self, parameters: dict[str, Any] | None = None) -> None:
        """Raises unless it is answering. If that is in doubt, a new connection finds out."""
        if parameters:
            self._parameters = parameters | {"connect_timeout": ANSWER_SECONDS}
        if self._answering:
            return
        frozen = psycopg.OperationalError("The server does not answer.")
        if not self._asking.acquire(blocking=self._frozen_at is None):
            raise frozen
        try:
            if self._frozen_at and time.monotonic() < self._frozen_at + FROZEN_SECONDS:
                raise frozen
            if not self._answering:
                self._ask()
        finally:
            self._asking.release()

    @property
    def is_frozen(self) -> bool:
        return self._frozen_at is not None

    def _ask(self) -> None:
        try:
            psycopg.connect(**self._parameters).close()
        except psycopg.OperationalError as error:
            self._frozen_at = (
                time.monotonic() if isinstance(error, psycopg.errors.ConnectionTimeout) else None
            )
            raise
        self._answering, self._frozen_at = True, None


server = Server()


class WatchedConnection(psycopg.Connection[Any]):
    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg resumes a query's steps ten times a second, whether or not the server has sent anything."""
        due = time.monotonic() + SILENCE_SECONDS
        try:
            wanted = next(steps)
            while True:
                ready = yield wanted
                if not ready and time.monotonic() > due:
                    self._give_up_if_frozen()
                    due = time.monotonic() + SILENCE_SECONDS
                wanted = steps.send(ready)
        except StopIteration as done:
            return done.value

    def _give_up_if_frozen(self) -> None:
        server.doubt()
        try:
            server.confirm()
        except psycopg.OperationalError:
            if server.is_frozen:  # A refusal, as for too many clients, comes from a server that is at work.
                self.pgconn.finish()
                raise
