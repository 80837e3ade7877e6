import pytest

from games.models import Claim, Move
from games.rooms import commands
from tests.support import rooms

pytestmark = pytest.mark.django_db


def scores(seat):
    return [(row["score"], row["total"]) for row in rooms.state(seat)["seats"]]


def test_the_first_to_find_a_word_keeps_it_and_scores_its_cells():
    ann, bob = rooms.open_room("Ann", "Bob", words=["New York", "Ohio"])
    goal = next(goal for goal in rooms.start(ann) if goal.key == "New York")
    result = rooms.move(bob, goal.move)
    assert (result["ok"], result["points"], result["word"]) == (True, 7, "New York")
    assert rooms.move(ann, goal.move)["reason"] == "taken"
    assert rooms.move(bob, goal.move)["reason"] == "already_found"
    assert scores(ann) == [(0, 0), (7, 7)]
    assert [(event["seat"], event["word"]) for event in rooms.events(ann.room, "found")] == [(2, "New York")]


@pytest.mark.parametrize("client_id", ["a", "nul\0", "half\ud800", 7])
def test_a_move_sent_again_gets_the_same_result_even_after_the_round(client_id):
    (ann,) = rooms.open_room("Ann")
    first, second, *_ = rooms.start(ann)
    result = rooms.move(ann, first.move, client_id)
    assert result["ok"]
    assert rooms.move(ann, second.move, client_id) == result
    commands.end(host=ann)
    assert rooms.move(ann, first.move, client_id) == result
    assert Move.objects.count() == Claim.objects.count() == 1


def test_two_seats_may_use_the_same_id():
    ann, bob = rooms.open_room("Ann", "Bob")
    first, second, *_ = rooms.start(ann)
    assert rooms.move(ann, first.move, "1")["key"] == first.key
    assert rooms.move(bob, second.move, "1")["key"] == second.key


def test_a_move_outside_play_says_why():
    (ann,) = rooms.open_room("Ann")
    assert rooms.move(ann, {"path": []})["reason"] == "not_started"
    goal = rooms.start(ann)[0]
    commands.pause(host=ann)
    assert rooms.move(ann, goal.move)["reason"] == "paused"
    commands.end(host=ann)
    assert rooms.move(ann, goal.move)["reason"] == "round_over"


def test_a_move_for_an_earlier_round_is_not_judged_on_the_new_grid():
    (ann,) = rooms.open_room("Ann")
    rooms.start(ann)
    commands.end(host=ann)
    goal = rooms.start(ann)[0]
    assert rooms.move(ann, {**goal.move, "round": 1})["reason"] == "round_over"
    assert rooms.move(ann, {**goal.move, "round": 3})["reason"] == "not_started"
    assert rooms.move(ann, {**goal.move, "round": "2"})["reason"] == "malformed"
    assert rooms.move(ann, {**goal.move, "round": 2})["ok"]


def test_a_late_move_is_refused_even_if_no_process_has_ended_the_round_yet():
    (ann,) = rooms.open_room("Ann", seconds=60)
    goal = rooms.start(ann)[0]
    round_ = rooms.latest_round(ann.room)
    round_.ends_at = round_.starts_at
    round_.save()
    assert rooms.move(ann, goal.move)["reason"] == "round_over"
    assert len(rooms.events(ann.room, "finished")) == 1


def test_a_host_who_presents_cannot_score():
    (host,) = rooms.open_room("Teacher", plays=False)
    assert rooms.move(host, rooms.start(host)[0].move)["reason"] == "not_playing"


def test_finds_stay_private_until_the_end_when_everyone_finds_them_all():
    ann, bob = rooms.open_room("Ann", "Bob", scoring="everyone")
    first, second, *_ = rooms.start(ann)
    assert all(
        rooms.move(seat, goal.move)["ok"] for seat, goal in [(ann, first), (bob, first), (bob, second)]
    )
    assert [find["word"] for find in rooms.state(ann)["found"]] == [first.key]
    assert rooms.events(ann.room, "found")[0].keys() == {"type", "seq", "round", "seat", "points", "prompt"}
    commands.end(host=ann)
    assert len(rooms.state(ann)["found"]) == 3
    assert rooms.state(ann)["finders"] == {first.key: [1, 2], second.key: [2]}


def test_the_tally_runs_across_rounds_on_fresh_grids():
    ann, bob = rooms.open_room("Ann", "Bob", words=["otter", "heron"])
    grids = []
    for finders in [(ann, ann), (ann, bob)]:
        for seat, goal in zip(finders, rooms.start(ann), strict=True):
            rooms.move(seat, goal.move)
        assert rooms.state(ann)["status"] == "finished"
        grids.append(rooms.state(ann)["puzzle"]["grid"])
    assert scores(ann) == [(5, 15), (5, 5)]
    assert [seat["rank"] for seat in rooms.state(ann)["seats"]] == [1, 1]
    assert grids[0] != grids[1]


def test_of_equal_scores_the_one_completed_first_ranks_higher():
    ann, bob, cat = rooms.open_room("Ann", "Bob", "Cat", scoring="everyone")
    goals = rooms.start(ann)
    for seat in bob, ann:
        for goal in goals:
            rooms.move(seat, goal.move)
        rooms.pass_time(ann.room, 1)
    commands.end(host=ann)
    assert [(seat["rank"], seat["done"]) for seat in rooms.state(cat)["seats"]] == [
        (2, True),
        (1, True),
        (3, False),
    ]
