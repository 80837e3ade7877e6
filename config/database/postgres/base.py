"""Django's PostgreSQL backend, with a pool that fails fast in an outage and recovers at once after it.

On its own, psycopg's pool hides why it cannot connect behind a long wait, and after a restart it sleeps
for longer and longer between its dead connections. So whenever the server is in doubt, one plain connection
asks it first, and one dead connection has all the others replaced.
"""

import threading
from typing import Any

import psycopg
from django.db.backends.postgresql import base

_answering = threading.Event()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not (pool := self.pool):
            return super().get_new_connection(conn_params)
        connection = self._borrow(conn_params)
        try:
            pool.check_connection(connection)
        except psycopg.OperationalError:
            _answering.clear()
            pool.putconn(connection)
            pool.check()
            return self._borrow(conn_params)
        return connection

    def _borrow(self, conn_params: dict[str, Any]) -> Any:
        if not _answering.is_set():
            psycopg.connect(**conn_params).close()
            _answering.set()
        try:
            return super().get_new_connection(conn_params)
        except psycopg.OperationalError:
            _answering.clear()
            raise
