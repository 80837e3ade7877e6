import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from signal import SIGKILL

import pytest
from django.utils import timezone

from games.matches import services as matches
from games.models import Room, Seat
from games.models.ratings import Rating
from games.players import services as players
from games.rooms.rules import rules_of
from solvers.modes import all_modes
from tests.support import rooms
from tests.support.arena import browser_of, wait
from tests.support.grids import solve
from tests.support.presence import arrive, close_socket


def ask(name="Ann", *, mode="search", rating=None, player=None):
    player = player or players.new_player()[0]
    if rating:
        player.save()
        Rating.objects.create(player=player, mode=mode, value=rating, mu=25, sigma=8)
    return matches.find_match(player=player, name=name, mode=mode)


def begin(seat):
    wait(seat.room, 10)
    wait(seat.room, 1)
    return rooms.state(seat)


def win(seat):
    for goal in rules_of(rooms.latest_round(seat.room)).goals():
        rooms.move(seat, goal.move)


@pytest.mark.parametrize("mode", all_modes())
def test_someone_alone_gets_a_computer_player_and_a_fresh_puzzle(db, mode):
    seat = ask(mode=mode)
    assert rooms.state(seat)["status"] == "lobby"
    state = begin(seat)
    assert (state["status"], state["kind"], state["host"], state["mode"]) == ("playing", "match", None, mode)
    assert [seat["bot"] for seat in state["seats"]] == [False, True]
    puzzle = rooms.latest_round(seat.room).puzzle
    assert (puzzle.published, puzzle.rounds.count()) == (False, 1)


def test_the_time_spent_dealing_counts_towards_the_wait(db):
    seat = ask()
    room = Room.objects.get(pk=seat.room_id)
    assert room.created_at < room.next_puzzle.created_at
    assert (room.due_at - room.created_at).total_seconds() == 8


def test_people_who_are_waiting_meet_without_a_computer_player(db):
    ann, bo = ask("Ann"), ask("Bo", rating=2500)
    assert ann.room == bo.room
    assert [seat["name"] for seat in begin(ann)["seats"]] == ["Ann", "Bo"]


def test_a_newcomer_joins_the_match_nearest_in_rating(db):
    low = [ask(rating=900), ask(rating=1000)]
    high = [ask(rating=1700), ask(rating=1500)]
    assert low[0].room == low[1].room != high[0].room == high[1].room
    assert ask(rating=1350).room == high[0].room
    assert ask(rating=1200).room == low[0].room


def test_a_full_or_started_match_takes_nobody_more(db):
    seats = [ask() for _ in range(5)]
    assert [seat.room == seats[0].room for seat in seats] == [True] * 4 + [False]
    begin(seats[4])
    assert ask().room not in (seats[0].room, seats[4].room)


def test_asking_again_gives_the_same_seat_until_the_match_is_over(db):
    seat = ask()
    assert ask(player=seat.player) == seat
    begin(seat)
    assert ask(player=seat.player) == seat
    win(seat)
    assert ask(player=seat.player).room != seat.room


def test_someone_who_walked_out_on_a_computer_player_gets_a_new_match(db):
    seat = ask()
    begin(seat)
    Seat.objects.filter(pk=seat.pk).update(left_at=timezone.now())
    assert rooms.state(ask(player=seat.player))["status"] == "lobby"
    assert rooms.state(seat)["status"] == "finished"


def test_someone_who_walked_out_on_a_person_is_led_back_to_their_seat(db):
    ann, _ = ask("Ann"), ask("Bo")
    begin(ann)
    Seat.objects.update(left_at=timezone.now())
    assert ask(player=ann.player) == ann
    assert rooms.state(ann)["status"] == "playing"


def test_the_computer_player_gets_stronger_when_beaten_and_weaker_when_not(db):
    player, met = players.new_player()[0], []
    for wins in (True, True, True, False, False):
        seat = ask(player=player)
        begin(seat)
        met.append(Seat.objects.get(room=seat.room, number=2).bot)
        wait(seat.room, 60)
        if wins:
            win(seat)
        wait(seat.room, 3600)
    assert met == ["easy", "medium", "hard", "hard", "medium"]


def test_nobody_races_a_person_who_left_the_lobby(db):
    ann, bo = ask("Ann"), ask("Bo")
    Seat.objects.filter(pk=bo.pk).update(left_at=timezone.now())
    assert [(seat["seat"], seat["bot"]) for seat in begin(ann)["seats"]] == [(1, False), (3, True)]


def test_only_those_present_at_the_countdown_are_in_the_match(db):
    ann, bo, cy = ask("Ann"), ask("Bo"), ask("Cy")
    arrive(ann, bo, cy)
    close_socket(bo)
    close_socket(cy)
    wait(ann.room, 8)
    arrive(cy)  # It was only a reload.
    assert [seat["name"] for seat in begin(ann)["seats"]] == ["Ann", "Cy"]


def test_a_match_that_everyone_has_left_is_not_played(db):
    seats = [ask(), ask()]
    arrive(*seats)
    for seat in seats:
        close_socket(seat)
    wait(seats[0].room, 12)
    assert Room.objects.filter(round_number=0).exclude(closed_at=None).count() == 1


def test_someone_whose_rival_never_came_gets_a_computer_player(db):
    ann, _ = ask("Ann"), ask("Bo")
    arrive(ann)
    assert [seat["bot"] for seat in begin(ann)["seats"]] == [False, False, True]


@pytest.mark.parametrize(("breaks", "forfeit"), [(True, None), (False, "left")])
def test_a_broken_connection_just_before_the_end_is_not_leaving(start_server, connect, breaks, forfeit):
    server = start_server(settings={"MATCH_WAIT_SECONDS": 600})
    seats = [server.post("/matches", name=name) for name in ("Ann", "Bo")]
    ann, bo = (connect(server, seated) for seated in seats)
    server.python(
        "from django.utils.timezone import now; "
        "Room.objects.update(created_at='2000-01-01 00:00Z', due_at=now())"
    )
    paths = solve(bo.expect("started")["puzzle"])
    ann.move(path=paths.popitem()[1])
    if breaks:
        ann.socket.socket.shutdown(socket.SHUT_RDWR)
    ann.close()
    bo.expect("online", dropped=[1])
    for path in paths.values():
        bo.move(path=path)
    assert {one["seat"]: one["forfeit"] for one in bo.expect("finished")["standings"]}[1] == forfeit


def test_someone_who_never_opened_their_match_is_not_rated(db):
    ann, bo, _ = ask("Ann"), ask("Bo"), ask("Cy")
    arrive(ann, bo)
    begin(ann)
    wait(ann.room, 60)
    win(ann)
    assert sorted(Rating.objects.values_list("name", flat=True)) == ["Ann", "Bo"]


def test_the_page_shows_the_name_that_will_be_used_without_its_number(db, client):
    ask("Sam")
    client.post("/match/", {"mode": "search", "name": "Sam"})
    assert 'value="Sam"' in client.get("/match/").text
    client.post("/match/", {"mode": "hunt"})
    assert list(Seat.objects.order_by("pk").values_list("name", flat=True)) == ["Sam", "Sam 2", "Sam"]


def test_cancelling_frees_the_player_and_closes_an_empty_match(db):
    seat = ask()
    assert browser_of(seat).post(f"/r/{seat.room.code}/cancel/").url == "/"
    again = ask(player=seat.player)
    assert again.room != seat.room
    wait(seat.room, 10)
    assert Room.objects.get(pk=seat.room_id).closed_at
    begin(again)
    assert "too late" in browser_of(again).post(f"/r/{again.room.code}/cancel/", follow=True).text
    assert rooms.state(again)["seats"][0]["seat"] == again.number


def test_the_page_deals_a_name_and_keeps_one_that_it_refuses(db, client):
    refused = client.post("/match/", {"mode": "chess", "name": "Zoë"})
    assert refused.status_code == 400
    assert "no game called" in refused.text
    assert 'value="Zoë"' in refused.text
    url = client.post("/match/", {"mode": "search", "name": " "}).url
    assert client.post("/match/", {"mode": "search"}).url == url
    assert len(Seat.objects.get().name.split()) == 2


def test_a_name_from_a_private_room_is_not_shown_to_strangers(db):
    [pupil] = rooms.open_room("Full Name")
    browser_of(pupil).post("/match/", {"mode": "search"})
    assert Seat.objects.get(room__kind="match").name != "Full Name"


@pytest.mark.parametrize(
    "body", [{"name": ""}, {"name": "A", "mode": "\0"}, {"name": "A", "player": "x"}, {"name": 5}]
)
def test_a_bad_request_is_refused_and_opens_no_room(db, client, body):
    response = client.post("/api/v1/matches", body, content_type="application/json")
    assert response.status_code in (400, 401, 422)
    assert response.json()["detail"]
    assert not Room.objects.exists()


def test_a_rush_across_two_processes_fills_matches_and_seats_each_player_once(start_server):
    first = start_server(settings={"MATCH_WAIT_SECONDS": 600})
    shared = {name: first.env[name] for name in ("GRIDRACE_DATA_DIR", "DATABASE_URL")}
    servers = [first, start_server(env=shared, settings={"MATCH_WAIT_SECONDS": 600})]
    tokens = [first.join(first.create_room()["code"], "Guest")["player"] for _ in range(8)]

    def post(n):
        return servers[n % 2].post("/matches", name="Guest", player=tokens[n // 2])

    with ThreadPoolExecutor(16) as pool:
        seats = [(reply["code"], reply["seat"]) for reply in pool.map(post, range(16))]
    assert seats[::2] == seats[1::2]
    assert list(Counter(code for code, _ in set(seats)).values()) == [4, 4]


def test_a_match_starts_and_its_computer_player_scores_after_a_crash(start_server, connect):
    server = start_server(settings={"MATCH_WAIT_SECONDS": 2})
    seated = server.post("/matches", name="Ann", mode="search")
    server.stop(SIGKILL)
    client = connect(server.start(), seated)
    assert client.expect("found")["seat"] == 2
