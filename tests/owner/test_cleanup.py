import re
from datetime import date, timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db.models import F
from django.utils import timezone

from games.errors import NotFound
from games.models import Event, Move, Player, Presence, Puzzle, Room, Round, Seat, SeatToken, Standing
from games.models.dailies import Attempt, Daily
from games.models.ratings import Rating
from games.owner.cleanup import clean_up
from games.rooms import commands, seats
from games.rooms import services as rooms
from games.rooms.selectors import room_by_code
from tests.support import rooms as play
from tests.support.waiting import wait_until

pytestmark = pytest.mark.django_db


def days_pass(days):
    back = timedelta(days=days)
    for model, field in (Room, "active_at"), (Room, "due_at"), (Player, "seen_at"), (Puzzle, "created_at"):
        model.objects.update(**{field: F(field) - back})


def played_room():
    host, guest = play.open_room("Ada", "Bo")
    seats.issue_token(seat=host)
    play.start(host)
    commands.end(host=host)
    return host, guest


def counts(*models):
    return [model.objects.count() for model in models]


def test_a_room_is_left_alone_until_it_has_been_idle_for_the_set_time():
    host, _ = played_room()
    days_pass(29)
    assert clean_up()["rooms"] == 0
    assert room_by_code(host.room.code)


def test_an_idle_room_is_closed_but_its_results_stay_while_its_players_do():
    host, _ = played_room()
    days_pass(31)
    assert clean_up()["rooms"] == 1
    with pytest.raises(NotFound, match="closed"):
        room_by_code(host.room.code)
    assert counts(Event, SeatToken, Seat, Round, Standing, Player, Puzzle) == [0, 0, 2, 1, 2, 2, 1]
    days_pass(31)
    assert clean_up() == {}


def test_once_its_guests_have_gone_only_a_rooms_code_is_left():
    host, _ = played_room()
    days_pass(366)
    clean_up()
    assert counts(Player, Seat, Round, Move, Standing, Puzzle) == [0] * 6
    assert list(Room.objects.values_list("code", "game_options")) == [(host.room.code, None)]


def test_a_room_that_never_played_loses_its_seats_and_puzzle_at_once():
    play.open_room("Ada")
    days_pass(31)
    assert clean_up() == {"rooms": 1, "seats": 1, "puzzles": 1}


def test_a_room_that_its_host_closed_is_cleared_after_the_same_time():
    rooms.close_room(room_id=played_room()[0].room_id)
    assert clean_up()["rooms"] == 0
    days_pass(31)
    assert (clean_up()["rooms"], Event.objects.count()) == (1, 0)


def test_a_room_with_someone_in_it_keeps_its_puzzle_and_its_guests():
    (host,) = play.open_room("Ada")
    Presence.objects.create(seat=host, process="p", until=timezone.now() + timedelta(hours=1))
    days_pass(1000)
    assert clean_up() == {}


def test_an_accounts_history_stays_whole_with_its_rivals_names():
    host, _ = played_room()
    Player.objects.filter(pk=host.player_id).update(user=User.objects.create_user("ada"))
    days_pass(1000)
    assert clean_up()["guests"] == 1
    assert sorted(Standing.objects.values_list("seat__name", "seat__player")) == [
        ("Ada", host.player_id),
        ("Bo", None),
    ]


def test_every_link_in_an_accounts_history_still_opens(client):
    host, _ = played_room()
    Player.objects.filter(pk=host.player_id).update(user=(ada := User.objects.create_user("ada")))
    days_pass(1000)
    clean_up()
    client.force_login(ada)

    def links_on(path):
        page = client.get(path)
        assert page.status_code == 200, path
        return set(re.findall(rf'href="(/r/{host.room.code}/[^"#]*)', page.text))

    (results,) = links_on("/profile/")
    assert "Bo" in client.get(results).text
    for link in links_on(results):
        assert client.get(link).status_code == 200, link


def test_ratings_dailies_and_editors_puzzles_are_never_taken():
    rated, regular = played_room()
    puzzles = [
        Puzzle.objects.create(mode="search", data={}, **flags)
        for flags in ({"published": True}, {"curated": True}, {"sealed": True}, {})
    ]
    Rating.objects.create(player=rated.player, mode="search", mu=25, sigma=8)
    daily = Daily.objects.create(day=date(2020, 1, 1), mode="search", puzzle=puzzles[2])
    Attempt.objects.create(daily=daily, player=regular.player)
    days_pass(5000)
    clean_up()
    assert counts(Player, Rating, Daily, Attempt, Standing) == [2, 1, 1, 1, 2]
    assert [Puzzle.objects.filter(pk=puzzle.pk).exists() for puzzle in puzzles] == [True, True, True, False]


def test_the_times_are_settable_and_zero_is_never(settings):
    played_room()
    days_pass(3)
    settings.IDLE_ROOM_DAYS = settings.OLD_GUEST_DAYS = 0
    assert not clean_up().keys() & {"rooms", "guests"}
    settings.IDLE_ROOM_DAYS = settings.OLD_GUEST_DAYS = 2
    assert clean_up().items() >= {("rooms", 1), ("guests", 2)}


def test_the_command_says_what_went(capsys):
    for key, days in ("old", -1), ("new", 1):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days=days))
    call_command("cleanup")
    assert capsys.readouterr().out == "Cleaned up sessions: 1.\n"
    assert Session.objects.get().pk == "new"


def test_a_running_site_cleans_up_by_itself(start_server):
    server = start_server(
        settings={"IDLE_ROOM_DAYS": 1e-9, "FIRST_CLEANUP_SECONDS": 0.1, "CLEANUP_SECONDS": 0.1}
    )
    code = server.create_room()["code"]
    wait_until(lambda: "closed" in server.state(code).get("detail", ""))
