import pytest

from games.models import Room
from games.rooms import commands
from tests.support.players import browse_as, guest
from tests.support.rooms import latest_round, open_room, start, state

pytestmark = pytest.mark.django_db


@pytest.fixture
def seats():
    host, ben = open_room("Ann", "Ben")
    start(host)
    return host, ben


def practise(client, seat, *keys):
    return client.post(f"/r/{seat.room.code}/practice/1/alone/", {"key": keys})


def test_a_guest_gets_a_room_of_their_own_with_just_those_words(client, seats):
    host, ben = seats
    commands.end(host=host)
    response = practise(browse_as(client, ben.player), ben, "otter", "heron", "no such word")
    own = Room.objects.exclude(pk=host.room_id).get()
    assert response["Location"] == own.get_absolute_url()
    assert [(seat.name, seat.player) for seat in own.seats.all()] == [("Ben", ben.player)]
    assert latest_round(own).options["words"] == ["otter", "heron"]
    assert state(host)["status"] == "finished"


def test_nothing_is_made_during_the_round_for_a_stranger_or_of_no_words(client, seats):
    host, ben = seats
    assert practise(browse_as(client, ben.player), ben, "otter").status_code == 409
    commands.end(host=host)
    assert practise(client, ben).status_code == 409
    assert practise(browse_as(client, guest()), ben, "otter").status_code == 403
    assert Room.objects.count() == 1
