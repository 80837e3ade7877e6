from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Presence, Seat
from games.rooms import deadlines, presence
from games.rooms.seats import issue_token
from tests.support import rooms

pytestmark = pytest.mark.django_db


def arrive(*seats, process="one"):
    for seat in seats:
        presence.arrive(room_id=seat.room_id, token=issue_token(seat=seat), process=process)


def leave(seat, process="one"):
    presence.leave(room_id=seat.room_id, seat_id=seat.pk, process=process)
    Presence.objects.filter(leaving=True).update(until=F("until") - presence.LEAVING)
    deadlines.act(room_id=seat.room_id)


def outlast_grace(room, settings):
    Seat.objects.update(left_at=F("left_at") - timedelta(seconds=settings.HOST_GRACE_SECONDS))
    deadlines.act(room_id=room.pk)


def test_a_round_ends_when_the_last_connected_player_with_words_left_leaves():
    ann, bob, _never_connected = rooms.open_room("Ann", "Bob", "Cat", scoring="everyone")
    arrive(ann, bob)
    for goal in rooms.start(ann):
        rooms.move(ann, goal.move)
    assert rooms.state(ann)["status"] == "playing"
    leave(bob)
    assert rooms.state(ann)["status"] == "finished"


def test_a_reload_does_not_end_the_round(monkeypatch):
    monkeypatch.setattr(presence, "LEAVING", timedelta(minutes=1))
    ann, bob = rooms.open_room("Ann", "Bob", scoring="everyone")
    arrive(ann, bob)
    presence.leave(room_id=bob.room_id, seat_id=bob.pk, process="one")
    for goal in rooms.start(ann):
        rooms.move(ann, goal.move)
    assert rooms.state(ann)["status"] == "playing"


def test_nobody_being_connected_does_not_end_the_round():
    (ann,) = rooms.open_room("Ann", scoring="everyone")
    arrive(ann)
    rooms.start(ann)
    leave(ann)
    assert (rooms.state(ann)["status"], rooms.state(ann)["online"]) == ("playing", [])


def test_a_seat_is_online_while_any_process_has_it():
    (ann,) = rooms.open_room("Ann")
    arrive(ann)
    arrive(ann, process="two")
    leave(ann)
    assert rooms.state(ann)["online"] == [1]


def test_the_first_connected_player_becomes_host_after_the_grace_time(settings):
    ann, _absent, cat, dan = rooms.open_room("Ann", "Bob", "Cat", "Dan")
    arrive(ann, dan, cat)
    leave(ann)
    assert rooms.state(cat)["host"] == 1
    outlast_grace(ann.room, settings)
    assert rooms.state(cat)["host"] == 3
    assert [event["seat"] for event in rooms.events(ann.room, "host")] == [3]


def test_a_host_who_comes_back_in_time_keeps_the_room(settings):
    ann, bob = rooms.open_room("Ann", "Bob")
    arrive(ann, bob)
    leave(ann)
    arrive(ann)
    outlast_grace(ann.room, settings)
    assert rooms.state(bob)["host"] == 1


def test_a_host_who_presents_keeps_the_room(settings):
    teacher, pupil = rooms.open_room("Teacher", "Pupil", plays=False)
    arrive(teacher, pupil)
    leave(teacher)
    outlast_grace(teacher.room, settings)
    assert rooms.state(pupil)["host"] == 1


def test_a_crashed_process_leaves_nobody_online_and_a_live_one_mends_its_leases():
    ann, bob = rooms.open_room("Ann", "Bob")
    arrive(ann, process="crashed")
    arrive(bob)
    Presence.objects.update(until=F("until") - presence.LEASE)
    assert {room_id for room_id, _ in deadlines.coming_due(by=Presence.objects.latest("until").until)} == {
        ann.room_id
    }
    deadlines.act(room_id=ann.room_id)
    assert rooms.state(ann)["online"] == []
    presence.renew(process="one", seat_ids={bob.pk})
    assert rooms.state(ann)["online"] == [2]


def test_a_renewal_does_not_bring_back_a_seat_that_has_just_left():
    (ann,) = rooms.open_room("Ann")
    arrive(ann)
    presence.leave(room_id=ann.room_id, seat_id=ann.pk, process="one")
    presence.renew(process="one", seat_ids={ann.pk})
    assert Presence.objects.get().leaving
