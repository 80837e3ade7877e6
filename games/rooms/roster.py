"""A room's seats, cached: in a crowd, every join and every hello needs them all."""

from datetime import datetime
from typing import Any

from games.models import Room, Seat

COLUMNS = ("number", "id", "name", "plays", "bot", "team", "removed_at")
MAX_CACHED = 16

_rosters: dict[tuple[str, int, datetime], list[tuple[Any, ...]]] = {}


def roster(room: Room) -> list[tuple[Any, ...]]:
    """The COLUMNS of a locked room's seats, by number. A change to them shows once its event is emitted."""
    return _rosters.get(_key(room)) or _keep(room, list(room.seats.order_by("number").values_list(*COLUMNS)))


def extend_roster(room: Room, before: list[tuple[Any, ...]], seat: Seat) -> None:
    """After the event of a new seat, so that the next join need not read them all again."""
    _keep(room, [*before, tuple(getattr(seat, name) for name in COLUMNS)])


def _keep(room: Room, rows: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    if len(_rosters) >= MAX_CACHED:
        _rosters.clear()
    _rosters[_key(room)] = rows
    return rows


def _key(room: Room) -> tuple[str, int, datetime]:
    """With the time, because a `seq` comes again after a rollback."""
    return room.code, room.seq, room.active_at
