"""Time travel and page visits for tests of matches, computer players and results."""

from datetime import timedelta

from django.db.models import F
from django.test import Client

from games.models import Room, Seat
from games.web.visitors import SESSION_KEY
from tests.support import rooms


def wait(room, seconds):
    """As if that long had passed with the server down, and it then acted once."""
    back = timedelta(seconds=seconds)
    Room.objects.filter(pk=room.pk).update(created_at=F("created_at") - back, due_at=F("due_at") - back)
    Seat.objects.filter(room=room).update(joined_at=F("joined_at") - back)
    rooms.pass_time(room, seconds)


def browser_of(seat):
    client = Client()
    session = client.session
    session[SESSION_KEY] = seat.player.token_digest
    session.save()
    return client
