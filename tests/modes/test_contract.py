"""What rooms rely on, checked for every game in the registry."""

import functools
import json
import random

import pytest

from games.modes import get_site_mode
from games.rooms import commands
from solvers.errors import InputError
from solvers.modes import all_modes, get_mode
from solvers.modes.base import Award, Duplicate, Refusal, Release
from tests.support import rooms
from tests.support.junk import junk

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("name", all_modes())]


@functools.cache
def dealt(name, seed=123456789):
    mode = get_mode(name)
    options = mode.options()
    puzzle = json.loads(json.dumps(mode.generate(options, get_site_mode(name).material(options), seed)))
    return puzzle, mode.rules(puzzle, options)


def test_a_deal_is_versioned_and_repeats_with_its_seed_alone(name):
    mode = get_mode(name)
    material = get_site_mode(name).material(mode.options())
    first, again, other = (mode.generate(mode.options(), material, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first["version"] >= 1


def test_its_goals_complete_it_in_any_order(name):
    _, rules = dealt(name)
    held = {}
    for goal in random.Random(1).sample(list(rules.goals()), len(rules.goals())):
        assert not rules.is_complete(held)
        claim = rules.judge(json.loads(json.dumps(goal.move)), held)
        assert isinstance(claim, Award)
        assert (claim.key, claim.points > 0) == (goal.key, True)
        held[claim.key] = claim
    assert rules.is_complete(held)
    assert {answer["key"] for answer in rules.answers()} >= held.keys()


def test_what_is_shown_holds_no_seed_and_no_answer(name):
    _, rules = dealt(name)
    shown = json.dumps(rules.shown())
    assert "123456789" not in shown
    for goal in rules.goals():
        positions = [value for value in rules.judge(goal.move, {}).detail.values() if isinstance(value, list)]
        assert positions
        assert not any(json.dumps(value) in shown for value in positions)


def test_nonsense_is_judged_without_an_exception(name):
    _, rules = dealt(name)
    rng = random.Random(2)
    for _ in range(1500):
        move = dict(rng.choice(rules.goals()).move)
        move[rng.choice([*move, "word", "path"])] = junk(rng)
        assert isinstance(rules.judge(move, {}), Award | Release | Refusal | Duplicate)
    assert rules.judge({}, {}).reason == "malformed"


def test_data_that_is_no_puzzle_is_refused(name):
    mode = get_mode(name)
    for data in {}, {"version": 1}, {**dealt(name)[0], "version": 999}:
        with pytest.raises(InputError):
            mode.rules(data, mode.options())


def test_the_site_can_describe_draw_and_offer_it(name, settings):
    puzzle, _ = dealt(name)
    site_mode = get_site_mode(name)
    assert site_mode.describe(get_mode(name).options(), puzzle).title
    assert site_mode.drawing(puzzle, answers=True) != site_mode.drawing(puzzle, answers=False)
    assert f'name="{name}-' in str(site_mode.form(prefix=name))
    assert (settings.ASSETS / "static" / "js" / "modes" / name / "widget.js").is_file()


def test_a_room_plays_it_with_default_options(name):
    ann, _ = rooms.open_room("Ann", "Bob", mode=name, seconds=600)
    points = sum(rooms.move(ann, goal.move)["points"] for goal in rooms.start(ann)[:2])
    commands.end(host=ann)
    state = rooms.state(ann)
    assert [(seat["score"], seat["rank"]) for seat in state["seats"]] == [(points, 1), (0, 2)]
    assert (state["mode"], state["seconds"], len(state["found"])) == (name, 600, 2)
