"""A round's result is decided once, and every page tells the same one."""

import html

import pytest
from django.utils.html import strip_tags

from games.models import Rating, Seat
from games.players.services import new_player
from games.results.replays import POINTS_IN_A_LINE, score_chart
from games.results.selectors import finished_round, results_of
from games.rooms import commands, moves
from games.rooms.seats import join_room
from tests.support import rooms
from tests.support.arena import browser_of
from tests.support.players import find, guest, open_match, run_out
from tests.support.presence import drop
from tests.support.reports import replay_data, spreadsheet

pytestmark = pytest.mark.django_db
SIX = ["otter", "heron", "stoat", "shrew", "viper", "raven"]


def in_teams(*names, **options):
    """Odd seats are the Blue team and even ones the Orange."""
    seats = rooms.open_room(*names, **options)
    commands.split_into_teams(host=seats[0], count=2)
    for seat in seats:
        Seat.objects.filter(pk=seat.pk).update(team=2 - seat.number % 2)
    commands.lock(host=seats[0], locked=False)  # Seats are cached until the next event.
    return seats


def teams_of(state):
    return [(team["team"], team["score"], team["rank"]) for team in state["team_scores"]]


def text_of(seat, path):
    return " ".join(html.unescape(strip_tags(browser_of(seat).get(path).text)).split())


def test_a_removed_players_words_cancel_nothing():
    ann, copier, bob = rooms.open_room("Ann", "Copier", "Bob", mode="hunt")
    first, second = rooms.start(ann)[:2]
    points = rooms.move(ann, first.move)["points"]
    for seat, goal in (ann, second), (copier, first), (copier, second), (bob, second):
        rooms.move(seat, goal.move)
    commands.kick(host=ann, seat=copier.number)
    commands.end(host=ann)
    state = rooms.state(ann)
    assert ([seat["score"] for seat in state["seats"]], state["cancelled"]) == ([points, 0], [second.key])


@pytest.mark.parametrize("scoring", ["first", "everyone"])
def test_a_team_keeps_the_points_of_a_removed_member(scoring):
    ann, bob, cat = in_teams("Ann", "Bob", "Cat", words=SIX, scoring=scoring)
    goals = rooms.start(ann)
    for seat, goal in zip([ann, cat, cat, bob, bob], goals, strict=False):
        rooms.move(seat, goal.move)
    commands.kick(host=ann, seat=cat.number)
    assert teams_of(rooms.state(ann)) == [(1, 15, None), (2, 10, None)]
    commands.end(host=ann)
    assert teams_of(rooms.state(ann)) == [(1, 15, 1), (2, 10, 2)]
    removed = [row for row in spreadsheet(ann) if row["Player"] == "Removed player 3"]
    assert {(row["Score"], row["Team name"], row["Team score"]) for row in removed} == {
        ("10", "Blue team", "15")
    }
    assert sum(int(row["Points"]) for row in removed) == 10


def test_nothing_after_the_round_changes_its_result_or_the_teams_tally():
    ann, bob, *_ = in_teams("Ann", "Bob", "Cat", "Dan", words=SIX)
    for _ in range(2):
        goals = rooms.start(ann)
        for seat, goal in zip([bob, bob, ann], goals, strict=False):
            rooms.move(seat, goal.move)
        commands.end(host=ann)
    ended = rooms.state(ann)
    assert [(team["score"], team["total"], team["rank"]) for team in ended["team_scores"]] == [
        (5, 10, 2),
        (10, 20, 1),
    ]
    join_room(room=ann.room, player=new_player()[0], name="Late")
    commands.split_into_teams(host=ann, count=3)
    commands.kick(host=ann, seat=bob.number)
    state = rooms.state(ann)
    assert state["team_scores"] == ended["team_scores"]
    assert state["standings"] == [
        ended["standings"][0] | {"name": "Removed player 2"},
        *ended["standings"][1:],
    ]


def test_results_and_replay_name_the_teams_with_their_members_under_them():
    ann, bob, cat, _ = in_teams("Ann", "Bob", "Cat", "Dan", words=SIX, scoring="everyone")
    goals = rooms.start(ann)
    for seat, index in (ann, 0), (cat, 1), (bob, 0):
        rooms.move(seat, goals[index].move)
    commands.end(host=ann)
    path = f"/r/{ann.room.code}/results/"
    page = text_of(ann, path)
    assert "Blue team won." in page
    assert f"{goals[0].label} 2 of 2" in page
    book = page.partition("whole round.")[2]
    places = [
        book.index(row)
        for row in ["1 Blue team 10 2", "Ann 5 1", "Cat 5 1", "2 Orange team 5 1", "Bob 5 1", "Dan 0"]
    ]
    assert places == sorted(places)
    assert "Not found by 1 Orange team" in text_of(ann, f"{path}?goal=2")
    assert replay_data(ann)["teams"] == [
        {"team": 1, "score": 10, "rank": 1},
        {"team": 2, "score": 5, "rank": 2},
    ]
    assert "1 of 2" in text_of(cat, "/profile/")


def test_the_points_of_a_lifted_or_moved_tile_come_off_whoever_laid_it():
    ann, _, cat = in_teams("Ann", "Bob", "Cat", mode="tiles")
    first, second = (goal.move for goal in rooms.start(ann)[:2])
    sizes = [rooms.move(ann, move)["points"] for move in (first, second)]

    def scores():
        told = [
            sum(e["points"] for e in rooms.events(ann.room, "found") if e["seat"] == n) for n in (1, 2, 3)
        ]
        assert told == [seat["score"] for seat in rooms.state(ann)["seats"]]
        return told

    assert rooms.move(cat, first | {"cells": []})["points"] == 0
    assert scores() == [sizes[1], 0, 0]
    assert rooms.move(cat, second)["points"] == sizes[1]
    assert scores() == [0, 0, sizes[1]]


def test_a_seat_can_take_back_only_so_many_moves_and_its_chart_stays_small(monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 3 * POINTS_IN_A_LINE)
    [ann] = rooms.open_room("Ann", mode="tiles")
    goals = rooms.start(ann)
    lay, lift = goals[0].move, goals[0].move | {"cells": []}
    for _ in range(moves.MAX_MOVES // 2):
        assert rooms.move(ann, lay)["ok"] & rooms.move(ann, lift)["ok"]
    assert rooms.move(ann, lay)["ok"]
    assert [rooms.move(ann, move)["reason"] for move in (lift, lay)] == ["too_many_moves"] * 2
    assert all(rooms.move(ann, goal.move)["ok"] for goal in goals[1:])
    run_out(ann.room)
    [line] = score_chart(results_of(finished_round(ann.room))).lines
    assert line.path.count("H") <= POINTS_IN_A_LINE + 2


@pytest.mark.parametrize(("forfeit", "badge"), [("left", "left early"), ("too_fast", "too fast")])
def test_whoever_forfeits_a_match_while_ahead_loses_it_on_every_page(forfeit, badge):
    ann, bob = open_match(guest("Ann"), guest("Bob"))
    find(ann, 3, seconds_each=5 if forfeit == "left" else 0)
    find(bob, 1)
    if forfeit == "left":
        drop(ann)
    run_out(ann.room)
    standings = rooms.state(bob)["standings"]
    assert [(one["name"], one["rank"], one["forfeit"]) for one in standings] == [
        ("Bob", 1, None),
        ("Ann", 2, forfeit),
    ]
    page = text_of(bob, f"/r/{bob.room.code}/results/")
    assert "Bob won." in page
    assert f"2 Ann {badge}" in page
    assert {(row["Player"], row["Rank"], row["Forfeit"]) for row in spreadsheet(bob)} == {
        ("Bob", "1", ""),
        ("Ann", "2", forfeit),
    }
    assert badge in text_of(ann, "/profile/")
    assert "1 of 2" in text_of(bob, "/profile/")
    assert list(Rating.objects.order_by("-value").values_list("name", "wins")) == [("Bob", 1), ("Ann", 0)]


def test_a_match_in_which_nobody_scores_is_not_rated():
    ann, _ = open_match(guest(), guest())
    run_out(ann.room)
    assert (rooms.state(ann)["status"], Rating.objects.count()) == ("finished", 0)


def test_the_results_name_the_winner_that_the_podium_does_when_the_rival_was_removed():
    ann, bob = in_teams("Ann", "Bob", words=SIX)
    for seat, goal in zip([ann, bob, bob], rooms.start(ann), strict=False):
        rooms.move(seat, goal.move)
    commands.kick(host=ann, seat=bob.number)
    commands.end(host=ann)
    assert teams_of(rooms.state(ann)) == [(1, 5, 1), (2, 10, None)]
    assert "Blue team won." in text_of(ann, f"/r/{ann.room.code}/results/")
