"""Who is connected, across processes."""

from collections.abc import Set
from datetime import datetime, timedelta

from django.db.models import Min
from django.utils import timezone

from games.errors import BadToken
from games.models import Presence, Seat, SeatToken
from games.players import tokens
from games.rooms import hosts, statements
from games.rooms.changes import Change, changing
from games.rooms.kinds import kind_of
from games.rooms.rounds import apply_clock
from games.rooms.selectors import LEAVING, NO_SEAT

LEASE = timedelta(seconds=30)
SEAT_FIELDS = statements.attribute_names(Seat)
RENEW = 'ON CONFLICT (seat_id, process) DO UPDATE SET "until" = excluded."until", leaving = excluded.leaving'


def arrive(*, room_id: int, token: str, process: str) -> Seat:
    """The seat that the token opens, now online."""
    find_token = statements.select(SeatToken, ("seat_id",), digest=tokens.digest(token))
    with changing(room_id, reads=[find_token]) as change:
        [seat_ids] = change.rows
        seat = _mark_online(change, seat_ids[0][0], process) if seat_ids else None
        if seat is None:
            raise BadToken(NO_SEAT)
        apply_clock(change)
        return seat


def come_back(*, room_id: int, seat_id: int, process: str) -> None:
    """For a seat that has an open socket but was taken to have left."""
    with changing(room_id, even_if_closed=True) as change:
        _mark_online(change, seat_id, process)


def _mark_online(change: Change, seat_id: int, process: str) -> Seat | None:
    """None unless the room has that seat."""
    [rows] = statements.run(statements.select(Seat, SEAT_FIELDS, id=seat_id, room=change.room.pk))
    seat = statements.instance(Seat, SEAT_FIELDS, rows)
    if seat is None or seat.removed_at:
        return None
    lease = {"seat": seat_id, "process": process, "until": change.now + LEASE, "leaving": False}
    change.write(statements.insert(Presence, RENEW, **lease))
    if seat.left_at:
        change.write(statements.update(Seat, seat_id, left_at=None))
    change.presence_changed = True
    hosts.welcome(change, seat)
    kind_of(change.room).seat_arrived(change, seat)
    return seat


def leave(*, room_id: int, seat_id: int, process: str, broke: bool = False) -> None:
    with changing(room_id, even_if_closed=True) as change:
        until = change.now + LEAVING
        Presence.objects.filter(seat_id=seat_id, process=process).update(until=until, leaving=True)
        change.write(statements.update(Seat, seat_id, lost_connection=broke))
        change.wake_by(until)


def renew(*, process: str, seat_ids: Set[int]) -> list[Seat]:
    """Extends this process's leases. Returns the seats that lost theirs, as while the database was away."""
    leases = Presence.objects.filter(process=process)
    stored = set(leases.values_list("seat_id", flat=True))
    leases.filter(leaving=False).exclude(seat_id__in=stored - seat_ids).update(until=timezone.now() + LEASE)
    return list(Seat.objects.present().filter(pk__in=seat_ids - stored))


def forget_lapsed(change: Change) -> datetime | None:
    """Returns when the next of those who are leaving will have left."""
    presences = Presence.objects.filter(seat__room=change.room)
    lapsed = presences.filter(until__lte=change.now)
    if seat_ids := list(lapsed.values_list("seat_id", flat=True)):
        crashed = lapsed.filter(leaving=False).values("seat_id")
        Seat.objects.filter(pk__in=crashed).update(lost_connection=True)
        lapsed.delete()
        Seat.objects.filter(pk__in=seat_ids, presences=None).update(left_at=change.now - LEAVING)
        change.presence_changed = True
    soonest: datetime | None = presences.filter(leaving=True).aggregate(soonest=Min("until"))["soonest"]
    return soonest
