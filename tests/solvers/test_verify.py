import json
import random

import pytest
from django.core.management import CommandError, call_command

from solvers import verify
from solvers.errors import InputError
from solvers.verify import hard, trace_word
from solvers.verify.bitboards import Geometry
from solvers.verify.blocks import longest_path_bound
from tests.support.tracing import can_trace, cells, is_path, winding_path

BOARD = "A B C E\nS F C S\nA D E E\n"
PATIENT = 150


def random_question(dice, diagonals):
    """Few letters and long words, so that the answer is rarely obvious."""
    height, width = dice.choice(
        [(3, 3), (2, 4), (1, 6)] if diagonals else [(3, 4), (4, 4), (2, 7), (5, 3), (6, 1)]
    )
    letters = dice.choice(["AAAAAX", "AAAB", "AB", "AAAAAABCDX"])
    board = [dice.choices(letters, k=width) for _ in range(height)]
    pool = [letter for row in board for letter in row if letter != "X"] or ["A"]
    return board, "".join(dice.sample(pool, dice.randint(1 + len(pool) // 3, len(pool))))


def planted(size, share, length, seed):
    dice = random.Random(seed)
    board = [["B" if dice.random() < share else "A" for _ in range(size)] for _ in range(size)]
    return board, "".join(board[row][column] for row, column in winding_path(size, size, length, dice))


@pytest.fixture(params=["every stage", "no backtracking", "beam first"])
def stages(request, monkeypatch):
    """Small boards would never get past plain backtracking, so the later stages are also tried without it."""
    if request.param != "every stage":
        monkeypatch.setattr(verify, "PLAIN_STEPS", -1000)
    if request.param == "beam first":
        monkeypatch.setattr(hard, "FIRST_DIVE_STEPS_PER_LETTER", 0)


@pytest.mark.parametrize(("word", "found"), [("ABCCED", True), ("SEE", True), ("ABCB", False), ("F", True)])
def test_the_classic_examples(word, found):
    assert trace_word(BOARD + word).found is found


@pytest.mark.parametrize("diagonals", [False, True])
def test_it_agrees_with_exhaustive_search(stages, diagonals):
    dice = random.Random(diagonals)
    answers = []
    for _ in range(700):
        board, word = random_question(dice, diagonals)
        trace = trace_word(board, word, diagonals=diagonals, seconds=PATIENT)
        assert trace.found is can_trace(board, word, diagonals), (board, word)
        assert is_path(board, word, trace.path, diagonals) if trace.found else trace.reason
        answers.append(trace.found)
    assert min(answers.count(True), answers.count(False)) > 100


@pytest.mark.parametrize("diagonals", [False, True])
def test_no_path_is_longer_than_the_bound(diagonals):
    dice = random.Random(5)
    for _ in range(200):
        board = [dice.choices("AX" if diagonals else "AAX", k=4) for _ in range(3 if diagonals else 4)]
        open_cells = sum(1 << 5 * row + column for row, column in cells(board) if board[row][column] == "A")
        bound = longest_path_bound(Geometry(len(board), 4, diagonals), open_cells)
        assert not can_trace(board, "A" * (bound + 1), diagonals), board


@pytest.mark.parametrize(
    ("size", "share", "length"), [(7, 0.15, 44), (11, 0.1, 85), (15, 0.5, 120), (14, 0, 196)]
)
def test_a_long_word_planted_among_two_letters_is_found(size, share, length):
    for seed in range(3):
        board, word = planted(size, share, length, seed)
        assert is_path(board, word, trace_word(board, word, seconds=PATIENT).path, False)


@pytest.mark.parametrize(
    ("rows", "word", "why"),
    [
        (["AB", "CD"], "ABZ", "has no Z"),
        (["AB", "CD"], "ABA", "needs 2 of A, and the board has 1"),
        (["AB", "CD"], "AD", "dead end"),
        (
            ["B" + "A" * 8, *["A" * 9] * 7, "A" * 8 + "C"],
            "A" * 20 + "B" + "A" * 9 + "C" + "A" * 20,
            "join up",
        ),
        (["X" + "A" * 9, *["A" * 10] * 8, "A" * 9 + "X"], "A" * 98, "chessboard"),
        (["AAAA#AAAA"] * 9, "A" * 37, "at most 36 cells"),
        (
            ["AAABAAAA", *["A" * 8] * 3, "DAAAAAAE", *["A" * 8] * 2, "AAAACAAA"],
            "B" + "A" * 11 + "C" + "A" * 12 + "D" + "A" * 12 + "E",
            "cross",
        ),
    ],
)
def test_a_no_comes_with_its_reason(rows, word, why):
    trace = trace_word(rows, word, seconds=PATIENT)
    assert (trace.found, trace.path) == (False, None)
    assert why in trace.reason


@pytest.mark.parametrize("diagonals", [False, True])
def test_one_lonely_cell_cannot_serve_as_two_nearby_letters(diagonals):
    rows = ["A" * 12] * 2 + ["AABAAAAAABAA"] + ["A" * 12] * 9
    trace = trace_word(rows, "A" * 30 + "BAAAB" + "A" * 30, diagonals=diagonals, seconds=PATIENT)
    assert trace.found is False
    assert "No B on the board can be letter 31" in trace.reason


def test_pinned_letters_on_the_edge_never_rule_out_a_true_path(stages):
    dice = random.Random(2)
    for _ in range(150):
        height, width = dice.randint(2, 5), dice.randint(2, 5)
        path = winding_path(height, width, dice.randint(4, height * width), dice)
        board = [["A"] * width for _ in range(height)]
        for letter, (row, column) in zip("BCDEFG", dice.sample(path, min(6, len(path))), strict=False):
            board[row][column] = letter
        assert trace_word(board, "".join(board[row][column] for row, column in path), seconds=PATIENT).found


def test_a_word_far_longer_than_the_recursion_limit_is_traced():
    board = ["A" * 210] * 210
    assert len(set(trace_word(board, "A" * 12_000, seconds=PATIENT).path)) == 12_000


def test_out_of_time_is_undecided_rather_than_a_guess():
    assert trace_word(*planted(30, 0.3, 880, 1), seconds=0.01)[:2] == (None, None)


@pytest.mark.parametrize(
    "text",
    [
        "a b c e\ns f c s\na d e e\nabcced",
        "A B C E\r\nS F C S\r\nA D E E\r\nABCCED\r\n",
        "\n\n A  B C   E \n\nS\tF\tC\tS\nA D E E\n\n  ABCCED \n\n",
        "ABCE\nSFCS\nAD EE\nABCCED",
        "\ufeffA,B,C,E\nS,F,C,S\nA,D,E,E\nABCCED,,,",
        '[["A","B","C","E"],\n["S","F","C","S"],\n["A","D","E","E"]]\n"ABCCED"',
        '[["A","B","C","E"],["S","F","C","S"],["A","D","E","E"]]\nABCCED',
    ],
)
def test_how_the_input_is_typed_changes_nothing(text):
    assert trace_word(text).path == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]


@pytest.mark.parametrize(
    ("board", "word", "path"),
    [
        ([["a", "b"], ["c", "d"]], "AbD", [(0, 0), (0, 1), (1, 1)]),
        (["a b", "c d"], "abd", [(0, 0), (0, 1), (1, 1)]),
        ("к о\nх т", "КОТ", [(0, 0), (0, 1), (1, 1)]),
        ("A N\u0303\nX O", "año", [(0, 0), (0, 1), (1, 1)]),
        ("कि ता\nम ब", "किताब", [(0, 0), (0, 1), (1, 1)]),
        ("F U\nX ß", "fuß", [(0, 0), (0, 1), (1, 1)]),
        ("Qu I\nX T", "quit", [(0, 0), (0, 1), (1, 1)]),
        ([["Q", "U", "I"], ["Qu", "X", "T"]], "quit", [(0, 0), (0, 1), (0, 2), (1, 2)]),
        ("Q I\nX T", "quit", None),
        ("Qu I\nX T", "qit", None),
        ("N A\nX O", "ñao", None),
    ],
)
def test_cells_may_be_in_any_script_or_case(board, word, path):
    assert trace_word(board, word).path == path


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (["A B C\n\nD E\nF G H\nABC"], "Line 3 has 2 letters, but line 1 has 3"),
        (["A B\nC D E\nF G H\nABC"], "Line 1 has 2 letters, but line 2 has 3"),
        ([BOARD], "Line 3 is spaced like a row"),
        (["ABC"], "Line 1 is the only line"),
        ([" \n"], "empty"),
        (["A \0\nAB"], "Line 1 has a character that is not text"),
        ([BOARD, "A\ud800"], "The word has a character that is not text"),
        ([BOARD, " "], "The word is empty"),
        ([[["A", "B"], ["C"]], "AB"], "Row 2 has 1 letter, but row 1 has 2"),
        ([[["", "AB"], ["C", "D"]], "AB"], "Row 1 has the cell ''"),
        ([[["A", 1]], "AB"], "Row 1 has the cell 1"),
        ([[], "AB"], "board is empty"),
        ([[[]], "AB"], "board is empty"),
        ([None, "AB"], "A board is text"),
        ([[["A"]]], "The word must be text"),
        ([["A" * 600] * 600, "AA"], "limit of 250,000 cells"),
    ],
)
def test_bad_input_is_refused_with_the_cause_and_the_place(question, message):
    with pytest.raises(InputError, match=message):
        trace_word(*question)


def test_the_command_prints_true_or_false_or_json(tmp_path, capsys):
    (file := tmp_path / "question.txt").write_text(BOARD + "AFE", encoding="utf-16")
    call_command("verify", file)
    call_command("verify", file, "--diagonals")
    call_command("verify", file, "--diagonals", "--json")
    no, yes, as_json = capsys.readouterr().out.splitlines()
    assert (no, yes) == ("false", "true")
    assert json.loads(as_json) == {"found": True, "path": [[0, 0], [1, 1], [2, 2]], "reason": ""}
    with pytest.raises(CommandError, match="more than 0 seconds"):
        call_command("verify", file, "--seconds", "nan")


def test_the_command_exits_with_3_when_undecided(tmp_path, capsys):
    board, word = planted(30, 0.3, 880, 1)
    (file := tmp_path / "question.txt").write_text("\n".join([*map(" ".join, board), word]))
    with pytest.raises(SystemExit, match="3"):
        call_command("verify", file, "--seconds", "0.01")
    assert capsys.readouterr().out == "undecided\n"


def test_the_corpus_is_decided_and_never_wrongly(corpus):
    for case in json.loads((corpus / "verify.json").read_text()):
        trace = trace_word(case["rows"], case["word"], seconds=0.3 if case["open"] else PATIENT)
        assert trace.found is case["expected"] or (case["open"] and trace.found is None), case["name"]
        assert not trace.found or is_path(case["rows"], case["word"], trace.path, False), case["name"]
