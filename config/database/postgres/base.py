"""Django's PostgreSQL backend, made to fail fast in an outage and to recover at once after it.

On its own, psycopg's pool hides why it cannot connect behind a long wait, and after a restart it sleeps
for longer and longer between its dead connections. So whenever the server is in doubt, one plain connection
asks it first, and one dead connection has all the others replaced.
"""

import time
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from config.database.postgres import watchdog

# A process that freezes inside a transaction keeps its locks for this long.
IDLE_TRANSACTION_SECONDS = 20


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        super().__init__(settings_dict, *args, **kwargs)
        if pool_options := settings_dict["OPTIONS"].get("pool"):
            pool_options["connection_class"] = watchdog.WatchedConnection

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not (pool := self.pool):
            return super().get_new_connection(conn_params)
        connection = self._borrow(conn_params)
        try:
            pool.check_connection(connection)
        except psycopg.OperationalError:
            watchdog.server.doubt()
            pool.putconn(connection)
            watchdog.server.confirm(conn_params)
            pool.check()
            return self._borrow(conn_params)
        return connection

    def _borrow(self, conn_params: dict[str, Any]) -> Any:
        assert self.pool
        self.pool.open()
        give_up = time.monotonic() + self.pool.timeout
        while True:
            watchdog.server.confirm(conn_params)
            try:
                return self.pool.getconn(watchdog.SILENCE_SECONDS)
            except PoolTimeout:
                watchdog.server.doubt()
                if time.monotonic() > give_up:
                    raise

    def _configure_connection(self, connection: Any) -> bool:
        changed: bool = super()._configure_connection(connection)  # type: ignore[misc]
        if settings.SERVING:
            connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s'")
        return changed
