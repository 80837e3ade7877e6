"""What a room remembers from one round to the next."""

import pytest

from games.library.services import make_puzzle
from games.models import Puzzle
from games.rooms import commands
from solvers.modes import all_modes
from tests.support import rooms
from tests.support.arena import browser_of

pytestmark = pytest.mark.django_db
CHOSEN = {"title": "River", "seconds": 77, "scoring": "everyone"}


def play(host):
    """The state while it was played, and its goals' keys."""
    keys = {goal.key for goal in rooms.start(host)}
    state = rooms.state(host)
    commands.end(host=host)
    return state, keys


def test_each_game_keeps_its_last_options():
    [host] = rooms.open_room("Ann", **CHOSEN)
    commands.configure(host=host, mode="hunt", options={"size": 5})
    play(host)
    commands.configure(host=host, mode="search", options={})
    state, keys = play(host)
    assert (state["title"], state["seconds"], state["exclusive"], keys) == (
        "River",
        77,
        False,
        set(rooms.WORDS),
    )
    commands.configure(host=host, mode="hunt", options={})
    assert len(play(host)[0]["puzzle"]["grid"]) == 5


def test_a_practice_round_replaces_nothing():
    [host] = rooms.open_room("Ann", **CHOSEN)
    rooms.move(host, rooms.start(host)[0].move)
    commands.end(host=host)
    promised = rooms.state(host)["next"]
    browser_of(host).post(f"/r/{host.room.code}/practice/1/")
    rooms.pass_time(host.room, 1)
    practice = rooms.state(host)
    assert (practice["title"], len(practice["puzzle"]["words"]), practice["next"]) == (
        "The missed words",
        3,
        promised,
    )
    commands.end(host=host)
    state, keys = play(host)
    assert (state["title"], state["seconds"], keys) == ("River", 77, set(rooms.WORDS))


@pytest.mark.parametrize("mode", all_modes())
def test_after_a_library_puzzle_next_names_what_will_be_played(mode):
    puzzle = make_puzzle(mode=mode, options={"words": rooms.WORDS} if mode == "search" else {})
    Puzzle.objects.filter(pk=puzzle.pk).update(published=True, title="The editor's pick")
    [host] = rooms.open_room("Ann", mode=mode, puzzle_id=puzzle.pk)
    assert rooms.state(host)["next"]["title"] == play(host)[0]["title"] == "The editor's pick"
    promised = rooms.state(host)["next"]
    assert rooms.events(host.room, "configured")[-1]["next"] == promised
    assert promised["title"] == play(host)[0]["title"] != "The editor's pick"


def test_next_does_not_name_a_list_that_will_be_drawn_afresh():
    [host] = rooms.open_room("Ann", words=None)
    assert play(host)[0]["title"] != "Word search"
    assert rooms.state(host)["next"]["title"] == "Word search"
