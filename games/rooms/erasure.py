"""Changing or taking away what a room has stored of its players, whether it is open or closed."""

from typing import Any

from django.db import transaction

from games.models import Event, Player, Seat, SeatToken
from games.rooms.changes import Change, changing
from games.rooms.services import close_room
from games.web.admin import forget_in_admin_log


def rename_seat(seat: Seat, name: str) -> None:
    with changing(seat.room_id, even_if_closed=True) as change:
        _rename(change, seat, name)


def erase_seat(seat: Seat) -> None:
    """It stays, with no name or player, so that everyone else's results still add up."""
    with changing(seat.room_id, even_if_closed=True) as change:
        Seat.objects.filter(pk=seat.pk).update(player=None)
        seat.tokens.all().delete()
        forget_in_admin_log(seat)
        # On hearing `erased`, hubs close the seat's sockets.
        _rename(change, seat, f"Former player {seat.number}", erased=True)


def revoke_seats(player: Player) -> None:
    """Their seats stay, but no token opens one and no socket stays on one."""
    SeatToken.objects.filter(seat__player=player).delete()
    for seat in player.seats.filter(presences__isnull=False, room__closed_at=None).distinct():
        with changing(seat.room_id, even_if_closed=True) as change:
            change.emit("revoked", {"seat": seat.number})


def erase_room(*, room_id: int) -> None:
    """Only its row is left, so that its code is never given out again."""
    with transaction.atomic():
        close_room(room_id=room_id)
        with changing(room_id, even_if_closed=True) as change:
            room = change.room
            change.update(preview={}, next_puzzle=None)
            for rows in room.game_options, room.events, room.rounds, room.seats:
                rows.all().delete()


def _rename(change: Change, seat: Seat, name: str, **fields: bool) -> None:
    Seat.objects.filter(pk=seat.pk).update(name=name)
    events = Event.objects.filter(room_id=seat.room_id).exclude(message__type="found")
    Event.objects.bulk_update([e for e in events if _rename_in(e.message, seat.number, name)], ["message"])
    if not change.room.closed_at:
        change.emit("renamed", {"seat": seat.number, "name": name, **fields})


def _rename_in(value: Any, seat: int, name: str) -> bool:
    """Renames the seat wherever it is named in a message. Returns whether it was."""
    if isinstance(value, dict):
        if value.get("seat") == seat and "name" in value:
            value["name"] = name
            return True
        value = list(value.values())
    return isinstance(value, list) and sum(_rename_in(item, seat, name) for item in value) > 0
