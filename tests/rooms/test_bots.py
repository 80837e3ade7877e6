import itertools
from datetime import timedelta
from statistics import fmean

import pytest
from django.utils import timezone

from games.errors import Conflict, NotAllowed
from games.models import Move, Room, Seat
from games.rooms import bot_plans, bots, commands, deadlines, presence, seats
from solvers.errors import InputError
from solvers.modes import all_modes
from solvers.modes.base import Goal
from tests.support import rooms

pytestmark = pytest.mark.django_db


@pytest.fixture
def run(monkeypatch):
    """`run(room, seconds)` lets that long pass on a stopped clock, acting on each stored deadline in turn."""
    clock = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: clock[0])

    def run(room, seconds, *, server_is_up=True):
        until = clock[0] + timedelta(seconds=seconds)
        while server_is_up and (due := Room.objects.get(pk=room.pk).due_at) and due <= until:
            clock[0] = max(clock[0], due + timedelta(milliseconds=1))
            deadlines.act(room_id=room.pk)
        clock[0] = max(clock[0], until)

    return run


def room_with_bots(*strengths, **options):
    [host] = rooms.open_room("Ann", **{"seconds": 600} | options)
    for strength in strengths:
        bots.add_bot(host=host, strength=strength)
    return host


def bot_moves(room):
    return Move.objects.filter(round__room=room).exclude(seat__bot="").order_by("pk")


def connect(seat):
    presence.arrive(room_id=seat.room_id, token=seats.issue_token(seat=seat), process="test")


@pytest.mark.parametrize("mode", all_modes())
def test_the_weakest_scores_in_its_first_minute_of_every_game(run, mode):
    host = room_with_bots("easy", mode=mode)
    commands.start(host=host)
    run(host.room, 30)
    bot = rooms.state(host)["seats"][1]
    assert bot["bot"] is True
    assert bot["score"] > 0
    assert bot_moves(host.room)[0].elapsed_ms >= 5000


def test_a_stronger_one_is_quicker_and_none_is_inhuman():
    goals = [Goal(str(n), str(n), {}, effort=n % 20 + 1) for n in range(200)]
    plans = {name: bot_plans.plan(goals, strength, "seed") for name, strength in bot_plans.STRENGTHS.items()}
    pace = {name: fmean(step.seconds for step in plan) for name, plan in plans.items()}
    assert pace["easy"] > 1.5 * pace["medium"] > 2.25 * pace["hard"]
    assert min(step.seconds for step in plans["hard"]) >= 2.5
    efforts = [step.goal.effort for step in plans["hard"]]
    assert fmean(efforts[:50]) < fmean(efforts[-50:]) / 2


def test_it_takes_only_what_is_left_and_so_ends_the_round(run):
    host = room_with_bots("hard")
    goals = rooms.start(host)
    rooms.move(host, goals[0].move)
    run(host.room, 200)
    assert {move.key for move in bot_moves(host.room)} == {goal.key for goal in goals[1:]}
    assert rooms.state(host)["status"] == "finished"


def test_it_waits_out_a_pause(run):
    host = room_with_bots("hard")
    rooms.start(host)
    commands.pause(host=host)
    run(host.room, 300)
    commands.resume(host=host)
    run(host.room, 2)
    assert not bot_moves(host.room)
    run(host.room, 15)
    assert bot_moves(host.room)


def test_after_an_outage_it_carries_on_without_a_burst(run):
    host = room_with_bots("hard")
    rooms.start(host)
    run(host.room, 300, server_is_up=False)
    bots._plan.cache_clear()
    run(host.room, 2)
    assert bot_moves(host.room).count() == 1
    run(host.room, 100)
    assert bot_moves(host.room).count() == 4


def test_acting_twice_at_once_makes_one_move(run):
    host = room_with_bots("hard")
    rooms.start(host)
    run(host.room, 30, server_is_up=False)
    deadlines.act(room_id=host.room_id)
    deadlines.act(room_id=host.room_id)
    assert bot_moves(host.room).count() == 1


def test_one_added_in_mid_round_looks_before_it_finds(run):
    host = room_with_bots()
    rooms.start(host)
    run(host.room, 100)
    bots.add_bot(host=host, strength="hard")
    run(host.room, 2)
    assert not bot_moves(host.room)
    run(host.room, 15)
    assert bot_moves(host.room)


def test_teammates_share_the_work(run):
    host = room_with_bots("hard", "hard", "hard", scoring="everyone")
    commands.split_into_teams(host=host, count=2)
    rooms.start(host)
    run(host.room, 300)
    found = sorted((move.side, move.key) for move in bot_moves(host.room))
    assert found == sorted(itertools.product(["team:1", "team:2"], rooms.WORDS))


def test_a_person_who_is_done_does_not_wait_for_it(run):
    host = room_with_bots("easy", scoring="everyone")
    connect(host)
    for goal in rooms.start(host):
        rooms.move(host, goal.move)
    assert rooms.state(host)["status"] == "finished"


def test_its_finishing_does_not_cut_a_person_short(run):
    host = room_with_bots("hard", scoring="everyone")
    rooms.start(host)
    run(host.room, 200)
    state = rooms.state(host)
    assert (state["status"], [seat["done"] for seat in state["seats"]]) == ("playing", [False, True])


def test_a_round_of_computer_players_alone_ends_when_they_are_done(run):
    host = room_with_bots("hard", "hard", scoring="everyone", plays=False)
    rooms.start(host)
    run(host.room, 200)
    assert rooms.state(host)["status"] == "finished"


def test_a_removed_one_stops_and_another_plays_the_next_round_too(run):
    host = room_with_bots("hard", "hard")
    commands.kick(host=host, seat=2)
    for _ in range(2):
        rooms.start(host)
        run(host.room, 200)
    assert [(move.round.number, move.seat.number) for move in bot_moves(host.room)] == [(1, 3)] * 4 + [
        (2, 3)
    ] * 4


def test_only_a_host_adds_them_and_only_so_many():
    host, guest = rooms.open_room("Ann", "Bo")
    with pytest.raises(NotAllowed):
        bots.add_bot(host=guest, strength="easy")
    with pytest.raises(InputError, match="easy, medium, hard"):
        bots.add_bot(host=host, strength="brutal")
    for _ in range(bots.MAX_BOTS):
        bots.add_bot(host=host, strength="easy")
    with pytest.raises(Conflict, match="8 computer players at most"):
        bots.add_bot(host=host, strength="easy")
    assert len({seat.name for seat in Seat.objects.filter(room=host.room)}) == 10


def test_it_waits_while_a_teammate_is_in_its_way_and_then_carries_on(run):
    host = room_with_bots("hard", mode="tiles", puzzle="XXXXX\n\nXX\n\nXXX")
    Seat.objects.filter(room=host.room).update(team=1)
    domino = min(rooms.start(host), key=lambda goal: len(goal.move["cells"])).move["piece"]
    assert rooms.move(host, {"piece": domino, "cells": [[0, 1], [0, 2]]})["ok"]
    run(host.room, 100)
    assert not bot_moves(host.room)
    assert rooms.move(host, {"piece": domino, "cells": []})["ok"]
    run(host.room, 100)
    assert rooms.state(host)["seats"][1]["score"] == 5
