"""Who is connected, across processes, and what follows when someone leaves."""

from collections.abc import Set
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Min
from django.utils import timezone

from games.models import Presence, Seat
from games.rooms.changes import Change, changing
from games.rooms.selectors import seat_by_token
from games.rooms.services import snapshot
from solvers.modes.base import Json

LEASE = timedelta(seconds=30)
# Long enough to reload the page without the round ending or the others noticing.
LEAVING = timedelta(seconds=3)


def arrive(*, room_id: int, token: str | None, process: str) -> tuple[Seat | None, Json]:
    """The seat that the token opens, now online, and the state as it sees it."""
    with changing(room_id) as change:
        seat = None if token is None else seat_by_token(change.room, token)
        if seat:
            _mark_online(change, seat, process)
        return seat, snapshot(change, seat)


def come_back(*, room_id: int, seat_id: int, process: str) -> None:
    """For a seat that has an open socket but was taken to have left."""
    with changing(room_id, even_if_closed=True) as change:
        if seat := Seat.objects.present().filter(pk=seat_id).first():
            _mark_online(change, seat, process)


def _mark_online(change: Change, seat: Seat, process: str) -> None:
    Presence.objects.bulk_create(
        [Presence(seat=seat, process=process, until=change.now + LEASE)],
        update_conflicts=True,
        unique_fields=["seat", "process"],
        update_fields=["until", "leaving"],
    )
    change.presence_changed = True
    if seat.left_at:
        Seat.objects.filter(pk=seat.pk).update(left_at=None)
    if deadline := _host_deadline(change):
        change.wake_by(deadline)


def leave(*, room_id: int, seat_id: int, process: str) -> None:
    with changing(room_id, even_if_closed=True) as change:
        until = change.now + LEAVING
        Presence.objects.filter(seat_id=seat_id, process=process).update(until=until, leaving=True)
        change.wake_by(until)


def renew(*, process: str, seat_ids: Set[int]) -> None:
    """Extends this process's leases, and mends any that went astray while the database was away."""
    leases = Presence.objects.filter(process=process)
    stored = set(leases.values_list("seat_id", flat=True))
    leases.filter(leaving=False).exclude(seat_id__in=stored - seat_ids).update(until=timezone.now() + LEASE)
    for seat_id, room_id in (
        Seat.objects.present().filter(pk__in=seat_ids - stored).values_list("pk", "room_id")
    ):
        come_back(room_id=room_id, seat_id=seat_id, process=process)


def forget_lapsed(change: Change) -> datetime | None:
    """Returns when the next of those who are leaving will have left."""
    presences = Presence.objects.filter(seat__room=change.room)
    lapsed = presences.filter(until__lte=change.now)
    if seat_ids := list(lapsed.values_list("seat_id", flat=True)):
        lapsed.delete()
        Seat.objects.filter(pk__in=seat_ids, presences=None).update(left_at=change.now - LEAVING)
        change.presence_changed = True
    soonest: datetime | None = presences.filter(leaving=True).aggregate(soonest=Min("until"))["soonest"]
    return soonest


def hand_over(change: Change) -> datetime | None:
    """Passes the room from a host who has left to the connected player who came first."""
    deadline = _host_deadline(change)
    if deadline is None or change.now < deadline:
        return deadline
    connected = Seat.objects.playing().filter(room=change.room, presences__leaving=False)
    if heir := connected.order_by("number").first():
        change.update(host=heir.number)
        change.emit("host", {"seat": heir.number})
    return None


def _host_deadline(change: Change) -> datetime | None:
    """None while the host is here, and for a host who only presents: the room stays theirs."""
    if change.room.host is None:
        return None
    plays, left_at = change.room.seats.values_list("plays", "left_at").get(number=change.room.host)
    return left_at + timedelta(seconds=settings.HOST_GRACE_SECONDS) if plays and left_at else None
