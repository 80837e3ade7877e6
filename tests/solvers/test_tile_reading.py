import pytest

from solvers.errors import InputError
from solvers.tiling import read_puzzle
from solvers.tiling.classics import CLASSICS

TEXT = "é#  ###\n    #é#\n#\n#  ##\n"
READ = {"board": ["###", "#é#"], "pieces": [["é#"], ["#", "#"], ["##"]], "rotate": True, "reflect": True}


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.encode("windows-1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t \n"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace("é", "e\u0301"),
        "\n\n" + TEXT.rstrip(),
    ],
)
def test_how_a_file_was_saved_changes_nothing(source):
    assert read_puzzle(source).as_json() == READ


def test_a_shape_inside_a_hole_is_a_piece_and_corners_do_not_join_shapes():
    puzzle = read_puzzle("#####\n#   #\n# a #\n#   #\n#####\n     b").as_json()
    assert puzzle["pieces"] == [["a"], ["b"]]
    assert puzzle["board"][2] == "#   #"


def test_an_emoji_is_one_cell():
    assert read_puzzle("🟥❤️ 🟥 ❤️").as_json()["pieces"] == [["🟥"], ["❤"]]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "The puzzle is empty"),
        (" \n\t\n", "The puzzle is empty"),
        ("###\n\n#\t##", "There is a tab at line 3, column 2"),
        ("##  #\n\n ##", "at line 1, column 1 and line 3, column 2, are equally large"),
        ("###\0 #", r"invisible character \(U\+0000\) at line 1, column 4"),
        ("### \ud800", r"U\+D800"),
        (b"\x81\x8d\xff", "not a text file"),
        (b"%PDF-1.7", "This is a PDF"),
        pytest.param("# " * 50_001, "100,002 characters; the limit is 100,000", id="long"),
        pytest.param(("#" * 51 + "\n") * 50, "2,550 cells; the limit is 2,500", id="large"),
        pytest.param("#" * 251, "longer than the limit of 250", id="thin"),
    ],
)
def test_what_is_not_a_puzzle_is_refused_with_the_cause(source, message):
    with pytest.raises(InputError, match=message):
        read_puzzle(source)


def test_every_classic_is_read_the_same_with_windows_line_ends():
    for classic in CLASSICS.values():
        assert read_puzzle(classic.text.replace("\n", "\r\n")) == read_puzzle(classic.text)
