"""Seats that come and go, with no sockets."""

from datetime import timedelta

from django.db.models import F

from games.models import Presence, Seat
from games.rooms import deadlines, presence
from games.rooms.seats import issue_token
from games.rooms.selectors import LEAVING
from tests.support import rooms


def arrive(*seats, process="test"):
    for seat in seats:
        presence.arrive(room_id=seat.room_id, token=issue_token(seat=seat), process=process)


def close_socket(seat, process="test"):
    presence.leave(room_id=seat.room_id, seat_id=seat.pk, process=process)


def drop(seat, process="test"):
    """Its socket closes, and the time for a reload passes."""
    close_socket(seat, process)
    Presence.objects.filter(leaving=True).update(until=F("until") - LEAVING)
    deadlines.act(room_id=seat.room_id)


def stay_away(room, seconds):
    """Time passes, for the round and for those who have dropped."""
    Seat.objects.filter(room=room).update(left_at=F("left_at") - timedelta(seconds=seconds))
    rooms.pass_time(room, seconds)
