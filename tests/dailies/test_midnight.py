"""The day turns over by the clock alone: no stored date is changed."""

import itertools
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.html import escape

from games.dailies import services as dailies
from games.models import Attempt
from games.rooms.rules import rules_of
from solvers.modes import all_modes
from tests.support import rooms
from tests.support.players import PASSWORD, account, browse_as

pytestmark = pytest.mark.django_db
NEW_YEAR = datetime(2031, 1, 1, tzinfo=UTC)


class Clock:
    made = itertools.count()

    def __init__(self):
        # Rules are cached by a round's id and start, and ids come again in the next test.
        self.midnight = NEW_YEAR + timedelta(microseconds=next(self.made))
        self.now = self.midnight - timedelta(hours=2)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


def start(client, mode="search"):
    client.post(f"/daily/{mode}/")
    return Attempt.objects.latest("pk")


def finish(attempt, clock, finds=1):
    clock.wait(45)
    for goal in list(rules_of(rooms.latest_round(attempt.room)).goals())[:finds]:
        assert rooms.move(attempt.room.seats.get(), goal.move)["ok"]
    clock.now = rooms.latest_round(attempt.room).ends_at + timedelta(seconds=10)
    rooms.pass_time(attempt.room, 0)
    attempt.refresh_from_db()
    return attempt


def ranking(page):
    return [attempt.player.user.username for _, attempt in page.context["card"]["ranking"]]


@pytest.mark.parametrize("mode", all_modes())
def test_a_go_that_ends_after_midnight_is_shared_and_ranked_on_its_own_day(clock, mode):
    ann, bo = browse_as(Client(), account("Ann")), browse_as(Client(), account("Bo"))
    finish(start(bo, mode), clock, finds=0)
    clock.now = clock.midnight - timedelta(seconds=20)
    late = start(ann, mode)
    yesterday = f"/daily/{mode}/?day=2030-12-31"
    assert f'href="{yesterday}"' in ann.get(late.room.get_absolute_url()).text

    clock.wait(30)
    waiting = bo.get(yesterday)
    assert (ranking(waiting), "Final ranking" in waiting.text) == (["Bo"], False)
    assert "daily-answers" not in waiting.text + bo.get(f"/daily/{mode}/").text
    assert late.room.get_absolute_url() in ann.get(f"/daily/{mode}/").text

    finish(late, clock, finds=2)
    today, final = ann.get(f"/daily/{mode}/"), ann.get(yesterday)
    assert (ranking(today), today.context["card"]["attempt"], yesterday in today.text) == ([], None, True)
    assert (ranking(final), "Final ranking" in final.text) == (["Ann", "Bo"], True)
    assert f"Gridrace daily 2030-12-31 · {all_modes()[mode].title}\n{late.score} points" in final.text

    following = finish(start(ann, mode), clock)
    assert (following.daily.day, following.second_go) == (NEW_YEAR.date(), False)
    assert following.daily.puzzle != late.daily.puzzle
    assert "2-day streak" in ann.get(f"/daily/{mode}/").context["share"]
    assert "streak" not in ann.get(yesterday).context["share"]


def test_anyone_reads_all_of_yesterdays_hunt(client, clock):
    answers = rules_of(rooms.latest_round(finish(start(Client(), "hunt"), clock).room)).answers()
    assert 'class="chip"' not in client.get("/daily/hunt/?day=2030-12-31").text
    clock.now = NEW_YEAR
    page = client.get("/daily/hunt/?day=2030-12-31").text
    assert len(answers) > 20
    assert all(f"<bdi>{escape(answer['word'])}</bdi>" in page for answer in answers)


@pytest.mark.parametrize(("day", "status"), [("2031-01-01", 404), ("0001-01-01", 404), ("soon", 400)])
def test_a_day_to_come_or_without_a_puzzle_is_refused(client, clock, day, status):
    dailies.schedule(day=NEW_YEAR.date(), mode="search", options={"words": rooms.WORDS})
    assert client.get("/daily/search/", {"day": day}).status_code == status


def sign_up(client, **more):
    client.post(
        "/account/sign-up/", {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD, **more}
    )


def by_not_mine_at_sign_up(client):
    del client.cookies["dailies_seen"]  # The guest's own attempts tell as much.
    sign_up(client, not_mine="on")


def by_not_mine_at_sign_in(client):
    account("Ann")
    client.post("/account/sign-in/", {"username": "Ann", "password": PASSWORD, "not_mine": "on"})


def by_deleting_the_guest(client):
    client.post("/account/delete/", {"sure": "on"})
    sign_up(client)


def by_signing_out(client):
    sign_up(client, username="Decoy")
    client.post("/account/sign-out/")
    sign_up(client)


@pytest.mark.parametrize(
    "become_ann", [by_not_mine_at_sign_up, by_not_mine_at_sign_in, by_deleting_the_guest, by_signing_out]
)
def test_a_second_go_in_one_browser_is_not_ranked(client, clock, become_ann):
    finish(start(client), clock)
    become_ann(client)
    assert "a go here is not ranked" in client.get("/daily/search/").text
    assert finish(start(client), clock).player.user.username == "Ann"
    page = client.get("/daily/search/")
    assert "Ann" not in ranking(page)
    assert "this go is not ranked" in page.text
    finish(start(client, "hunt"), clock)
    assert ranking(client.get("/daily/hunt/")) == ["Ann"]


def test_carrying_on_and_signing_up_afterwards_is_no_second_go(client, clock):
    start(client)
    finish(start(client), clock)
    sign_up(client)
    assert ranking(client.get("/daily/search/")) == ["Ann"]
