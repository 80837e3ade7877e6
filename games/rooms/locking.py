"""Locking a room's row, without waiting long for a process that has frozen while it held the lock."""

import time

from django.db import OperationalError, connection

from games.models import Room
from games.rooms import statements
from games.rooms.statements import Rows, Statement

ROOM_FIELDS = statements.attribute_names(Room)
LOCK_NOT_AVAILABLE = "55P03"
WAIT_MS = 2000
# A frozen process may hold several rooms, and the waits for them add up.
WAIT_MS_WHILE_ANY_IS_STUCK = 200
# PostgreSQL has ended the abandoned transaction by then.
STUCK_SECONDS = 30

_stuck: dict[int, float] = {}
"""When each room was last found locked for too long. Nobody waits for it again until it has been free."""


class RoomLocked(OperationalError):
    """This room is unavailable for now. The database, and every other room, is not."""


def lock_room(room_id: int, *reads: Statement) -> tuple[Room | None, list[Rows]]:
    """The locked room, and the rows of `reads` as they are under the lock."""
    if connection.vendor == "sqlite":  # Its transactions lock the whole database.
        rows, *results = statements.run(statements.select(Room, ROOM_FIELDS, id=room_id), *reads)
        return statements.instance(Room, ROOM_FIELDS, rows), results
    timeout = Statement(f"SET LOCAL lock_timeout = {_wait_ms(room_id)}")
    lock = statements.select(Room, ROOM_FIELDS, ending="FOR NO KEY UPDATE", id=room_id)
    try:
        _, rows, _, *results = statements.run(
            timeout, lock, Statement("SET LOCAL lock_timeout = DEFAULT"), *reads
        )
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", None) != LOCK_NOT_AVAILABLE:
            raise
        _stuck[room_id] = time.monotonic()
        raise RoomLocked(f"Another process has kept room {room_id} locked.") from error
    _stuck.pop(room_id, None)
    return statements.instance(Room, ROOM_FIELDS, rows), results


def _wait_ms(room_id: int) -> int:
    for other, since in list(_stuck.items()):
        if time.monotonic() - since > STUCK_SECONDS:
            _stuck.pop(other, None)
    return 1 if room_id in _stuck else WAIT_MS_WHILE_ANY_IS_STUCK if _stuck else WAIT_MS
