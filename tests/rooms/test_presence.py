from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Presence, Seat
from games.rooms import commands, deadlines, presence
from solvers.modes import all_modes
from tests.support import rooms
from tests.support.presence import arrive, drop, stay_away

pytestmark = pytest.mark.django_db


def one_done_and_one_dropped(mode="search"):
    ann, bob, _never_connected = rooms.open_room(
        "Ann", "Bob", "Cat", mode=mode, scoring="everyone", seconds=600
    )
    arrive(ann, bob)
    goals = rooms.start(ann)
    drop(bob)
    for goal in goals:
        rooms.move(ann, goal.move)
    return ann, bob, goals


@pytest.mark.parametrize("mode", all_modes())
def test_a_round_waits_a_minute_for_a_player_who_has_dropped(mode):
    ann, _, _ = one_done_and_one_dropped(mode)
    stay_away(ann.room, 45)
    assert (rooms.state(ann)["status"], rooms.state(ann)["dropped"]) == ("playing", [2])
    ann.room.refresh_from_db()
    assert ann.room.due_at == Seat.objects.get(pk=ann.pk + 1).left_at + timedelta(seconds=60)
    stay_away(ann.room, 15)
    assert rooms.state(ann)["status"] == "finished"


def test_a_pause_stops_the_wait_and_resuming_starts_it_again():
    ann, _, _ = one_done_and_one_dropped()
    stay_away(ann.room, 45)
    commands.pause(host=ann)
    stay_away(ann.room, 300)
    commands.resume(host=ann)
    stay_away(ann.room, 45)
    assert rooms.state(ann)["status"] == "playing"
    stay_away(ann.room, 15)
    assert rooms.state(ann)["status"] == "finished"


def test_a_player_who_comes_back_in_time_plays_on():
    ann, bob, goals = one_done_and_one_dropped()
    arrive(bob)
    stay_away(ann.room, 120)
    assert rooms.state(ann)["dropped"] == []
    assert [rooms.move(bob, goal.move)["ok"] for goal in goals] == [True] * 4
    assert rooms.state(ann)["status"] == "finished"


@pytest.mark.parametrize("command", [commands.end, lambda host: commands.kick(host=host, seat=2)])
def test_the_host_need_not_wait(command):
    ann, _, _ = one_done_and_one_dropped()
    command(host=ann)
    assert rooms.state(ann)["status"] == "finished"


def test_nobody_waits_for_a_player_who_left_before_the_round():
    ann, bob = rooms.open_room("Ann", "Bob", scoring="everyone")
    arrive(ann, bob)
    drop(bob)
    stay_away(ann.room, 10)
    for goal in rooms.start(ann):
        rooms.move(ann, goal.move)
    assert rooms.state(ann)["status"] == "finished"


def test_a_reload_does_not_end_the_round(monkeypatch):
    monkeypatch.setattr(presence, "LEAVING", timedelta(minutes=1))
    ann, bob = rooms.open_room("Ann", "Bob", scoring="everyone")
    arrive(ann, bob)
    presence.leave(room_id=bob.room_id, seat_id=bob.pk, process="test")
    for goal in rooms.start(ann):
        rooms.move(ann, goal.move)
    assert rooms.state(ann)["status"] == "playing"


def test_nobody_being_connected_does_not_end_the_round():
    (ann,) = rooms.open_room("Ann", scoring="everyone")
    arrive(ann)
    rooms.start(ann)
    drop(ann)
    assert (rooms.state(ann)["status"], rooms.state(ann)["online"]) == ("playing", [])


def test_a_seat_is_online_while_any_process_has_it():
    (ann,) = rooms.open_room("Ann")
    arrive(ann)
    arrive(ann, process="two")
    drop(ann)
    assert rooms.state(ann)["online"] == [1]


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
    assert presence.renew(process="test", seat_ids={bob.pk}) == [bob]
    presence.come_back(room_id=bob.room_id, seat_id=bob.pk, process="test")
    assert rooms.state(ann)["online"] == [2]


def test_a_renewal_does_not_bring_back_a_seat_that_has_just_left():
    (ann,) = rooms.open_room("Ann")
    arrive(ann)
    presence.leave(room_id=ann.room_id, seat_id=ann.pk, process="test")
    presence.renew(process="test", seat_ids={ann.pk})
    assert Presence.objects.get().leaving
