import itertools
import random

import pytest

from solvers.boggle import find_words
from solvers.dictionary import Dictionary, vocabulary_of
from solvers.errors import InputError
from solvers.lexicon import english
from solvers.modes.base import Award, Duplicate
from solvers.modes.hunt import MODE, HuntOptions
from solvers.rude import offensive_words
from tests.support.tracing import is_path

# Stored in the first format, which must stay readable.
PUZZLE = {
    "version": 1,
    "grid": [["QU", "I", "T", "E"], ["X", "X", "S", "U"], ["X", "X", "X", "I"], ["X", "X", "X", "X"]],
    "diagonals": False,
    "language": "",
    "everyday": [["ITS", [1, 2, 6]], ["QUITE", [0, 1, 2, 3]]],
    "obscure": [["QUITS", [0, 1, 2, 6]]],
}


def rules(**options):
    return MODE.rules(PUZZLE, HuntOptions(**options))


def words_of(puzzle):
    return {word for word, _ in puzzle["everyday"] + puzzle["obscure"]}


def made_up(letters, count):
    words = ["".join(word) for length in (3, 4) for word in itertools.product(letters, repeat=length)]
    return "\n".join(random.Random(1).sample(words, count))


@pytest.mark.parametrize("diagonals", [True, False])
@pytest.mark.parametrize("size", [4, 5, 6])
def test_a_board_holds_plenty_of_words_and_stores_them_all(size, diagonals):
    options = HuntOptions(size=size, diagonals=diagonals)
    for seed in range(3):
        puzzle = MODE.generate(options, Dictionary(), seed)
        assert [len(row) for row in puzzle["grid"]] == [size] * size
        assert len(words_of(puzzle)) >= 60
        assert len(puzzle["everyday"]) >= 40
        assert words_of(puzzle) == find_words(puzzle["grid"], english(), diagonals=diagonals)
        assert not words_of(puzzle) & offensive_words()
        assert not any(word in "".join(row) for row in puzzle["grid"] for word in offensive_words())
        for answer in MODE.rules(puzzle, options).answers():
            assert is_path(puzzle["grid"], answer["word"], answer["path"], diagonals)


@pytest.mark.parametrize("move", [{"word": " Quite"}, {"path": [[0, 0], [0, 1], [0, 2], [0, 3]]}])
def test_qu_is_one_cell_worth_two_letters(move):
    claim = rules().judge(move, {})
    assert claim == Award("QUITE", 2, {"word": "QUITE", "path": [[0, 0], [0, 1], [0, 2], [0, 3]]})
    assert rules().judge(move, {"QUITE": claim}) == Duplicate("QUITE")
    assert rules().shown()["grid"][0][0] == "Qu"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"word": "it"}, "too_short"),
        ({"word": ""}, "too_short"),
        ({"path": [[0, 1], [0, 2]]}, "too_short"),
        ({"word": "zoo"}, "not_on_board"),
        ({"word": "tit"}, "not_on_board"),
        ({"word": "sit"}, "not_on_board"),
        ({"word": "x" * 5000}, "not_on_board"),
        ({"path": [[1, 2], [0, 1], [0, 2]]}, "not_on_board"),
        ({"path": [[0, 2], [0, 1], [0, 2]]}, "not_on_board"),
        ({"path": [[2, 3], [0, 2], [1, 2]]}, "not_on_board"),
        ({"word": "sti"}, "not_a_word"),
        ({"path": [[0, 0], [0, 1]]}, "not_a_word"),
        ({"path": [[0, 3], [0, 4], [0, 5]]}, "malformed"),
        ({"word": ["its"]}, "malformed"),
        ({}, "malformed"),
    ],
)
def test_a_refusal_says_which_it_was(move, reason):
    assert rules().judge(move, {}).reason == reason


def test_only_unique_scoring_cancels_and_only_first_is_exclusive():
    sides = [{"ITS": None, "QUITE": None}, {"ITS": None}, {"QUITS": None}]
    scorings = [rules(), rules(scoring="first"), rules(scoring="everyone")]
    assert [each.cancelled(sides) for each in scorings] == [{"ITS"}, set(), set()]
    assert [each.exclusive for each in scorings] == [False, True, False]


def test_everyday_words_are_listed_first_and_found_sooner():
    listed = [(answer["word"], answer["everyday"], answer["points"]) for answer in rules().answers()]
    assert listed == [("QUITE", True, 2), ("ITS", True, 1), ("QUITS", False, 2)]
    assert [goal.key for goal in sorted(rules().goals(), key=lambda goal: goal.effort)] == [
        "ITS",
        "QUITE",
        "QUITS",
    ]


@pytest.mark.parametrize("letters", ["АБВГДЕЖ", "QAIBTN", ["कि", "ता", "ब", "म", "री", "न"]])
def test_another_language_gets_boards_of_its_own_letters(letters):
    puzzle = MODE.generate(HuntOptions(), Dictionary(made_up(letters, 500), language="xx"), 1)
    assert {cell for row in puzzle["grid"] for cell in row} <= set(letters)
    assert len(words_of(puzzle)) >= 60
    assert all(
        is_path(puzzle["grid"], it["word"], it["path"], True)
        for it in MODE.rules(puzzle, HuntOptions()).answers()
    )


def test_a_turkish_word_is_typed_with_its_dotted_i():
    puzzle = MODE.generate(HuntOptions(), Dictionary(made_up("İIKLM", 300), language="tr"), 1)
    word = min(word for word in words_of(puzzle) if "İ" in word)
    typed = word.replace("İ", "i").replace("I", "ı").lower()
    assert MODE.rules(puzzle, HuntOptions()).judge({"word": typed}, {}).key == word


def test_a_dictionary_that_is_too_small_is_refused():
    with pytest.raises(InputError, match="2 words are too few"):
        MODE.generate(HuntOptions(), Dictionary("ANT\nBEE"), 1)


def test_each_language_loses_its_own_offensive_words_unless_the_owner_allows_them():
    words = "DICK\nDÜNN\nWICHSER"
    assert vocabulary_of(Dictionary(words, language="de")).lexicon.words == ["DICK", "DÜNN"]
    assert vocabulary_of(Dictionary(words, language="en-GB")).lexicon.words == ["DÜNN", "WICHSER"]
    assert "DICK" in vocabulary_of(Dictionary(words, language="en", allowed=frozenset(["DICK"]))).lexicon
