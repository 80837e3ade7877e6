"""SQLite makes a waiting writer sleep and try again, so a busy one can starve it. A lock has a queue."""

import atexit
import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from solvers.folding import fold

WRITES = ("INSERT", "UPDATE", "DELETE")
MAX_IDLE = 8

_turn = threading.Lock()
# By file. Under ASGI each request has a new thread, and a new connection for it costs more than its queries.
_idle: defaultdict[str, list[Any]] = defaultdict(list)


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute_in_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            return _idle[self.settings_dict["NAME"]].pop()
        except IndexError:
            connection = super().get_new_connection(conn_params)
            connection.create_function("fold", 1, fold, deterministic=True)  # For games/models/lookups.py.
            return connection

    def _close(self) -> None:
        idle = _idle[self.settings_dict["NAME"]]
        if len(idle) < MAX_IDLE and not (self.errors_occurred or self.connection.in_transaction):
            idle.append(self.connection)
        else:
            super()._close()  # type: ignore[misc]

    @staticmethod
    def close_pool() -> None:
        for connections in _idle.values():
            while connections:
                connections.pop().close()

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._has_turn or not sql.startswith(("BEGIN IMMEDIATE", *WRITES)):
            return execute(sql, *rest)
        if not _turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._has_turn = True
        try:
            return execute(sql, *rest)
        finally:
            if not sql.startswith("BEGIN") or not self.connection.in_transaction:
                self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()

    def commit(self) -> None:
        super().commit()  # If it fails, Django rolls back.
        self._end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            if not self.is_in_memory_db():  # Which Django never really closes.
                self._end_turn()


# Only when its last connection closes does SQLite move the write-ahead log into the database's own file.
atexit.register(DatabaseWrapper.close_pool)
