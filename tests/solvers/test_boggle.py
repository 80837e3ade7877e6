import json
import random

import pytest
from django.core.management import CommandError, call_command

from solvers.boggle import find_words, read_boards, word_score
from solvers.errors import InputError
from solvers.lexicon import Lexicon, english, everyday_english, read_words
from solvers.rude import offensive_words
from tests.support.tracing import can_trace

SYLLABLES = [consonant + vowel for consonant in "कखगघचजटडतदनपबमरलवस" for vowel in ["", *"ािीुूेो"]]


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize(
    "letters", [["A", "B", "C"], ["QU", "U", "A", "Q"], ["Ä", "S", "SS", "Ж"], ["क", "कि", "ता"]]
)
def test_it_finds_exactly_the_words_that_can_be_traced(letters, diagonals):
    dice = random.Random(3)
    words = {"".join(dice.choices(letters, k=dice.randint(3, 7))) for _ in range(120)}
    # These give the trie more kinds of cell than it keeps in a list.
    unseen = {syllable * 3 + "ह" for syllable in SYLLABLES if "क" in letters}
    lexicon = Lexicon(words | unseen)
    total = 0
    for _ in range(15):
        width = dice.randint(1, 4)
        board = [dice.choices([*letters, "."], k=width) for _ in range(dice.randint(1, 3))]
        expected = {word for word in words if can_trace(board, word, diagonals)}
        assert find_words(board, lexicon, diagonals=diagonals) == expected, board
        total += len(expected)
    assert total > 10


@pytest.mark.parametrize("words", [[], ["ANT"], ["ANT", "ANT", "ANTS"]])
def test_a_tiny_dictionary_works(words):
    assert find_words([["A", "N"], ["S", "T"]], Lexicon(words)) == set(words)


def test_scores_are_the_classic_ones_and_count_letters():
    assert [word_score("A" * length) for length in range(2, 11)] == [0, 1, 1, 2, 3, 5, 11, 11, 11]
    assert (word_score("QUITE"), word_score("किताबें")) == (2, 1)


@pytest.mark.parametrize(
    "text",
    [
        "2 3\nA  Qu T\nE  I  S\n",
        "a q t\r\ne i s",
        "AQuT\nEIS",
        "AQT\nEIS\n\n\n",
        "2 3\n\nA Q T\n\nE I S",
        "2x3\nA,QU,T\nE,I,S",
    ],
)
def test_a_board_may_be_typed_in_many_ways(text):
    assert read_boards(text) == [[["A", "QU", "T"], ["E", "I", "S"]]]


def test_an_unspaced_q_and_u_are_two_cells_when_the_rows_say_so():
    assert read_boards("AQUT\nEISN") == [[["A", "QU", "U", "T"], ["E", "I", "S", "N"]]]


def test_a_blank_line_or_a_size_starts_the_next_board():
    assert read_boards("A B\n\nC D\n1 2\nE F\n1 1\nG") == [[["A", "B"]], [["C", "D"]], [["E", "F"]], [["G"]]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no board"),
        ("A B\nC D\n\nA B C\nD E\nF G H", "Line 5 has 2 letters, but line 4 has 3"),
        ("3 2\nA B\nC D", "Line 1 says 3×2, but the board is 2×2"),
        ("4 4\n", "Line 1 gives a size, but no rows"),
        ("A B\nC 7", "Line 2 has 7, which is not a letter"),
        (("A" * 101 + "\n") * 100, "limit of 10,000 cells"),
    ],
    ids=range(6),
)
def test_a_bad_board_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_boards(text)


@pytest.mark.parametrize(
    ("text", "language", "words", "skipped"),
    [
        ("ant\r\nBee\r\nox\r\n\r\n", "", ["ANT", "BEE"], []),
        ("# mine\n2\nant/SM\nbee/S\n", "", ["ANT", "BEE"], []),
        ('"ant",120\n"bee",7.5\n', "", ["ANT", "BEE"], []),
        ("ant don't t-shirt", "", ["ANT"], ["don't", "t-shirt"]),
        ("Straße\nMa\u0308dchen\nöl", "de", ["STRASSE", "MÄDCHEN"], []),
        ("iki\nılık", "tr", ["İKİ", "ILIK"], []),
        ("किताब\nपानी", "hi", ["किताब"], []),
    ],
)
def test_a_dictionary_file_is_read_in_its_usual_forms(text, language, words, skipped):
    assert read_words(text, language=language) == (words, skipped)


def test_english_has_modern_words_and_nothing_offensive():
    lexicon = english()
    assert lexicon.words == sorted(set(lexicon.words))
    assert all(word in lexicon for word in ["EMAIL", "BLOG", "GAY", "QUIZ", "ZYZZYVA"])
    assert not any(word in lexicon for word in [*offensive_words(), "OX", "QZX"])


def test_everyday_words_are_those_that_people_know():
    everyday = everyday_english()
    assert len(set(everyday)) == len(everyday)
    assert set(everyday) <= set(english().words)
    assert everyday.index("WATER") < everyday.index("EMAIL") < everyday.index("BEET")
    assert not {"ZYZZYVA", "ETUI", "ANNA"} & set(everyday)


def test_the_command_prints_a_line_for_each_board(tmp_path, capsys):
    (boards := tmp_path / "boards.txt").write_text("2 2\nQu I\nE T\n\nT X\nX X\n")
    (words := tmp_path / "words.txt").write_text("quite\nquiet\ntie\nit\nit's\n")
    call_command("boggle", boards, "--dictionary", words, "--json")
    call_command("boggle", boards, "--dictionary", words, "--json", "--no-diagonals")
    printed = capsys.readouterr()
    assert list(map(json.loads, printed.out.splitlines())) == [
        {"words": ["QUIET", "QUITE", "TIE"], "score": 5},
        {"words": [], "score": 0},
        {"words": ["QUITE"], "score": 2},
        {"words": [], "score": 0},
    ]
    assert "it's" in printed.err
    call_command("boggle", boards)
    assert " 2 points  QUIET QUITE" in capsys.readouterr().out


def test_the_command_names_the_file_at_fault(tmp_path):
    (ragged := tmp_path / "ragged.txt").write_text("A B\nC\n")
    (board := tmp_path / "board.txt").write_text("A B\n")
    with pytest.raises(CommandError, match=r"ragged\.txt: Line 2"):
        call_command("boggle", board, ragged)
    with pytest.raises(CommandError, match=r"ragged\.txt has no word"):
        call_command("boggle", board, "--dictionary", ragged)


def test_every_published_board_has_its_count_and_score(corpus):
    folder = corpus / "boggle"
    cases = json.loads((folder / "expected.json").read_text())
    names = {case["dictionary"] for case in cases}
    lexicons = {name: Lexicon(read_words((folder / name).read_text())[0]) for name in names}
    for case in cases:
        (board,) = read_boards((folder / case["board"]).read_text())
        words = find_words(board, lexicons[case["dictionary"]])
        assert (len(words), sum(map(word_score, words))) == (case["words"], case["score"]), case
