import contextlib
import sqlite3

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from config.database import storage
from config.database.sqlite.base import MAX_IDLE


@pytest.fixture
def wrapper(tmp_path, django_db_blocker):
    """`wrapper()` is connected to the same file each time, as a request's thread would be."""

    def connected():
        database = ConnectionHandler({"default": storage.database("", folder=tmp_path, connections=1)})[
            "default"
        ]
        database.ensure_connection()
        return database

    with django_db_blocker.unblock():
        yield connected


def test_a_connection_is_reused_only_once_it_is_closed(wrapper):
    first = wrapper()
    connection = first.connection
    assert wrapper().connection is not connection
    first.close()
    assert wrapper().connection is connection


@pytest.mark.parametrize("statement", ["BEGIN IMMEDIATE", "SELECT * FROM nothing"])
def test_one_that_failed_or_is_in_a_transaction_is_not(wrapper, statement):
    first = wrapper()
    connection = first.connection
    with contextlib.suppress(OperationalError):
        first.cursor().execute(statement)
    first.close()
    assert wrapper().connection is not connection


def test_one_that_is_not_kept_is_closed_at_once(wrapper):
    crowd = [wrapper() for _ in range(MAX_IDLE + 1)]
    first, *_, last = [database.connection for database in crowd]
    for database in crowd:
        database.close()
    assert first.execute("SELECT 1").fetchone() == (1,)
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        last.execute("SELECT 1")
