"""Random evenings of every game. Whatever happens, all that tells of a round agrees, and never changes."""

import contextlib
import random
from collections import Counter

import pytest

from games.accounts.history import recent_rounds
from games.models import Presence, RatingChange, Room, Seat
from games.modes.puzzles import prepare_round
from games.players.services import new_player
from games.results.selectors import finished_round, results_of
from games.rooms import bots, commands, roster, rules, state
from games.rooms.changes import changing
from games.rooms.rounds import begin_round
from games.rooms.seats import add_seat, join_room
from games.rooms.services import open_room
from solvers.errors import InputError
from solvers.modes import all_modes
from tests.support import rooms
from tests.support.players import guest, run_out, skip_countdown
from tests.support.presence import arrive, drop, stay_away
from tests.support.reports import replay_data, spreadsheet

pytestmark = pytest.mark.django_db
WORDS = ["otter", "heron", "stoat", "shrew", "badger", "marten", "lynx"]


class Evening:
    def __init__(self, chance, seats):
        self.chance, self.seats, self.room = chance, seats, seats[0].room
        self.goals = []

    def someone(self):
        present = Seat.objects.present().filter(room=self.room, bot="").order_by("number")
        return self.chance.choice(list(present))

    @property
    def host(self):
        return self.room.seats.get(number=Room.objects.get(pk=self.room.pk).host)

    def do(self, actions, count):
        for action in self.chance.choices(actions, k=count):
            with contextlib.suppress(InputError):  # Such as pausing twice.
                action()
            shown = rooms.state(self.seats[0])
            assert min(side["score"] for side in shown["seats"] + shown["team_scores"]) >= 0

    def move(self):
        move = self.chance.choice(self.goals[:8]).move
        rooms.move(
            self.someone(), move | {"cells": []} if "cells" in move and self.chance.random() < 0.4 else move
        )

    def join(self):
        arrive(join_room(room=self.room, player=new_player()[0], name="Zoë"))

    def drop(self):
        drop(self.someone())

    def come_back(self):
        arrive(self.someone())

    def wait(self):
        stay_away(self.room, self.chance.choice([2, 20, 40]))

    def pause(self):
        commands.pause(host=self.host)
        self.move()
        commands.resume(host=self.host)

    def remove(self):
        commands.kick(host=self.host, seat=self.someone().number)

    def draw_teams(self):
        commands.split_into_teams(host=self.host, count=self.chance.choice([0, 2, 2, 3]))

    def add_bot(self):
        bots.add_bot(host=self.host)

    def restart(self):
        """A process keeps nothing that it cannot rebuild, and its sockets are gone."""
        rules._live_rules.clear()
        roster._rosters.clear()
        state._scores_as_of.cache_clear()
        for seat in Seat.objects.filter(pk__in=Presence.objects.values("seat")).order_by("number"):
            drop(seat)
            if self.chance.random() < 0.7:
                arrive(seat)

    def report(self, number):
        """By seat number: team, score and rank. By team: score and rank. It fails unless all agree."""
        reader = self.seats[0]
        self.room.refresh_from_db()
        results = results_of(round_ := finished_round(self.room, number))
        seats = {one.seat: (one.team, one.score, one.rank) for one in results.players}
        teams = {team.team: (team.score, team.rank) for team in results.teams.values()}

        [podium] = [event for event in rooms.events(self.room, "finished") if event["round"] == number]
        replay, now = replay_data(reader, number), rooms.state(reader)
        tellings = [(podium["standings"], podium["team_scores"]), (replay["seats"], replay["teams"])]
        if now["round"] == number:
            tellings.append((now["standings"], now["team_scores"]))
        for told_seats, told_teams in tellings:
            assert {one["seat"]: (one["team"], one["score"], one["rank"]) for one in told_seats} == seats
            assert {t["team"]: (t["score"], t["rank"]) for t in told_teams if t["team"] in teams} == teams

        played = Counter()
        for _, seat, points, found in replay["moves"]:
            played[seat] += 0 if replay["finds"][found]["key"] in replay["outcome"]["cancelled"] else points
        assert +played == {seat: score for seat, (_, score, _) in seats.items() if score}

        rows = spreadsheet(reader, f"?round={number}")
        for index, one in enumerate(results.players):
            own = rows[index * len(results.goals) :][: len(results.goals)]
            assert {(row["Player"], row["Score"], row["Rank"]) for row in own} == {
                (one.name, str(one.score), str(one.rank or ""))
            }
            assert sum(int(row["Points"]) for row in own) == one.score
            assert own[0].get("Team score") == (str(teams[one.team][0]) if teams else None)

        for seat in self.room.seats.filter(bot=""):
            profile = [
                (s.team, s.score, s.rank) for s in recent_rounds(seat.player, count=9) if s.round == round_
            ]
            assert profile == [told for told in [seats.get(seat.number)] if told and told[2]]

        ranked = [side for side in results.sides if side.rank and not getattr(side, "forfeit", None)]
        assert [side.score for side in ranked] == sorted((side.score for side in ranked), reverse=True)
        return seats, teams


def options_for(mode, chance):
    scorings = {"search": ["first", "everyone"], "hunt": ["unique", "unique", "first", "everyone"]}
    scoring = {"scoring": chance.choice(scorings[mode])} if mode in scorings else {}
    return scoring | {"seconds": 600} | ({"words": WORDS} if mode == "search" else {})


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mode", all_modes())
def test_a_private_rooms_rounds(mode, seed):
    chance = random.Random(seed)
    it = Evening(chance, rooms.open_room("Ann", "Bob", "Cat", "Dan", mode=mode, **options_for(mode, chance)))
    arrive(*it.seats)
    any_time = [it.join, it.drop, it.come_back, it.wait, it.remove, it.restart, it.add_bot]
    reports = {}
    for number in 1, 2:
        it.draw_teams()
        it.goals = rooms.start(it.host)
        it.do([it.move] * 12 + [it.pause, *any_time], 25)
        run_out(it.room)
        reports[number] = it.report(number)
        it.do([it.draw_teams, it.remove, *any_time], 5)
        assert {played: it.report(played) for played in reports} == reports


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("mode", all_modes())
def test_a_quick_match_and_its_ratings(mode, seed):
    chance = random.Random(seed)
    room = open_room(setup=prepare_round(mode=mode, options=options_for(mode, chance)), kind=Room.Kind.MATCH)
    with changing(room.pk) as change:
        it = Evening(
            chance, [add_seat(change, player=guest(), name="Zoë") for _ in range(chance.randint(2, 4))]
        )
        begin_round(change)
    arrive(*it.seats)
    skip_countdown(room)
    it.goals = list(rules.rules_of(rooms.latest_round(room)).goals())
    it.do([it.move] * 6 + [it.drop, it.come_back, it.wait, it.restart], 20)
    run_out(room)
    seats, _ = report = it.report(1)
    it.do([it.drop, it.come_back, it.restart], 3)
    assert it.report(1) == report

    results = results_of(finished_round(room))
    changes = {change.rating.player.seats.get().number: change for change in RatingChange.objects.all()}
    assert changes.keys() == (seats.keys() if any(one.score for one in results.players) else set())
    for one in results.players if changes else []:
        change = changes[one.seat]
        assert (change.score, change.left_early or change.too_fast) == (one.score, bool(one.forfeit))
        assert change.won == (one.rank == 1 < results.players[-1].rank)
        for other in results.players:
            assert one.rank >= other.rank or change.after > changes[other.seat].after
