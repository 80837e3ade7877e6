"""What rooms rely on, checked for every game in the list and for a fourth that is unlike them."""

import json
import random

import pytest
from django.contrib.staticfiles import finders
from django.utils.html import strip_tags

from games.models import Puzzle
from games.modes import get_site_mode
from games.modes.puzzles import setup_of
from games.players.services import new_player
from games.rooms import commands
from games.rooms.changes import changing
from games.rooms.reading import view_room
from games.rooms.rounds import begin_round
from games.rooms.seats import join_room
from games.rooms.services import open_room
from solvers.errors import InputError
from solvers.modes import MODE_NAMES, get_mode
from solvers.modes.base import Award, Duplicate, Goal, Refusal, Release
from tests.support import rooms
from tests.support.junk import junk
from tests.support.leaks import found_in
from tests.support.players import skip_countdown

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("crossword")]

SEED = 123456789
CLUES = {"words": "otter;swims\nbadger;digs\nheron;wades\nmarten;climbs", "clue_column": 2}


@pytest.fixture(params=[*MODE_NAMES, "crossword"])
def name(request):
    return request.param


def generated(name, seed=SEED, **options):
    mode = get_mode(name)
    options = mode.options(**options)
    puzzle = json.loads(json.dumps(mode.generate(options, get_site_mode(name).material(options), seed)))
    return puzzle, mode.rules(puzzle, options)


def test_a_puzzle_is_versioned_and_repeats_with_its_seed_alone(name):
    mode = get_mode(name)
    material = get_site_mode(name).material(mode.options())
    first, again, other = (mode.generate(mode.options(), material, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first["version"] >= 1


def test_its_goals_complete_it_in_any_order(name):
    _, rules = generated(name)
    held = {}
    for goal in random.Random(1).sample(list(rules.goals()), len(rules.goals())):
        assert not rules.is_complete(held)
        claim = rules.judge(json.loads(json.dumps(goal.move)), held)
        assert isinstance(claim, Award)
        assert (claim.key, claim.points > 0) == (goal.key, True)
        held[claim.key] = claim
    assert rules.is_complete(held)
    assert {answer["key"] for answer in rules.answers()} >= held.keys()


def sent_before_the_end(name, seed, **options):
    """All that a player and a spectator are told of a round in which a rival has found something."""
    puzzle, rules = generated(name, seed, **options)
    setup = setup_of(puzzle=Puzzle(mode=name, options=options, data=puzzle))
    room = open_room(setup=setup)
    ann, bob = (join_room(room=room, player=new_player()[0], name=who) for who in ("Ann", "Bob"))
    with changing(ann.room_id) as change:
        begin_round(change)
    skip_countdown(ann.room)
    if not rules.exclusive:
        assert rooms.move(bob, rules.goals()[0].move)["ok"]
    events = list(ann.room.events.values_list("message", flat=True))
    drawing = strip_tags(get_site_mode(name).drawing(puzzle, answers=False).replace("><", "> <"))
    return rules, [rooms.state(ann), view_room(room_id=ann.room_id), events, drawing]


def leaks(name):
    """What turns up with another puzzle too, such as the hunt word SEAT, is chance and no leak."""
    rules, sent = sent_before_the_end(name, SEED, pack="space")
    _, other = sent_before_the_end(name, SEED + 1, pack="weather")
    return [
        secret for secret in found_in(sent, [*rules.secrets(), str(SEED)]) if not found_in(other, [secret])
    ]


def test_every_winning_move_needs_a_declared_secret(name):
    _, rules = generated(name)
    secrets = rules.secrets()
    assert [goal for goal in rules.goals() if not found_in(goal.move, secrets)] == []


def test_no_secret_and_no_seed_is_sent_before_the_end(name):
    assert leaks(name) == []


@pytest.mark.parametrize("name", ["search", "crossword"])
def test_the_words_behind_clues_are_not_sent_either(name):
    rules, sent = sent_before_the_end(name, SEED, **CLUES)
    assert found_in(rules.secrets(), ["otter", "heron"]) == ["otter", "heron"]
    assert found_in(sent[:3], rules.secrets()) == []


LEAKS = {
    "its answers": lambda rules: rules.answers(),
    "one move": lambda rules: rules.goals()[-1].move,
    "one move, as lower-case text": lambda rules: json.dumps(rules.goals()[-1].move).lower(),
    "one secret, as a key": lambda rules: {str(rules.secrets()[0]): True},
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_caught(name, leak, monkeypatch):
    rules_class = type(generated(name)[1])
    shown = rules_class.shown
    monkeypatch.setattr(rules_class, "shown", lambda rules: shown(rules) | {"hint": LEAKS[leak](rules)})
    assert leaks(name) != []


@pytest.mark.parametrize("field", ["id", "round", "type"])
def test_a_field_that_the_room_would_overwrite_is_refused(field):
    with pytest.raises(ValueError, match=f"The room uses .'{field}'."):
        Goal("1", "1 across", {field: 1})
    with pytest.raises(ValueError, match=f"The room uses .'{field}'."):
        Award("1", 5, {field: 1})


def test_nonsense_is_judged_without_an_exception(name):
    _, rules = generated(name)
    rng = random.Random(2)
    for _ in range(1500):
        move = dict(rng.choice(rules.goals()).move)
        move[rng.choice([*move, "word", "path"])] = junk(rng)
        assert isinstance(rules.judge(move, {}), Award | Release | Refusal | Duplicate)
    assert rules.judge({}, {}).reason == "malformed"


def test_data_that_is_no_puzzle_is_refused(name):
    mode = get_mode(name)
    for data in {}, {"version": 1}, {**generated(name)[0], "version": 999}:
        with pytest.raises(InputError):
            mode.rules(data, mode.options())


def test_the_site_can_describe_draw_and_offer_it(name):
    puzzle, _ = generated(name)
    site_mode = get_site_mode(name)
    assert site_mode.describe(get_mode(name).options(), puzzle).title
    assert site_mode.drawing(puzzle, answers=True) != site_mode.drawing(puzzle, answers=False)
    assert f'name="{name}-' in str(site_mode.form(prefix=name))
    assert finders.find(f"js/modes/{name}/widget.js")
    assert finders.find(site_mode.icon)


def test_a_room_plays_it_with_default_options(name):
    ann, _ = rooms.open_room("Ann", "Bob", mode=name, seconds=600)
    points = sum(rooms.move(ann, goal.move)["points"] for goal in rooms.start(ann)[:2])
    commands.end(host=ann)
    state = rooms.state(ann)
    assert [(seat["score"], seat["rank"]) for seat in state["seats"]] == [(points, 1), (0, 2)]
    assert (state["mode"], state["seconds"], len(state["found"])) == (name, 600, 2)
