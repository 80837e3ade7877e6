import pytest

pytestmark = pytest.mark.django_db


@pytest.fixture
def post(client):
    return lambda path, body: client.post(f"/api/v1{path}", body, content_type="application/json")


@pytest.fixture
def room(post):
    response = post("/rooms", {"name": "Host", "mode": "search", "options": {"words": "otter, heron"}})
    assert response.status_code == 201
    assert not response.cookies
    return response.json()


def test_a_spectator_sees_who_has_joined_but_no_puzzle_and_no_secret(client, post, room):
    joined = post(f"/rooms/{room['code'].lower()}/seats", {"name": "Guest"})
    assert (joined.status_code, joined.json()["seat"]) == (201, 2)
    response = client.get(f"/api/v1/rooms/{room['code']}")
    state = response.json()
    assert (state["type"], state["status"], state["you"], state["host"]) == ("state", "lobby", None, 1)
    assert [seat["name"] for seat in state["seats"]] == ["Host", "Guest"]
    assert state["puzzle"] is None
    assert room["token"] not in response.text


def test_the_player_token_brings_a_player_back_to_their_seat(post, room):
    again = post(f"/rooms/{room['code']}/seats", {"name": "Other", "player": room["player"]}).json()
    assert (again["seat"], again["name"], again["player"]) == (1, "Host", room["player"])


@pytest.mark.parametrize(
    ("body", "status", "complaint"),
    [
        ("{", 400, "not valid JSON"),
        ({"name": 3}, 422, "name: "),
        ({"name": " "}, 400, "Type a name"),
        ({"name": "A", "mode": "chess"}, 400, "search"),
        ({"name": "A", "options": []}, 422, "options: "),
        ({"name": "A", "options": {"seconds": 3601}}, 400, "seconds: "),
        ({"name": "A", "options": {"scoring": "most"}}, 400, "scoring: "),
        ({"name": "A", "options": {"words": ["hippopotamus"], "size": 5}}, 400, "hippopotamus"),
        (
            {"name": "A", "options": {"words": 5}},
            400,
            "words: Input should be a valid string or a valid list.",
        ),
        ({"name": "A", "player": "made up"}, 401, "player: "),
    ],
)
def test_a_bad_request_is_a_4xx_with_a_sentence(post, body, status, complaint):
    response = post("/rooms", body)
    assert response.status_code == status
    assert complaint in response.json()["detail"]


@pytest.mark.parametrize(
    ("path", "status"), [("/rooms/ZZZZZZ", 404), ("/rooms/%00", 404), ("/nope", 404), ("/rooms", 405)]
)
def test_a_wrong_address_gets_json_too(client, path, status):
    response = client.get(f"/api/v1{path}")
    assert (response.status_code, type(response.json()["detail"])) == (status, str)


def test_only_listed_origins_may_call_from_a_browser(client, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://friend.example"]

    def allowed(origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return client.options("/api/v1/rooms", headers=headers).get("Access-Control-Allow-Origin")

    assert allowed("https://friend.example") == "https://friend.example"
    assert allowed("http://friend.example") is None
