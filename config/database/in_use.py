"""Whether a running site, or another command, has the database open. The database itself is asked."""

import contextlib
import sqlite3
import time

from django.db import connection

from config.database.setup import disconnect

# For a site that has only just been stopped.
PATIENCE_SECONDS = 2


def is_in_use() -> bool:
    """It closes this process's own connections first."""
    disconnect()
    with connection.wrap_database_errors:
        return _sqlite_in_use() if connection.vendor == "sqlite" else _postgres_in_use()


def _sqlite_in_use() -> bool:
    """With a write-ahead log, even an idle connection holds a shared lock on the file."""
    with contextlib.closing(sqlite3.connect(connection.settings_dict["NAME"], PATIENCE_SECONDS)) as alone:
        try:
            alone.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                return True
            raise
    return False


def _postgres_in_use() -> bool:
    """On one plain connection, since the pool's spare ones would look like a site's."""
    others = """
        SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND application_name IN ('gridrace', current_setting('application_name'))
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    with connection.Database.connect(**connection.get_connection_params(), autocommit=True) as alone:  # type: ignore[attr-defined]
        while alone.execute(others).fetchone():
            if time.monotonic() > deadline:
                return True
            time.sleep(0.1)
    return False
