"""Every address that the release served still answers, and its forms take what they took."""

import re

import pytest

from tests.release.support import (
    Browser,
    Page,
    assert_kept,
    assert_none,
    csv_rows,
    frozen,
    serving,
    upgraded_site,
)

ROOMS = frozen("keys.json")["rooms"]
PARTY, MATCH, LOBBY = (f"/r/{ROOMS[name]}" for name in ("party", "match", "lobby"))
HTML, JSON = "text/html", "application/json"
PASSWORD = "otters in the reeds"

# Who asks, the address, and the type of the answer.
PAGES = [
    (None, "/ /?mode=hunt /join/ /match/ /daily/ /daily/search/ /daily/hunt/ /daily/tiles/", HTML),
    (None, "/profile/ /account/sign-up/ /account/sign-in/ /admin/login/ /api/v1/docs", HTML),
    (None, "/leaderboard/ /leaderboard/?mode=hunt&period=week /leaderboard/?mode=tiles&period=all", HTML),
    (None, "/library/ /library/?q=river&game=search&tag=contest&language=en /library/lists/fluss/", HTML),
    (None, "/library/puzzles/1/ /library/puzzles/2/ /library/puzzles/3/ /worksheets/1/", HTML),
    (
        None,
        "/tools/wordsearch/ /tools/wordsearch/?pack=fluss /tools/verify/ /tools/tiles/ /tools/flames/",
        HTML,
    ),
    (None, f"{LOBBY}/ {PARTY}/watch/ {PARTY}/results/ {PARTY}/replay/1/ {PARTY}/replay/2/?seat=2", HTML),
    (None, f"{PARTY}/results/?round=1&seat=2 {PARTY}/results/?round=1&goal=1", HTML),
    (None, f"{PARTY}/qr.svg /worksheets/1/?format=svg", "image/svg+xml"),
    (None, "/worksheets/1/?format=pdf&paper=letter&large=on", "application/pdf"),
    (None, "/wordgrid?gridSize=5&wordList=ONE,TWO /wordgrid/?gridSize=5&wordList=ONE,TWO", "text/plain"),
    (None, "/healthz /healthz?strict /api/v1/openapi.json", JSON),
    ("account", f"{PARTY}/ {PARTY}/next/ {PARTY}/worksheet/ {PARTY}/worksheet/new/", HTML),
    ("account", "/profile/ /account/password/ /account/delete/", HTML),
    ("account", f"/account/data.json {MATCH}/rating/", JSON),
    ("account", f"{PARTY}/results.csv", "text/csv"),
    ("account", f"{PARTY}/worksheet/?round=1&format=txt&key=on", "text/plain"),
    ("owner", "/admin/ /admin/games/ /admin/auth/ /admin/password_change/", HTML),
    ("owner", "/metrics", "text/plain"),
]
# Each model's list and these pages under it. The ids are those of frozen rows.
ADMIN = {
    "auth/group": "add 1/change 1/delete 1/history",
    "auth/user": "add 2/change 2/delete 2/history 2/password",
    "games/daily": "add 2/change 2/delete 2/history",
    "games/dictionary": "add 1/change 1/delete 1/history",
    "games/fastround": "1/change 1/history",
    "games/player": "1/change 1/delete 1/history",
    "games/puzzle": "add import 4/change 4/delete 4/history 4/options",
    "games/room": "1/change 1/history",
    "games/round": "1/change 1/history",
    "games/switch": "flames/change flames/history",
    "games/tag": "add 1/change 1/delete 1/history",
    "games/wordlist": "add import 1/change 1/delete 1/history",
    "games/wordruling": "add 1/change 1/delete 1/history",
}
SEARCH = {"search-words": "otter, heron", "search-difficulty": "easy", "search-scoring": "first"}
HUNT = {"hunt-size": 4, "hunt-diagonals": "True", "hunt-scoring": "unique", "hunt-seconds": 60}
TILES = {"tiles-source": "own", "tiles-puzzle": "####  ###  #", "tiles-moves": "free"}
BENCH = {"puzzle": "####  ###  #", "rotate": "on", "reflect": "on", "seconds": 5}
# Who posts, where and what; then the start of the address that it leads to.
FORMS = [
    (None, "/", {"mode": "search", "name": "Ann"} | SEARCH, "/r/"),
    (None, "/", {"mode": "hunt", "presents": "on", "dealt_names": "on"} | HUNT, "/r/"),
    (None, "/", {"mode": "tiles"} | TILES, "/r/"),
    (None, f"{LOBBY}/", {"name": "Ann"}, f"{LOBBY}/"),
    (None, "/daily/search/", {}, "/r/"),
    (None, "/library/puzzles/1/", {"name": "Ann", "how": "play"}, "/r/"),
    (None, "/library/lists/fluss/", {"how": "present"}, "/r/"),
    (None, "/tools/tiles/", BENCH, "/r/"),
    ("owner", "/admin/games/puzzle/add/?mode=tiles", TILES, "/admin/games/puzzle/"),
    ("owner", "/admin/games/puzzle/4/options/", SEARCH, "/admin/games/puzzle/4/"),
    ("owner", "/admin/games/puzzle/4/redraw/", {}, "/admin/games/puzzle/4/"),
    ("owner", "/admin/games/puzzle/4/copy/", {}, "/admin/games/puzzle/"),
    ("owner", "/admin/games/puzzle/4/change/", {"title": "Renamed"}, "/admin/games/puzzle/"),
    ("owner", "/admin/games/wordlist/add/", {"title": "New", "words": "ox, be"}, "/admin/games/wordlist/"),
    ("owner", "/admin/games/daily/add/?mode=tiles", {"day": "2999-01-01"} | TILES, "/admin/games/daily/"),
    (
        "owner",
        "/admin/games/wordruling/add/",
        {"word": "otter", "verdict": "ban"},
        "/admin/games/wordruling/",
    ),
    ("owner", "/admin/games/tag/add/", {"name": "New"}, "/admin/games/tag/"),
]
# Where a visitor posts and what; then a part of the answer.
TOOLS = [
    ("/tools/verify/", {"board": "A B\nC D", "word": "AD", "diagonals": "on"}, "<svg"),
    ("/tools/flames/", {"first": "David Sally", "second": "Keneth Morrison"}, '"Enemy"'),
    ("/tools/wordsearch/", {"words": "otter, heron", "difficulty": "easy", "format": "svg"}, "<svg"),
    ("/words/preview/", {"words": "otter, heron"}, '"count": 2'),
    ("/tools/tiles/read/", BENCH, '"board"'),
    ("/tools/tiles/trace/", BENCH, '"steps"'),
    ("/tools/tiles/solve/", BENCH, '"solutions"'),
]


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    with serving(upgraded_site(tmp_path_factory.mktemp("pages"))) as server:
        Browser(server, "owner").submit("/admin/games/switch/flames/change/", {"on": "on"})
        yield server


def failures(browser, method, path, kind):
    response = browser.request(method, path)
    if response.status_code != 200 or not response.headers["Content-Type"].startswith(kind):
        yield f"{method} {path} answers {response.status_code} with {response.headers['Content-Type']}"


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_every_page_answers(old, method):
    assert_none(
        failure
        for who, paths, kind in PAGES
        for path in paths.split()
        for failure in failures(Browser(old, who), method, path, kind)
    )


def test_every_models_admin_pages_answer(old):
    assert_none(
        failure
        for model, pages in ADMIN.items()
        for page in ["", *(f"{page}/" for page in pages.split())]
        for failure in failures(Browser(old, "owner"), "GET", f"/admin/{model}/{page}", HTML)
    )


def test_every_form_has_its_fields_and_their_choices(old):
    def lost(page, fields):
        who, path = page.split()
        now = Page(Browser(old, None if who == "visitor" else who).get(path)).fields
        for name, values in fields.items():
            if name not in now:
                yield f"{path} has lost the field {name}"
            elif gone := [value for value in values if value not in now[name]]:
                yield f"{path} no longer offers {gone} for {name}"

    assert_none(loss for page, fields in frozen("forms.json").items() for loss in lost(page, fields))


@pytest.mark.parametrize(("who", "path", "data", "onward"), FORMS, ids=[form[1] for form in FORMS])
def test_a_form_accepts_what_it_accepted(old, who, path, data, onward):
    assert Browser(old, who).submit(path, data).startswith(onward)


@pytest.mark.parametrize(("path", "data", "answer"), TOOLS, ids=[tool[0] for tool in TOOLS])
def test_a_tool_answers_its_form(old, path, data, answer):
    response = Browser(old).request("POST", path, data=data)
    assert response.status_code == 200
    assert answer in response.text


def test_the_workbench_takes_a_file(old):
    response = Browser(old).request("POST", "/tools/tiles/upload/", files={"file": b"## #"})
    assert_kept({"text": "## #"}, response.json(), "The workbench's upload")


def test_a_code_leads_to_its_room(old):
    assert old.http.get(f"/join/?code={ROOMS['party']}").headers["Location"] == f"{PARTY}/"


def test_a_host_chooses_prints_and_practises_the_next_round(old, connect):
    host = Browser(old)
    room = host.submit("/", {"mode": "tiles"} | TILES)
    assert host.submit(f"{room}next/", {"mode": "search"} | SEARCH) == room
    sheet = {"words": "otter, heron", "difficulty": "easy", "format": "txt"}
    assert host.request("POST", f"{room}worksheet/new/", data=sheet).status_code == 200
    token = re.search(r'data-token="([^"]+)"', host.get(room).text)[1]
    socket = connect(old, {"code": room.split("/")[2], "token": token})
    socket.start()
    socket.send("end")
    socket.expect("finished")
    assert host.submit(f"{room}practice/1/") == room
    assert sorted(socket.expect("started")["puzzle"]["words"]) == ["heron", "otter"]


def test_a_visitor_asks_for_a_match_and_cancels(old):
    visitor = Browser(old)
    room = visitor.submit("/match/", {"mode": "search", "name": "Ann"})
    assert visitor.submit(f"{room}cancel/") in ("/", room)  # The second, if it has started meanwhile.


def test_an_account_is_made_changed_left_entered_and_deleted(old):
    ann, other = Browser(old), f"more {PASSWORD}"
    ann.submit("/account/sign-up/", {"username": "Ánn Lee", "password1": PASSWORD, "password2": PASSWORD})
    ann.submit(
        "/account/password/", {"old_password": PASSWORD, "new_password1": other, "new_password2": other}
    )
    ann.submit("/account/sign-out/")
    assert ann.request("GET", "/account/data.json").status_code == 404
    ann.submit("/account/sign-in/", {"username": "Ánn Lee", "password": other})
    assert ann.get("/account/data.json").json()["account"]["name"] == "Ánn Lee"
    ann.submit("/account/delete/", {"password": other, "sure": "on"})
    assert ann.request("GET", "/account/data.json").status_code == 404


def test_the_pages_spreadsheet_takes_a_round_a_layout_and_a_delimiter(old):
    response = Browser(old, "account").get(f"{PARTY}/results.csv?round=1&layout=grid&delimiter=semicolon")
    released = frozen("answers.json")["spreadsheets"]["search"]["grid"][0]
    assert response.content.startswith("\N{BYTE ORDER MARK}Player;".encode())
    assert response.content.endswith(b"\r\n")
    assert csv_rows(response, ";")[0][: len(released)] == released
