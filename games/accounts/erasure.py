"""Deleting a person's data. Their seats stay, nameless, so that everyone else's results still add up."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model

from games.models import Event, Player, Seat
from games.players.services import lock_players
from games.rooms.changes import changing


def erase_player(*, player: Player) -> None:
    """A staff account stays, without its games: the site may have no other."""
    while not _erase_if_seatless(player):
        for seat in player.seats.all():
            _erase_seat(seat)


def _erase_if_seatless(player: Player) -> bool:
    with transaction.atomic():
        lock_players([player.pk])
        if player.seats.exists():
            return False
        if player.user and not player.user.is_staff:
            _erase_account(player.user)
        _forget_in_admin_log(player)
        Player.objects.filter(pk=player.pk).delete()
        return True


def _erase_seat(seat: Seat) -> None:
    name = f"Former player {seat.number}"
    with changing(seat.room_id, even_if_closed=True) as change:
        Seat.objects.filter(pk=seat.pk).update(name=name, player=None)
        seat.tokens.all().delete()
        _forget_in_admin_log(seat)
        events = Event.objects.filter(room_id=seat.room_id).exclude(message__type="found")
        Event.objects.bulk_update([e for e in events if _rename(e.message, seat.number, name)], ["message"])
        if not change.room.closed_at:
            # On hearing this, hubs close the seat's sockets.
            change.emit("renamed", {"seat": seat.number, "name": name, "erased": True})


def _rename(value: Any, seat: int, name: str) -> bool:
    """Renames the seat wherever it is named in a message. Returns whether it was."""
    if isinstance(value, dict):
        if value.get("seat") == seat and "name" in value:
            value["name"] = name
            return True
        value = list(value.values())
    return isinstance(value, list) and sum(_rename(item, seat, name) for item in value) > 0


def _erase_account(user: User) -> None:
    """Its sessions on other devices are left to expire: they hold no name, and now open nothing."""
    _forget_in_admin_log(user)
    User.objects.filter(pk=user.pk).delete()


def _forget_in_admin_log(row: Model) -> None:
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(row), object_id=str(row.pk)
    ).delete()
