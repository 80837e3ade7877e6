import random

import pytest

from solvers.errors import InputError
from solvers.modes.base import Award, Release
from solvers.modes.tiles import MODE, TilesOptions
from solvers.tiling.classics import CLASSICS
from solvers.tiling.generator import LEVELS, generate
from tests.support.tilings import assert_tiles


def dealt(seed=1, **options):
    chosen = TilesOptions(**options)
    return MODE.rules(MODE.generate(chosen, None, seed), chosen)


def index_of(rules, area):
    return next(
        i for i, rows in enumerate(rules.shown()["pieces"]) if len("".join(rows).replace(" ", "")) == area
    )


@pytest.mark.parametrize("coloured", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_dealt_puzzle_is_solved_and_as_hard_as_its_level(level, coloured):
    options = TilesOptions(level=level, coloured=coloured)
    puzzles = [MODE.generate(options, None, seed) for seed in (1, 2)]
    assert puzzles[0] != puzzles[1]
    for puzzle in puzzles:
        rules = MODE.rules(puzzle, options)
        assert LEVELS[level].least_effort <= puzzle["effort"] <= LEVELS[level].most_effort
        assert set(rules.shown()) == {"board", "pieces", "rotate", "reflect"}
        assert len(set("".join(puzzle["board"]))) == 1 + coloured
        assert rules.seconds == {"easy": 180, "medium": 360, "hard": 600}[level]
        assert_tiles(rules.shown(), rules.answers())


def test_a_seed_always_deals_the_same_puzzle():
    assert generate("easy", random.Random(7)) == generate("easy", random.Random(7))


@pytest.mark.parametrize(("rotate", "reflect"), [(True, False), (False, True), (False, False)])
def test_pieces_are_dealt_only_as_the_rules_let_them_move(rotate, reflect):
    rules = dealt(rotate=rotate, reflect=reflect)
    assert (rules.shown()["rotate"], rules.shown()["reflect"]) == (rotate, reflect)
    assert_tiles(rules.shown(), rules.answers())


def test_a_hosts_own_pieces_are_shuffled_and_turned():
    deals = [dealt(seed, puzzle="abcde  ab  cde").shown()["pieces"] for seed in range(30)]
    assert {len("".join(pieces[0])) for pieces in deals} == {2, 3}
    assert {("ab",), ("ba",), ("a", "b"), ("b", "a")} <= {tuple(rows) for pieces in deals for rows in pieces}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLASSICS["mutilated-chessboard"].text, "This puzzle has no solution. Shaded like a chessboard"),
        ("", "empty"),
        ("#" * 31 + " #" * 31, "A race can have 100 pieces"),
    ],
    ids=["unsolvable", "empty", "too wide"],
)
def test_a_puzzle_that_cannot_be_raced_is_not_dealt(text, message):
    with pytest.raises(InputError, match=message):
        dealt(puzzle=text)


def test_any_tiling_completes_the_puzzle_and_spare_pieces_need_no_place():
    rules = dealt(puzzle="#####  ##  ###  ####")
    two, three = index_of(rules, 2), index_of(rules, 3)
    for cut in ({two: [0, 1], three: [2, 3, 4]}, {two: [4, 3], three: [0, 1, 2]}):
        held = {}
        for piece, columns in cut.items():
            assert not rules.is_complete(held)
            claim = rules.judge({"piece": piece, "cells": [[0, column] for column in columns]}, held)
            cells = [[0, column] for column in sorted(columns)]
            assert claim == Award(str(piece), len(columns), {"piece": piece, "cells": cells})
            held[claim.key] = claim
        assert rules.is_complete(held)


def test_a_held_piece_can_be_moved_over_its_own_cells_or_lifted():
    rules = dealt(puzzle="#####  ##  ###")
    two = index_of(rules, 2)
    held = {str(two): rules.judge({"piece": two, "cells": [[0, 0], [0, 1]]}, {})}
    assert rules.judge({"piece": two, "cells": [[0, 1], [0, 2]]}, held).key == str(two)
    assert rules.judge({"piece": two, "cells": []}, held) == Release(str(two))
    assert rules.judge({"piece": 1 - two, "cells": []}, held).reason == "not_placed"
    assert rules.judge({"piece": 1 - two, "cells": [[0, 1], [0, 2], [0, 3]]}, held).reason == "overlap"


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ([[0, 0], [0, 2]], "wrong_shape"),
        ([[0, 0], [0, 0]], "wrong_shape"),
        ([[0, 0]], "wrong_shape"),
        ([[0, 1], [0, 2]], "wrong_colours"),
        ([[0, -1], [0, 0]], "malformed"),
        ([[0, 0], [0, 10**30]], "malformed"),
        ([[0, 0], [0, True]], "malformed"),
        ([[0, 0], [0, 1.0]], "malformed"),
        ([[0, 0, 0]], "malformed"),
        ("ab", "malformed"),
        (None, "malformed"),
    ],
)
def test_a_bad_placement_is_refused_with_its_reason(cells, reason):
    rules = dealt(puzzle="abc  ab  c")
    assert rules.judge({"piece": index_of(rules, 2), "cells": cells}, {}).reason == reason


@pytest.mark.parametrize("piece", [-1, 2, True, "0", None, [0]])
def test_a_move_must_name_a_piece(piece):
    assert dealt(puzzle="abc  ab  c").judge({"piece": piece, "cells": []}, {}).reason == "malformed"


def test_a_flip_is_refused_where_pieces_may_only_turn():
    rules = dealt(puzzle="###   ##  #  #\n###  ##", reflect=False)
    piece = index_of(rules, 4)
    assert rules.judge({"piece": piece, "cells": [[0, 1], [0, 2], [1, 0], [1, 1]]}, {}).points == 4
    assert (
        rules.judge({"piece": piece, "cells": [[0, 0], [0, 1], [1, 1], [1, 2]]}, {}).reason == "wrong_shape"
    )


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"board": []},
        {"pieces": [["#"]]},
        {"tiling": []},
        {"effort": "much"},
        {"board": ["abd"]},
    ],
)
def test_a_damaged_stored_puzzle_is_refused(damage):
    options = TilesOptions(puzzle="abc  ab  c")
    with pytest.raises(InputError, match="not a tile puzzle"):
        MODE.rules(MODE.generate(options, None, 1) | damage, options)


def test_choosing_a_level_drops_an_earlier_puzzle_and_other_changes_keep_it():
    stored = {"puzzle": "## # #", "title": "Mine", "seconds": 60}
    assert TilesOptions.amend(stored, {"level": "hard"}) == {"level": "hard", "seconds": 60}
    assert TilesOptions.amend(stored, {"seconds": 90}) == stored | {"seconds": 90}


@pytest.mark.parametrize("coloured", [False, True])
def test_a_fresh_puzzle_is_never_only_four_pieces(coloured):
    puzzles = [generate("easy", random.Random(seed), coloured=coloured).puzzle for seed in range(40)]
    assert min(len(puzzle.pieces) for puzzle in puzzles) >= 5
