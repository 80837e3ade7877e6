import itertools
import json
import math
import random
import tracemalloc

import pytest

from solvers.tiling import Stopped, engines, read_puzzle, solve, sweep, tilings
from solvers.tiling.classics import CLASSICS, PENTOMINOES
from solvers.tiling.puzzle import Puzzle, tiling_as_json
from solvers.tiling.shapes import beside, moved, shape_of
from tests.support.tilings import assert_tiles, each_tiling, family_of, outline_of

RULES = {
    "free": {"rotate": True, "reflect": True},
    "no_reflect": {"rotate": True, "reflect": False},
    "fixed": {"rotate": False, "reflect": False},
}
HUGE = ("#" * 20 + "\n") * 12 + PENTOMINOES * 4


def classic(name):
    return read_puzzle(CLASSICS[name].text)


def random_puzzle(seed):
    """A small board, often symmetric, cut into pieces; some are then spoilt, and some spare ones added."""
    rng = random.Random(seed)
    height, width = rng.choice([(1, 6), (2, 4), (2, 5), (3, 3), (3, 3), (3, 4), (4, 4)])
    paint = rng.choice(
        [lambda r, c: "#"] * 3 + [lambda r, c: "ab"[(r + c) % 2], lambda r, c: rng.choice("aaab")]
    )
    board = {(r, c): paint(r, c) for r in range(height) for c in range(width)}
    for hole in rng.sample(sorted(board), rng.choice([0, 0, 0, 1, 2])):
        del board[hole]
    empty, pieces = set(board), []
    while empty:
        part = [min(empty)]
        for _ in range(rng.randint(1, 3) + (height == 4)):
            around = sorted({other for cell in part for other in beside(cell)} & empty - set(part))
            part += rng.sample(around, min(1, len(around)))
        empty -= set(part)
        pieces.append(shape_of((cell, board[cell]) for cell in part))
    pieces += rng.sample(pieces, rng.choice([0, 0, 1]))
    if rng.random() < 0.3:
        pieces[0] = moved(pieces[0], (0, 1, 1, 0))
    return Puzzle(shape_of(board.items()), tuple(pieces), rng.random() < 0.7, rng.random() < 0.7)


@pytest.fixture(params=["as it chooses", "pruning every layer", "by search alone", "short of memory"])
def engine(request, monkeypatch):
    """Small puzzles would otherwise never take the paths of large ones."""
    if request.param == "pruning every layer":
        monkeypatch.setattr(sweep, "PRUNE_FROM", 1)
        monkeypatch.setattr(sweep, "POCKETS_FROM", 1)
        monkeypatch.setattr(engines, "TURNS", [(0, math.inf)])
    if request.param == "by search alone":
        monkeypatch.setattr(sweep, "MAX_BAGS", 0)
    if request.param == "short of memory":
        monkeypatch.setattr(sweep, "BYTES_PER_STATE", 30 << 20)
        monkeypatch.setattr(engines, "TURNS", [(0, math.inf)])


def test_the_solver_agrees_with_brute_force(engine):
    solvable = 0
    for seed in range(100):
        puzzle = random_puzzle(seed)
        shown = puzzle.as_json()
        outlines = set(map(outline_of, each_tiling(shown)))
        families = {family_of(shown, outline) for outline in outlines}
        solvable += bool(outlines)

        result = solve(puzzle)
        assert (result.solutions, result.distinct) == (len(outlines), len(families)), seed
        assert result.complete
        assert (result.reason is None) == bool(outlines)
        listed = result.as_json()["tilings"]
        assert len(listed) == len(families), seed
        assert {family_of(shown, outline_of(tiling)) for tiling in listed} == families, seed
        assert solve(puzzle, limit=0).distinct == len(families), seed

        streamed = [tiling_as_json(tiling) for tiling in tilings(puzzle)]
        assert len(streamed) == len(outlines), seed
        assert set(map(outline_of, streamed)) == outlines, seed
        first = solve(puzzle, first=True).as_json()["tilings"]
        assert len(first) == bool(outlines), seed
        for tiling in listed + streamed[:20] + first:
            assert_tiles(shown, tiling)
    assert 70 < solvable < 100


@pytest.mark.parametrize("rules", RULES)
def test_every_count_in_the_corpus_is_matched(corpus, rules):
    for name, expected in json.loads((corpus / "tiles" / "expected.json").read_text()).items():
        puzzle = read_puzzle((corpus / "tiles" / name).read_bytes(), **RULES[rules])
        result, shown = solve(puzzle, limit=40).as_json(), puzzle.as_json()
        assert {count: result[count] for count in ("solutions", "distinct")} == expected[rules], name
        assert result["complete"], name
        families = {family_of(shown, outline_of(tiling)) for tiling in result["tilings"]}
        assert len(families) == len(result["tilings"]) == min(40, result["distinct"]), name
        for tiling in result["tilings"]:
            assert_tiles(shown, tiling)


def test_all_35_hexominoes_are_placed(corpus):
    puzzle = read_puzzle((corpus / "tiles" / "hexomino.txt").read_bytes())
    (tiling,) = solve(puzzle, first=True).as_json()["tilings"]
    assert_tiles(puzzle.as_json(), tiling)


@pytest.mark.parametrize(
    ("name", "solutions", "distinct"),
    [
        ("pentominoes-6x10", 9356, 2339),
        ("pentominoes-5x12", 4040, 1010),
        ("pentominoes-4x15", 1472, 368),
        ("pentominoes-3x20", 8, 2),
        ("pentominoes-courtyard", 520, 65),
        ("pentominoes-5x5", 856, 107),
        ("tetrominoes-5x8", 3106, 783),
        ("chequered-6x6", 4, 1),
        ("dominoes-8x8", 12_988_816, 1_629_189),
        ("mutilated-chessboard", 0, 0),
    ],
)
def test_the_classics_have_their_known_counts(name, solutions, distinct):
    result = solve(classic(name), limit=0)
    assert (result.solutions, result.distinct, result.tilings) == (solutions, distinct, [])
    assert CLASSICS[name].has_solution == bool(solutions)


def test_the_stream_is_lazy():
    puzzle = classic("dominoes-8x8")
    some = [tiling_as_json(tiling) for tiling in itertools.islice(tilings(puzzle), 50)]
    assert len(set(map(outline_of, some))) == 50
    huge = read_puzzle(HUGE)
    assert_tiles(huge.as_json(), tiling_as_json(next(tilings(huge))))


def test_a_solve_stops_at_its_time_limit_and_says_so():
    result = solve(read_puzzle(HUGE), seconds=0.2)
    assert (result.complete, result.stopped, result.reason) == (False, "time", None)
    with pytest.raises(Stopped):
        list(tilings(read_puzzle(HUGE), seconds=0.1))


def test_a_cancelled_solve_keeps_what_it_has_found_as_lower_bounds(monkeypatch):
    monkeypatch.setattr("solvers.tiling.solver.SECONDS_BETWEEN_REPORTS", 0)
    shares = []
    puzzle = classic("pentominoes-6x10")
    result = solve(
        puzzle,
        progress=lambda progress: shares.append(progress.share_done),
        cancelled=lambda: shares[-1] > 0.3,
    )
    assert shares == sorted(shares)
    assert (result.stopped, result.solutions, result.distinct) == ("cancelled", 4, 1)
    assert_tiles(puzzle.as_json(), tiling_as_json(result.tilings[0]))


def test_a_solve_that_would_pass_its_memory_limit_takes_another_way():
    puzzle = classic("pentominoes-4x15")
    tracemalloc.start()
    result = solve(puzzle, limit=0, megabytes=8)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (result.solutions, result.distinct, result.complete) == (1472, 368, True)
    assert peak < 8 << 20


def test_a_puzzle_whose_placements_alone_pass_the_memory_limit_is_stopped():
    result = solve(read_puzzle(HUGE), megabytes=1)
    assert (result.stopped, result.solutions, result.reason) == ("memory", 0, None)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("####", "There is only one shape"),
        ("#####  ##  ##", "The board has 5 cells, but the pieces have only 4 in all."),
        ("#####  ## ## ##", "The board has 5 cells and the pieces have 6, but no choice of them has 5."),
        ("aaab  ab  ab", "The board has 3 cells of the colour “a”, but the pieces have only 2."),
        ("#_##  ##  #", "no piece has that colour. To leave a hole in the board, use a space."),
        ("###  ##  ####\n###", "Piece 2 (4 cells) fits nowhere"),
        ("###  ##  ##\n #", "the board has 1 cell of one shade and 3 of the other"),
        ("abc  ab  ac  a", "No piece can cover the cell in row 1, column 3 of the board."),
    ],
)
def test_no_solution_comes_with_its_reason(text, reason):
    result = solve(read_puzzle(text))
    assert (result.solutions, result.distinct, result.complete) == (0, 0, True)
    assert reason in result.reason


def test_a_large_mutilated_board_is_refuted_without_a_search():
    board = [" " + "#" * 29, *["#" * 30] * 28, "#" * 29]
    result = solve(read_puzzle("\n".join(board) + "\n\n" + "## " * 449), first=True)
    assert "450 cells of one shade and 448 of the other" in result.reason


def test_spare_pieces_are_left_out_and_mentioned():
    result = solve(read_puzzle("####  ##  ##  ###"))
    assert (result.solutions, result.spare) == (1, 3)
    assert result.tilings == [[(0, [(0, 0), (0, 1)]), (1, [(0, 2), (0, 3)])]]
