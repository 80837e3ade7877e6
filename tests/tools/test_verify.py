import pytest

from tests.support.tracing import is_path

pytestmark = pytest.mark.django_db

BOARD = "A B C E\nS F C S\nA D E E"


def ask(client, **question):
    return client.post("/api/v1/verify", question, content_type="application/json")


@pytest.mark.parametrize("board", [BOARD, [line.split() for line in BOARD.splitlines()], BOARD.splitlines()])
def test_the_api_takes_text_or_rows(client, board):
    assert is_path(
        ["ABCE", "SFCS", "ADEE"], "SEE", ask(client, board=board, word="see").json()["path"], False
    )
    assert ask(client, board=board, word="AFE").json()["found"] is False
    assert ask(client, board=board, word="AFE", diagonals=True, seconds=1e99).json()["found"] is True


def test_without_a_word_the_last_line_is_the_word(client):
    assert ask(client, board=BOARD + "\nAB").json()["path"] == [[0, 0], [0, 1]]


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"board": "A B\nC", "word": "AB"}, "Line 2 has 1 letter"),
        ({"board": [["A", None]], "word": "AB"}, "board: Give text"),
        ({"board": {"A": 1}, "word": "AB"}, "board: Give text"),
        ({"board": [["A", "\ud800"]], "word": "AB"}, "Row 1"),
        ({"board": BOARD, "word": ""}, "word is empty"),
        ({"board": BOARD, "word": 7}, "word:"),
        ({"board": BOARD, "word": "AB", "seconds": 0}, "seconds:"),
        ({"word": "AB"}, "board:"),
    ],
)
def test_a_bad_question_gets_a_4xx_that_says_why(client, question, message):
    reply = ask(client, **question)
    assert reply.status_code in (400, 422)
    assert message in reply.json()["detail"]


def test_the_page_keeps_a_bad_board_and_escapes_a_good_one(client):
    page = client.post("/tools/verify/", {"board": "A B\nC", "word": "AB"}).content.decode()
    assert "Line 2 has 1 letter" in page
    assert "A B\nC</textarea>" in page
    page = client.post("/tools/verify/", {"board": "<Z>\n<Z>"}).content.decode()
    assert "Yes: <bdi>&lt;Z&gt;</bdi>" in page
    assert "<Z>" not in page


@pytest.mark.parametrize(
    ("pasted", "shown"),
    [
        ("3 4\nABCE\nSFCS\nADEE\nSEE", "Yes: <bdi>SEE</bdi>"),
        ("3 4\nABCE\nSFCS\nADEE\nABCB", "No: <bdi>ABCB</bdi>"),
        ("A B C E / S F C S / A D E E\nSEE", "Yes: <bdi>SEE</bdi>"),
        ("ABCE\nSFCS\nADEE", "Yes: <bdi>ABCCED</bdi>"),
        ("ABCE\nSFC\nADEE", "Line 2 has 3 letters"),
    ],
)
def test_a_word_under_a_pasted_board_replaces_the_example_word(client, pasted, shown):
    assert shown in client.post("/tools/verify/", {"board": pasted, "word": "ABCCED"}).content.decode()
