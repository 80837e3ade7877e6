import pytest

from tests.support.searches import check, copies

pytestmark = pytest.mark.django_db


def post(client, **body):
    return client.post("/api/v1/generate", body, content_type="application/json")


@pytest.mark.parametrize("words", ["1. New York\n2. Ohio\n3. ohio", ["New York", "Ohio", "ohio"]])
def test_the_api_makes_a_puzzle_from_text_or_a_list_and_says_what_it_skipped(client, words):
    puzzle = post(client, words=words, size=15, seed=7).json()
    check(puzzle, ["New York", "Ohio"])
    assert (puzzle["size"], puzzle["seed"]) == (15, 7)
    assert [line["line"] for line in puzzle["skipped"]] == [3]
    assert post(client, words=words, size=15, seed=7).json() == puzzle


def test_the_api_takes_a_stored_list_and_the_commands_options(client):
    puzzle = post(client, pack="space", sample=5, directions=["s"], shape="heart", message="Lift off").json()
    check(puzzle, [word["text"] for word in puzzle["words"]], steps=[(1, 0)])
    assert (len(puzzle["words"]), puzzle["grid"][-1][0], puzzle["message"]["text"]) == (5, "", "Lift off")
    assert post(client, words="otter vole", delimiter=" ", smallest=True, seconds=1e9).json()["size"] == 5


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "Give either words"),
        ({"words": "kingfisher", "size": 4}, "“kingfisher” has 10 letters"),
        ({"words": 5}, "words"),
        ({"words": "cat", "size": 10**9}, "size"),
        ({"words": "cat", "seed": 10**30}, "seed"),
        ({"words": "cat", "directions": "up"}, "not a direction"),
        ({"words": "cat", "directions": "\ud800"}, "direction"),
        ({"words": "cat", "shape": "\ud800"}, "shape"),
        ({"words": "cat", "message": "a\x00b"}, "broken character"),
    ],
)
def test_the_api_refuses_bad_input_with_its_cause(client, body, message):
    response = post(client, **body)
    assert 400 <= response.status_code < 500
    assert message in response.json()["detail"]


def test_wordgrid_ends_every_cell_with_a_space_and_every_row_with_crlf(client, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://front.example"]
    response = client.get(
        "/wordgrid?gridSize=10&wordList=ONE,two,One,", headers={"Origin": "https://front.example"}
    )
    grid = [row.split() for row in response.text.splitlines()]
    assert response.text == "".join(" ".join(row) + " \r\n" for row in grid)
    assert {len(grid), *map(len, grid)} == {10}
    assert [len(copies(grid, word)) for word in ("ONE", "TWO")] == [1, 1]
    assert response["Content-Type"] == "text/plain; charset=utf-8"
    assert response["Access-Control-Allow-Origin"] == "https://front.example"
    other = client.get("/wordgrid?wordList=ONE", headers={"Origin": "https://other.example"})
    assert "Access-Control-Allow-Origin" not in other


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("gridSize=ten&wordList=ONE", "gridSize"),
        ("gridSize=1000&wordList=ONE", "from 2 to 100"),
        ("gridSize=10", "wordList"),
        ("gridSize=3&wordList=THREE", "“THREE” has 5 letters"),
        ("gridSize=9&wordList=ONE,A", "“A” is too short"),
    ],
)
def test_wordgrid_drops_no_word_silently(client, query, message):
    response = client.get(f"/wordgrid?{query}")
    assert response.status_code == 400
    assert message in response.json()["detail"]
