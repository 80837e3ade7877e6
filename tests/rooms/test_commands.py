from collections import Counter

import pytest

from games.errors import BadToken, Conflict, NotAllowed
from games.players.services import new_player
from games.rooms import commands
from games.rooms.seats import issue_token, join_room
from games.rooms.selectors import seat_by_token
from solvers.errors import InputError
from tests.support import rooms

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("service", "fields"),
    [
        (commands.start, {}),
        (commands.configure, {"mode": None, "options": {}}),
        (commands.pause, {}),
        (commands.resume, {}),
        (commands.extend, {"seconds": 5}),
        (commands.end, {}),
        (commands.lock, {"locked": True}),
        (commands.deal_names, {"dealt": True}),
        (commands.kick, {"seat": 1}),
        (commands.rename, {"seat": 1, "name": "X"}),
        (commands.split_into_teams, {"count": 2}),
    ],
)
def test_only_the_host_runs_the_room(service, fields):
    _, guest = rooms.open_room("Host", "Guest")
    with pytest.raises(NotAllowed, match="Only the host"):
        service(host=guest, **fields)


def test_the_puzzle_stays_hidden_through_the_countdown(settings):
    settings.COUNTDOWN_SECONDS = 300
    (host,) = rooms.open_room("Host")
    assert (rooms.state(host)["status"], rooms.state(host)["puzzle"]) == ("lobby", None)
    commands.start(host=host)
    state = rooms.state(host)
    assert (state["status"], state["puzzle"]) == ("countdown", None)
    assert 0 < state["starts_in"] <= 300
    with pytest.raises(Conflict, match="under way"):
        commands.start(host=host)


def test_a_pause_stops_the_clock_and_added_time_lengthens_it():
    (host,) = rooms.open_room("Host", seconds=1000)
    goal = rooms.start(host)[0]
    rooms.pass_time(host.room, 400)
    commands.pause(host=host)
    rooms.pass_time(host.room, 5000)
    assert (rooms.state(host)["status"], rooms.state(host)["paused"]) == ("playing", True)
    commands.extend(host=host, seconds=1000)
    commands.resume(host=host)
    assert rooms.state(host)["ends_in"] == pytest.approx(1600, abs=60)
    rooms.move(host, goal.move)
    assert host.moves.get().elapsed_ms == pytest.approx(400_000, abs=60_000)
    rooms.pass_time(host.room, 1601)
    rooms.pass_time(host.room, 1)
    assert len(rooms.events(host.room, "finished")) == 1


def test_configuring_keeps_the_options_left_out_and_does_not_touch_the_live_round():
    (host,) = rooms.open_room("Host", words=["otter", "heron"], seconds=100)
    rooms.start(host)
    commands.configure(host=host, mode=None, options={"seconds": 200})
    assert (rooms.state(host)["seconds"], rooms.state(host)["next"]["seconds"]) == (100, 200)
    commands.end(host=host)
    assert {goal.key for goal in rooms.start(host)} == {"otter", "heron"}


@pytest.mark.parametrize(
    ("mode", "options", "complaint"),
    [
        ("chess", {}, "no game called “chess”"),
        (None, {"seconds": 4}, "seconds: .* 5"),
        (None, {"words": ["hippopotamus"], "size": 5}, "hippopotamus"),
        (None, {"title": "a\0b"}, "title"),
        (None, {"puzzle_id": 10**30}, "No published puzzle"),
    ],
)
def test_a_bad_configuration_names_its_cause_and_changes_nothing(mode, options, complaint):
    (host,) = rooms.open_room("Host")
    before = rooms.state(host)
    with pytest.raises(InputError, match=complaint):
        commands.configure(host=host, mode=mode, options=options)
    assert rooms.state(host) == before


def test_a_removed_player_loses_their_tokens_and_cannot_come_back():
    host, guest = rooms.open_room("Host", "Guest")
    token = issue_token(seat=guest)
    goal = rooms.start(host)[0]
    commands.kick(host=host, seat=2)
    assert [seat["name"] for seat in rooms.state(host)["seats"]] == ["Host"]
    assert rooms.move(guest, goal.move)["reason"] == "not_playing"
    with pytest.raises(BadToken):
        seat_by_token(host.room, token)
    with pytest.raises(NotAllowed, match="removed"):
        join_room(room=host.room, player=guest.player, name="Guest")


def test_a_renamed_player_is_still_told_apart():
    host, _ = rooms.open_room("Host", "Guest")
    commands.rename(host=host, seat=2, name="host")
    assert rooms.events(host.room, "renamed")[0]["name"] == "host 2"


def test_teams_are_even_share_their_finds_and_rank_together():
    host, *_ = seats = rooms.open_room("Host", "A", "B", "C", plays=False, scoring="everyone")
    commands.split_into_teams(host=host, count=2)
    seats.append(join_room(room=host.room, player=new_player()[0], name="Late"))
    teams = [seat["team"] for seat in rooms.state(host)["seats"]]
    assert Counter(teams) == {None: 1, 1: 2, 2: 2}
    finder, mate = (seat for seat, team in zip(seats, teams, strict=True) if team == 1)
    goal = rooms.start(host)[0]
    rooms.move(finder, goal.move)
    assert rooms.move(mate, goal.move)["reason"] == "taken"
    assert [len(rooms.state(seat)["found"]) for seat in seats] == [int(team == 1) for team in teams]
    commands.end(host=host)
    assert [seat["rank"] for seat in rooms.state(host)["seats"]] == teams
