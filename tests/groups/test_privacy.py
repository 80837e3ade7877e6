"""Every route and socket of a real server, walked by those who must not see a group's names or answers."""

import itertools
import re
from types import SimpleNamespace

import httpx
import pytest
from django.urls import URLPattern

from games import urls
from tests.support.client import Client
from tests.support.grids import solve
from tests.support.groups import clued

CLUES = {"quokka": "Smiles", "wombat": "Digs", "numbat": "Striped"}
ANSWERS = {"axolotl": "Never grows up", "pangolin": "Scaly"}
# They would change who the walker is.
CHANGES_THE_VISITOR = re.compile(r"not-me|sign-out|account/delete|^/api/v1/me$")


class Visitor:
    """A browser, and the same person as a program."""

    def __init__(self, server, token=None):
        self.http = httpx.Client(base_url=server.url, timeout=60, trust_env=False, follow_redirects=True)
        self.token = token
        self.http.get("/g/new/")

    def post(self, path, **fields):
        return self.http.post(path, data=fields | {"csrfmiddlewaretoken": self.http.cookies["csrftoken"]})

    def call(self, method, path, token, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, headers=headers, json=body if method != "GET" else None)


@pytest.fixture
def school(server, connect):
    """Xanthe has played a live round and handed in her homework. Yusuf was away, and has handed in his."""
    group = server.post("/groups", name="Year 4", members=["Xanthe", "Yusuf"])
    code, owner = group["code"], Visitor(server, group["player"])
    xanthe, yusuf = (
        server.post(f"/groups/{code}/members/{m['id']}/claim")["player"] for m in group["members"]
    )

    def made(path, **body):
        reply = owner.call("POST", f"/api/v1{path}", owner.token, group=code, **body)
        assert reply.status_code == 201, reply.text
        return reply.json()

    room = made("/rooms", name="Teacher", plays=False, options={"words": list(CLUES), "scoring": "everyone"})
    host, pupil = (
        connect(server, room),
        connect(server, server.post(f"/rooms/{room['code']}/seats", player=xanthe)),
    )
    pupil.move(path=solve(host.start()["puzzle"])["quokka"])
    host.send("end")
    host.expect("finished")
    homework = made("/challenges", options=clued(ANSWERS), closes_at="2041-01-01T00:00:00Z")["code"]
    goes = [server.post(f"/challenges/{homework}/attempts", player=token) for token in (xanthe, yusuf)]
    for go, member in zip(goes, group["members"], strict=True):
        if (client := connect(server, go)).state["status"] != "playing":
            client.expect("started")
        device = Visitor(server)
        device.post(f"/g/{code}/", member=member["id"], pin=member["pin"])
        device.post(f"/c/{homework}/hand-in/")
        client.expect("finished")
    device.token = yusuf
    return SimpleNamespace(
        group=group, owner=owner, homework=homework, room=room["code"], goes=goes, classmate=device
    )


def routes(server):
    """(method, path) of every page and API route, with `{code}` and `{number}` for its parameters."""
    pages = [f"/{one.pattern}" for one in urls.urlpatterns if isinstance(one, URLPattern)]
    found = [(method, page) for page in pages if "^" not in page for method in ("GET", "POST")]
    schema = server.http.get("/api/v1/openapi.json").json()
    found += [(method.upper(), path) for path, methods in schema["paths"].items() for method in methods]
    for method, path in found:
        path = re.sub(r"<str:code>|{code}", "CODE", path)
        if not CHANGES_THE_VISITOR.search(path) or method == "GET":
            yield method, re.sub(r"<[^>]+>|{[^}]+}", "{number}", path).replace("CODE", "{code}")


def walk(server, school, visitor, tokens):
    """What each route answers, for each of the school's codes."""
    rooms = [school.room, *(go["code"] for go in school.goes)]
    for method, template in routes(server):
        is_api = template.startswith("/api/")
        if "{code}" not in template and method != "GET":
            continue
        codes = rooms if re.match(r"/r/|/api/v1/rooms", template) else [school.group["code"], school.homework]
        numbers = [1, school.group["members"][0]["id"]]
        paths = {
            template.format(code=code, number=number) for code, number in itertools.product(codes, numbers)
        }
        for path in sorted(paths):
            if is_api:
                for token in tokens:
                    body = {"player": visitor.token} if visitor.token else {"name": "Walker"}
                    yield f"{method} {path}", visitor.call(method, path, token, **body).text
            elif method == "POST":
                yield f"POST {path}", visitor.post(path, key="axolotl").text
            else:
                for query in ["", "?seat=2", "?goal=1"] if "results" in path else [""]:
                    yield f"GET {path}{query}", visitor.http.get(path + query).text


def leaks(answers, secrets):
    return sorted({(route, it) for route, text in answers for it in secrets if it.lower() in text.lower()})


def heard(server, code, token):
    client = Client(server, code)
    try:
        client.send("hello", **({"token": token} if token else {}))
        return str(client.receive())
    except Exception as closed:
        return str(closed)
    finally:
        client.close()


@pytest.mark.parametrize("who", ["a stranger", "another group's owner"])
def test_an_outsider_finds_no_name_result_or_answer(server, school, who):
    visitor, tokens = Visitor(server), [None]
    if who != "a stranger":
        visitor.post("/g/new/", name="Year 5", roster="Zed")
        visitor.token = server.post("/groups", name="Year 5", members=["Zed"])["player"]
        tokens = [visitor.token, server.create_room(words=["otter"])["token"]]
    answers = list(walk(server, school, visitor, tokens))
    rooms = [school.room, *(go["code"] for go in school.goes)]
    answers += [(f"socket {code}", heard(server, code, token)) for code in rooms for token in tokens]
    roster = f"/g/{school.group['code']}/"
    # While names may be claimed, the group's own link shows them.
    assert leaks(answers, ["Xanthe", "Yusuf", *CLUES, *ANSWERS]) == [
        (f"{method} {roster}", name) for method in ("GET", "POST") for name in ("Xanthe", "Yusuf")
    ]


def test_a_classmate_finds_only_their_own_and_no_early_answer(server, school):
    visitor, (hers, his) = school.classmate, school.goes
    answers = list(walk(server, school, visitor, [visitor.token, his["token"]]))
    answers += [("her socket", heard(server, hers["code"], token)) for token in (None, his["token"])]
    answers += [("his socket", heard(server, his["code"], his["token"]))]
    assert "Yusuf" in dict(answers)["his socket"]
    assert leaks(answers, ANSWERS) == []
    # He may take a seat in the class's live room, whose scoreboard everyone in it sees.
    in_the_room = {f"GET /api/v1/rooms/{school.room}"}
    assert [leak for leak in leaks(answers, ["Xanthe"]) if leak[0] not in in_the_room] == []


def test_the_same_walk_finds_it_all_for_the_owner(server, school):
    owner = school.owner
    walked = walk(server, school, owner, [owner.token])
    answers = itertools.takewhile(lambda one: not one[0].startswith("DELETE /api/v1/groups"), walked)
    assert {secret for _, secret in leaks(answers, ["Xanthe", "quokka", "axolotl"])} == {
        "Xanthe",
        "quokka",
        "axolotl",
    }
