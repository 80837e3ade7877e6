import json

import pytest

from solvers.errors import InputError
from solvers.modes.base import Award, Duplicate
from solvers.modes.search import MODE, SearchOptions
from solvers.modes.word_lists import WordMaterial
from solvers.wordsearch import Entry
from tests.support.searches import copies
from tests.support.word_lists import made_up

VERSION_1 = {
    "version": 1,
    "grid": [["O", "X"], ["", "O"]],
    "words": [{"text": "ox", "path": [[0, 0], [0, 1]]}],
}


def deal(*words, seed=1, **chosen):
    options = SearchOptions(**chosen)
    material = WordMaterial([Entry(*word.split("=")) for word in words])
    puzzle = json.loads(json.dumps(MODE.generate(options, material, seed)))
    return puzzle, MODE.rules(puzzle, options)


def path_of(puzzle, text):
    return next(word["path"] for word in puzzle["words"] if word["text"] == text)


def test_a_word_is_found_by_a_drag_either_way_and_scores_its_cells():
    puzzle, rules = deal("New York", "straße")
    path = path_of(puzzle, "New York")
    claim = Award("New York", 7, {"word": "New York", "path": path})
    assert rules.judge({"path": path}, {}) == rules.judge({"path": path[::-1]}, {}) == claim
    assert rules.judge({"path": path}, {"New York": claim}) == Duplicate("New York")
    assert not rules.is_complete({"New York": claim})
    assert rules.is_complete({"New York": claim, "straße": claim})


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_the_drag_decides_between_two_words_on_one_line(difficulty):
    puzzle, rules = deal("stop", "pots", difficulty=difficulty)
    path = path_of(puzzle, "stop")
    assert [rules.judge({"path": cells}, {}).key for cells in (path, path[::-1])] == ["stop", "pots"]


def test_any_true_copy_counts():
    puzzle, rules = deal("rain", "rainbow")
    inner = path_of(puzzle, "rainbow")[:4]
    assert len(copies(puzzle["grid"], "RAIN")) == 2
    assert rules.judge({"path": inner}, {}) == Award("rain", 4, {"word": "rain", "path": inner})
    assert rules.judge({"path": inner[:3]}, {}).reason == "not_a_word"


@pytest.mark.parametrize(
    "path",
    [
        None,
        "ab",
        [],
        [[0, 0]],
        [[0, 0], [0, 2]],
        [[0, 0], [0, -1]],
        [[0, 0], [0, 1], [1, 1]],
        [[0, 0], [0, 10**30]],
    ],
)
def test_a_path_that_is_not_a_line_of_the_grid_is_malformed(path):
    assert deal("otter")[1].judge({"path": path}, {}).reason == "malformed"


def test_clues_are_shown_instead_of_words_and_finds_name_their_clue():
    puzzle, rules = deal("heron=Grey fisher", "otter")
    assert rules.shown() == {
        "grid": puzzle["grid"],
        "rtl": False,
        "words": [],
        "clues": [{"text": "Grey fisher", "length": 5}, {"text": "otter", "length": 5}],
    }
    assert rules.judge({"path": path_of(puzzle, "otter")}, {}).detail["clue"] == 1
    assert [answer["clue"] for answer in rules.answers()] == [0, 1]


def test_the_hidden_message_is_only_among_the_answers():
    puzzle, rules = deal("heron", message="Well done")
    assert set(rules.shown()) == {"grid", "words", "rtl"}
    assert rules.answers()[-1] == {"key": "*", "message": "Well done", "cells": puzzle["message"]["path"]}
    assert [goal.key for goal in rules.goals()] == ["heron"]


def test_a_longer_list_gets_more_time_unless_the_host_chose():
    assert deal("heron")[1].seconds == 180
    assert 600 < deal(*made_up(60))[1].seconds <= 3600
    assert deal(*made_up(60), seconds=180)[1].seconds == 180


def test_new_words_drop_the_options_that_belonged_to_the_old_ones():
    stored = {"pack": "space", "size": 9, "sample": 5, "directions": ["e"], "seconds": 60}
    assert SearchOptions.amend(stored, {"words": "a b"}) == {
        "words": "a b",
        "directions": ["e"],
        "seconds": 60,
    }
    assert "directions" not in SearchOptions.amend(stored, {"difficulty": "easy"})
    assert SearchOptions.amend(stored, {"pack": "space"}) == stored


def test_a_puzzle_of_the_first_version_can_still_be_played():
    assert MODE.rules(VERSION_1, SearchOptions()).judge({"path": [[1, 1], [0, 1]]}, {}).key == "ox"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"version": 2}, "version"),
        ({"grid": [["O", "X"], ["O"]]}, "not square"),
        ({"words": []}, "words"),
        ({"words": [{"text": "ox", "path": [[0, 1], [0, 2]]}]}, "not on a line"),
        ({"words": [{"text": "ax", "path": [[0, 0], [0, 1]]}]}, "does not spell “ax”"),
        ({"words": [{"text": "ox", "path": [[0, 0], [0, 1]]}] * 2}, "listed twice"),
        ({"message": {"text": "hi", "path": [[5, 5]]}}, "off the grid"),
    ],
)
def test_a_damaged_puzzle_is_refused(damage, message):
    with pytest.raises(InputError, match=message):
        MODE.rules(VERSION_1 | damage, SearchOptions())


def with_articles(*headwords):
    entries = [Entry(text, "a clue", article=text[:3]) for text in headwords]
    options = MODE.options(size=12)
    rules = MODE.rules(MODE.generate(options, WordMaterial(entries), 1), options)
    return rules, [goal.move["path"] for goal in rules.goals()]


def test_a_clue_gives_the_length_of_each_word():
    rules, _ = with_articles("el perro")
    assert rules.shown()["clues"] == [{"text": "a clue", "length": 7, "parts": [2, 5]}]


def test_a_noun_without_its_article_counts_for_the_whole_entry():
    rules, (path,) = with_articles("el perro")
    for selected in (path, path[2:], path[2:][::-1]):
        award = rules.judge({"path": selected}, {})
        assert (award.key, award.points, award.detail["path"]) == ("el perro", 7, path)
    assert rules.judge({"path": path[2:]}, {"el perro": {}}) == Duplicate("el perro")
    assert [rules.judge({"path": part}, {}).reason for part in (path[1:], path[3:])] == ["not_a_word"] * 2


def test_two_entries_with_one_noun_are_told_apart_by_their_places():
    rules, paths = with_articles("el capital", "la capital")
    assert [rules.judge({"path": path[2:]}, {}).key for path in paths] == ["el capital", "la capital"]
