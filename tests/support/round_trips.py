"""Counts in libpq's own trace. Run it in a process that is on PostgreSQL."""

import tempfile

from django.db import connection

from tests.support import rooms


def of_a_move(mode):
    [host] = rooms.open_room("Ann", mode=mode)
    first, second, *_ = rooms.start(host)
    rooms.move(host, first.move)
    with tempfile.TemporaryFile() as trace:
        connection.connection.pgconn.trace(trace.fileno())
        assert rooms.move(host, second.move)["ok"]
        connection.connection.pgconn.untrace()
        trace.seek(0)
        return trace.read().count(b"ReadyForQuery")
