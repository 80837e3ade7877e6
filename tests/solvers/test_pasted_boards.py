"""Boards in the forms that people paste, which `verify` and `boggle` must read alike."""

import json
import random

import pytest
from django.core.management import call_command

from solvers.boards import read_board
from solvers.boggle import find_words, read_boards
from solvers.errors import InputError
from solvers.lexicon import Lexicon
from solvers.verify import read_question, trace_word
from tests.support.tracing import can_trace

BOARD = [list("FOXY"), list("HENS"), list("PIGS")]
FORMS = [
    "3 4\nF O X Y\nH E N S\nP I G S",
    "3x4\n\nFOXY\nHENS\nPIGS",
    "3,4\nF,O,X,Y\nH,E,N,S\nP,I,G,S",
    "3 4\nfoxyhenspigs",
    "F O X Y / H E N S / P I G S",
    "3 4\nFOXY/HENS/PIGS",
    "foxy hens pigs",
    "".join(f"+---+---+---+---+\n| {' | '.join(row)} |\n" for row in BOARD) + "+---+---+---+---+",
    "F O X Y; H E N S; P I G S",
    json.dumps(BOARD),
    json.dumps(BOARD, indent=2),
    '["FOXY", "HENS", "PIGS"]',
    '[\n  "FOXY",\n  "HENS",\n  "PIGS"\n]',
    f"board = {BOARD}",
    f"const grid = {json.dumps(BOARD)};".replace('"F"', "“F”"),
    "char[][] board = {{'F','O','X','Y'},\n  {'H','E','N','S'},\n\n  {'P','I','G','S'}};",
    "Board:\n```text\nF O X Y\nH E N S\nP I G S\n```",
    "| F | O | X | Y |\n|---|---|---|---|\n| H | E | N | S |\n| P | I | G | S |",
]


@pytest.mark.parametrize("text", FORMS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_form_is_the_same_board(text, line_end):
    text = text.replace("\n", line_end)
    assert read_board(text) == BOARD
    assert read_boards(text) == [BOARD]
    assert read_question(f"{text}{line_end}hip") == (BOARD, "HIP")


@pytest.mark.parametrize(
    "text",
    [
        f'board = {json.dumps(BOARD)}, word = "HEN"',
        f'Example 1:\n\nInput: board = {json.dumps(BOARD)}, word = "HEN"\nOutput: true\nExplanation: It is.',
        json.dumps({"word": "hen", "board": BOARD}),
        json.dumps({"board": BOARD, "word": "hen"}, indent=1),
        "word = 'hen'\nFOXY\nHENS\nPIGS",
        "FOXY\nHENS\nPIGS\nWord:\nhen",
        'FOXY\nHENS\nPIGS\nString word = "HEN";',
    ],
)
def test_a_labelled_word_is_found_wherever_it_stands(text):
    assert read_question(text) == (BOARD, "HEN")
    assert trace_word(text).path == [(1, 0), (1, 1), (1, 2)]
    assert read_boards(text) == [BOARD]


@pytest.mark.parametrize(
    "text",
    ["abcdefghijklmnop", " ".join("ABCDEFGHIJKLMNOP"), "4\nABCD\nEFGH\nIJKL\nMNOP", "4\nabcdefghijklmnop"],
)
def test_sixteen_letters_are_four_by_four(text):
    assert (
        read_boards(text) == [read_board(text)] == [[list(row) for row in ("ABCD", "EFGH", "IJKL", "MNOP")]]
    )


@pytest.mark.parametrize("text", ["abcdefghijklmnoqu", "abcdefghijklmnqu", "ABCDEFGHIJKLMNOQu"])
def test_qu_among_sixteen_letters_may_be_one_cell_or_two(text):
    ((*_, last),) = read_boards(text)
    assert last == (["M", "N", "QU", "U"] if len(text) == 16 else ["M", "N", "O", "QU"])


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("1 16\nabcdefghijklmnop", (1, 16)),
        (json.dumps([list("ABCDEFGHIJKLMNOP")]), (1, 16)),
        ("A B C D", (1, 4)),
        ("A / B\nC D E", (2, 3)),
        ("1 2\n3 4\n5 6", (3, 2)),
        ("AB CD\nEF GH", (2, 4)),
        ("in k\nb a t", (2, 3)),
        ("Cat\nDog", (2, 3)),
    ],
)
def test_a_board_that_only_looks_like_another_form_keeps_its_shape(text, shape):
    board = read_board(text)
    assert (len(board), len(board[0])) == shape


@pytest.mark.parametrize(
    "text", ["Th E\nA In", "TH E\nA IN", "ThE\nAIn", "th,e / a,in", '[["Th","E"],["A","In"]]']
)
def test_a_die_of_two_letters_is_one_cell(text):
    (board,) = read_boards(text)
    assert board == read_board(text) == read_board([["Th", "e"], ["a", "In"]]) == [["TH", "E"], ["A", "IN"]]
    assert find_words(board, Lexicon(["THE", "THIN", "THINE", "TEA", "HAT"])) == {"THE", "THIN", "THINE"}
    assert trace_word(text, "thein").path == [(0, 0), (0, 1), (1, 1)]
    assert trace_word(text, "hat").found is False


def test_words_through_dice_are_those_that_can_be_traced():
    dice = random.Random(1)
    words = {"".join(dice.choices("THEIN", k=dice.randint(3, 6))) for _ in range(400)}
    lexicon = Lexicon(words)
    for _ in range(20):
        board = [dice.choices([*"THEIN", "TH", "HE", "IN", "NT"], k=3) for _ in range(3)]
        assert find_words(board, lexicon) == {
            word for word in words if can_trace(board, word, diagonals=True)
        }


def test_lists_of_lists_on_neighbouring_lines_are_separate_boards():
    assert read_boards(f"{BOARD}\n{BOARD}") == [BOARD, BOARD]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 4\nFOXY\nHENS\nPIGS\nhen", "Line 1 says 2×4, but the board is 3×4"),
        ("FOXY / HEN / PIGS\nhen", "Row 2 of line 1 has 3 letters, but row 1 of line 1 has 4"),
        ('Input:\nboard = [["A","B"],\n["C"],\n["D","E"]]\nword = "AB"', "Line 3 has 1 letter"),
        ('AB\nCD\nwords = ["ab", "cd"]', "more than one word"),
        ('AB\nword = "ab"\nCD\nword = "cd"', "more than one word"),
        ('word = "ab"', "The board is empty"),
        ("Th E\nA In", "Line 2 is spaced like a row"),
    ],
)
def test_what_cannot_be_read_says_where(text, message):
    with pytest.raises(InputError, match=message):
        trace_word(text)


def test_the_corpus_boards_have_their_answers(corpus, capsys, monkeypatch):
    monkeypatch.chdir(corpus / "as-typed")
    cases = json.loads((corpus / "as-typed" / "expected.json").read_text())
    for case in (case for case in cases if case["command"] != "words"):
        call_command(case["command"], case["file"], *case["options"], "--json")
        result = json.loads(capsys.readouterr().out)
        if "found" in case:
            assert result["found"] == case["found"], case
        else:
            assert (len(result["words"]), result["score"]) == (case["words"], case["score"]), case


def test_a_first_row_of_digits_is_no_size_above_other_digits():
    assert read_board("1 2\n3 4") == [["1", "2"], ["3", "4"]]
    assert trace_word("2 2\n1 3\n4 5", "2214").found
    assert read_board("2 3\n1 2 3\n4 5 6") == [["1", "2", "3"], ["4", "5", "6"]]
