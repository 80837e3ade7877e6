"""A new kind of room needs no edit to the core."""

import re
from datetime import timedelta

import pytest

from games.errors import NotAllowed
from games.models import Room
from games.modes.puzzles import prepare_round
from games.rooms import deadlines
from games.rooms.changes import changing
from games.rooms.kinds import KINDS, Forfeit, RoomKind
from games.rooms.rounds import begin_round
from games.rooms.seats import issue_token, join_room
from games.rooms.services import open_room
from tests.support import players, rooms
from tests.support.arena import browser_of
from tests.support.server import ROOT


class ExamKind(RoomKind):
    """For members; starts when two are seated; whoever finds nothing forfeits; marks come later."""

    invites = True
    marked = False

    def __init__(self):
        self.endings = []

    def check_join(self, room, player):
        if player.name not in ("Ann", "Bob"):
            raise NotAllowed("Members only.")

    def check_watch(self, room):
        raise NotAllowed("No visitors.")

    def check_results(self, round_, seat, now):
        super().check_results(round_, seat, now)
        if seat is None:
            raise NotAllowed("Candidates only.")

    def withholds_answers(self, room, now):
        return not self.marked

    def forfeits(self, round_, standings):
        return {standing: Forfeit(left_early=True) for standing in standings if not standing.score}

    def round_finished(self, round_, standings, forfeits):
        self.endings.append({standing.seat.name: standing in forfeits for standing in standings})

    def act_on_deadlines(self, change):
        if change.room.seats.count() < 2:
            return change.now + timedelta(hours=1)
        if not change.round:
            begin_round(change)
        return None


@pytest.fixture
def kind(db, monkeypatch):
    monkeypatch.setitem(KINDS, "exam", ExamKind())
    return KINDS["exam"]


@pytest.fixture
def room(kind):
    return open_room(setup=prepare_round(mode="search", options={"words": rooms.WORDS}), kind="exam")


@pytest.fixture
def ann(room):
    """She has found one word, Bob none, and the round is over."""
    ann, _ = (join_room(room=room, player=players.guest(name), name=name) for name in ("Ann", "Bob"))
    deadlines.act(room_id=room.pk)
    players.skip_countdown(room)
    players.find(ann, 1)
    players.run_out(room)
    return ann


def test_it_says_who_may_join_and_watch(room, client):
    refused = client.post(f"/api/v1/rooms/{room.code}/seats", {"name": "Eve"}, "application/json")
    assert (refused.status_code, refused.json()) == (403, {"detail": "Members only."})
    assert "Members only." in client.post(f"/r/{room.code}/", {"name": "Eve"}).text
    for path in f"/r/{room.code}/watch/", f"/api/v1/rooms/{room.code}":
        response = client.get(path)
        assert (response.status_code, "No visitors." in response.text) == (403, True)


def test_its_deadline_is_stored(room):
    deadlines.act(room_id=room.pk)
    with changing(room.pk) as change:
        assert timedelta(minutes=59) < change.room.due_at - change.now <= timedelta(hours=1)


def test_it_hears_once_of_the_end_with_its_forfeits(kind, ann):
    deadlines.act(room_id=ann.room_id)
    assert kind.endings == [{"Ann": False, "Bob": True}]


def test_it_withholds_answers_and_chooses_who_reads_results(kind, ann, client):
    code, bearer = ann.room.code, {"Authorization": f"Bearer {issue_token(seat=ann)}"}
    pages = [f"/r/{code}/results/", f"/r/{code}/results.csv", f"/r/{code}/replay/1/"]

    def statuses(browser):
        return {browser.get(page).status_code for page in pages}

    assert rooms.state(ann)["answers"] == []
    assert statuses(browser_of(ann)) == {403}
    assert client.get(f"/api/v1/rooms/{code}/results.csv", headers=bearer).status_code == 403
    kind.marked = True
    assert len(rooms.state(ann)["answers"]) == len(rooms.WORDS)
    assert (statuses(browser_of(ann)), statuses(client)) == ({200}, {403})
    assert client.get(f"/api/v1/rooms/{code}/results.csv", headers=bearer).status_code == 200


def test_every_kind_that_can_be_stored_is_listed():
    assert sorted(KINDS) == sorted(Room.Kind.values)


def test_nothing_compares_a_rooms_kind():
    comparison = re.compile(r"(room|state)\.kind\s*(==|!=|in\b|not in\b)|(==|!=)\s*Room\.Kind")
    patterns = "games/**/*.py", "templates/**/*.html", "static/js/**/*.js"
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert len(files) > 200
    assert [path for path in files if comparison.search(path.read_text(encoding="utf-8"))] == []
