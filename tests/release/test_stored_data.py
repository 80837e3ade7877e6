"""What the release stored opens whole, and its people carry on where they were."""

import gzip
import hashlib
import json
import re

import pytest

from tests.release.support import (
    FROZEN,
    KEEP_EVERYTHING,
    Browser,
    Page,
    assert_kept,
    bearer,
    csv_rows,
    frozen,
    serving,
    upgraded_site,
)
from tests.support.grids import find_path
from tests.support.server import ROOT, Server

KEYS, ANSWERS = frozen("keys.json"), frozen("answers.json")
ROOMS = KEYS["rooms"]
ROUNDS = {
    "search": ("party", 1),
    "hunt": ("party", 2),
    "tiles in teams": ("party", 3),
    "match": ("match", 1),
    "daily": ("daily", 1),
}


def restored_site(folder):
    """On the suite's backend. A backup does not hold the secret key, so its owner sets that."""
    server = Server(folder, empty=True, env=KEEP_EVERYTHING | {"GRIDRACE_SECRET_KEY": KEYS["secret_key"]})
    assert json.loads(server.manage("restore", FROZEN / "backup.gz", "--json"))["rows"] == ANSWERS["rows"]
    return server


@pytest.fixture(scope="module", params=[upgraded_site, restored_site], ids=["database", "backup"])
def old(request, tmp_path_factory, run_backend):
    """Served with the real settings. `old.untouched` is its backup from before any visit."""
    server = request.param(tmp_path_factory.mktemp("old"))
    del server.env["DJANGO_SETTINGS_MODULE"]
    with serving(server):
        server.untouched = server.folder / "untouched.backup"
        server.manage("backup", server.untouched)
        yield server


def tables_of_backup(file):
    """Rows by their first field, which is the primary key."""
    tables = {}
    for line in map(json.loads, gzip.decompress(file.read_bytes()).splitlines()):
        if isinstance(line, dict):
            fields, rows = line.get("fields"), {}
            tables |= {line["model"]: rows} if fields else {}
        else:
            rows[line[0]] = dict(zip(fields, line, strict=True))
    return tables


def test_the_frozen_files_and_the_released_migration_are_unchanged():
    for line in (FROZEN / "SHA256SUMS").read_text().splitlines():
        digest, name = line.split()
        assert hashlib.sha256((ROOT / name).read_bytes()).hexdigest() == digest, f"{name} must never change"


def as_released(tables):
    """With the values that a migration has moved put back where the release had them."""
    options = {(row["room_id"], row["mode"]): row["options"] for row in tables["games.gameoptions"].values()}
    for room in tables["games.room"].values():
        room["options"] = options[room["id"], room["mode"]]
    for round_ in tables["games.round"].values():
        round_["options"] = round_["overrides"]
    return tables


def test_every_row_and_value_survives(old):
    now = as_released(tables_of_backup(old.untouched))
    assert_kept(tables_of_backup(FROZEN / "backup.gz"), now, "The table")


@pytest.mark.parametrize("who", ["account", "guest"])
def test_nobody_is_signed_out_and_their_download_is_whole(old, who):
    download = Browser(old, who).request("GET", "/account/data.json")
    assert download.status_code == 200, f"The {who} was signed out"
    assert_kept(ANSWERS["downloads"][who] | {"exported_at": str}, download.json(), f"The {who}'s download")


def test_the_admin_is_still_signed_in(old):
    assert Browser(old, "owner").request("GET", "/admin/").status_code == 200, "The admin was signed out"


def test_an_editors_password_and_permissions_still_work(old):
    editor = Browser(old)
    editor.submit("/account/sign-in/", {"username": "Борис", "password": KEYS["password"]})
    assert "Riverbank" in editor.get("/admin/games/puzzle/").text
    assert editor.request("GET", "/admin/games/room/").status_code == 403


@pytest.mark.parametrize("name", KEYS["players"])
def test_a_player_token_still_names_its_player(old, name):
    download = old.http.get("/api/v1/player", headers=bearer(KEYS["players"][name])).json()
    assert_kept(ANSWERS["downloads"][name], download, f"The download of {name}")


@pytest.mark.parametrize("room", ["party", "match", "daily", "lobby"])
def test_a_seat_token_opens_its_room_as_it_was_left(old, connect, room):
    state = connect(old, {"code": ROOMS[room], "token": KEYS["seats"][room]}).state
    assert_kept(ANSWERS["states"][room], state, f"The state of the {room}")


def test_a_removed_player_stays_out_and_a_closed_room_stays_closed(old, connect):
    for room, seat, code in ("party", "removed", 4401), ("closed", "closed", 4404):
        client = connect(old, ROOMS[room], hello=False)
        client.send("hello", token=KEYS["seats"][seat])
        assert client.close_code() == code
    assert Page(Browser(old).get(f"/r/{ROOMS['closed']}/results/")).has_row("Cleo", 10)


@pytest.mark.parametrize("game", KEYS["paused"])
def test_a_paused_round_resumes_and_plays_on(old, connect, game):
    left = KEYS["paused"][game]
    host = connect(old, left)
    assert_kept(ANSWERS["states"][f"paused {game}"], host.state, f"The paused {game}")
    host.send("resume")
    assert host.expect("resumed")["ends_in"] == pytest.approx(host.state["ends_in"], abs=1)
    assert_kept(left["result"], host.move(**left["made"]), "A move that is sent again")
    assert_kept({"ok": True}, result := host.move(**left["next"]), "A new move")
    host.send("end")
    assert host.expect("finished")["seats"][0]["score"] == left["result"]["points"] + result["points"]


@pytest.mark.parametrize("layout", ["list", "grid"])
@pytest.mark.parametrize("played", ROUNDS)
def test_a_spreadsheet_has_its_columns_and_values(old, played, layout):
    room, number = ROUNDS[played]
    path = f"/api/v1/rooms/{ROOMS[room]}/results.csv?round={number}&layout={layout}"
    rows = csv_rows(old.http.get(path, headers=bearer(KEYS["seats"][room])))
    released = ANSWERS["spreadsheets"][played][layout]
    # A column may be added at the right, where it moves no other.
    assert_kept(released, [row[: len(released[0])] for row in rows], f"The {layout} of the {played}")


@pytest.mark.parametrize("played", ROUNDS)
def test_the_results_and_the_replay_show_each_player_and_score(old, played):
    room, number = ROUNDS[played]
    results = Page(Browser(old).get(f"/r/{ROOMS[room]}/results/?round={number}"))
    (replay,) = [
        data for data in Page(Browser(old).get(f"/r/{ROOMS[room]}/replay/{number}/")).data if "moves" in data
    ]
    for name, _, _, _, score, *_ in ANSWERS["spreadsheets"][played]["grid"][1:-2]:
        assert results.has_row(name, score), f"The results do not give {name} {score} points"
        assert (name, int(score)) in [(seat["name"], seat["score"]) for seat in replay["seats"]]
    assert_kept(ANSWERS["replayed moves"][played], replay["moves"], f"The replay of the {played}")


def test_the_profile_and_the_leaderboard_show_the_rounds_and_the_rating(old):
    zoe, download = Browser(old, "account"), ANSWERS["downloads"]["account"]
    rating = f"{download['ratings'][0]['rating']:,.0f}"
    profile = Page(zoe.get("/profile/"))
    assert "Zoë Ünal" in profile.text
    assert rating in profile.text
    for played in (played for seat in download["seats"] for played in seat["rounds"]):
        assert profile.has_row(played["score"]), f"The profile has lost a round of {played['mode']}"
    assert Page(zoe.get("/leaderboard/?mode=search&period=all")).has_row("Zoë Ünal", rating)


def test_the_library_shows_what_was_published_and_no_draft(old):
    visitor = Browser(old)
    library = Page(visitor.get("/library/?tag=contest")).text
    assert [title for title in ("Riverbank", "Wörterjagd", "Dotted tiles") if title not in library] == []
    assert "Flußrätsel" not in library
    grid = frozen("export-puzzles.json")["puzzles"][0]["data"]["grid"]
    assert "".join(map("".join, grid)) in Page(visitor.get("/library/puzzles/1/")).text.replace(" ", "")
    clues = Page(visitor.get("/library/lists/fluss/")).text
    assert "Er baut Dämme" in clues
    assert "Biber" not in clues


def test_the_owners_switch_dictionary_and_too_fast_round_stand(old):
    assert old.http.get("/tools/flames/").status_code == 404
    assert old.create_room(mode="hunt", dictionary="deutsch")["seat"] == 1
    owner = Browser(old, "owner")
    assert Page(owner.get("/admin/games/wordruling/")).has_row("TAT", "Deutsch")
    assert "Speedy" in Page(owner.get("/admin/games/fastround/")).text


def test_the_export_imports_whole_and_every_item_plays(start_server, connect):
    server = start_server(env={"DJANGO_SUPERUSER_PASSWORD": KEYS["password"]})
    server.manage("createsuperuser", "--noinput", "--username", "owner", "--email", "")
    owner = Browser(server)
    owner.submit("/admin/login/", {"username": "owner", "password": KEYS["password"]})
    for model, name in ("wordlist", "export-lists.json"), ("puzzle", "export-puzzles.json"):
        admin = f"/admin/games/{model}/"
        built_in = set(ids_listed(owner, admin))
        owner.submit(f"{admin}import/", files={"file": (FROZEN / name).read_bytes()})
        chosen = {"_selected_action": sorted(set(ids_listed(owner, admin)) - built_in)}
        exported = owner.request("POST", admin, data=chosen | {"action": "export"}).json()
        assert_kept(frozen(name), exported, f"{name}, imported and exported again")
        owner.submit(admin, chosen | {"action": "publish"})

    lists, puzzles = frozen("export-lists.json")["word_lists"], frozen("export-puzzles.json")["puzzles"]
    hosts = [connect(server, server.create_room(pack=item["slug"])) for item in lists]
    for puzzle_id, item in zip(chosen["_selected_action"], puzzles, strict=True):
        hosts.append(connect(server, server.create_room(mode=item["mode"], puzzle_id=puzzle_id)))
    for host in hosts:
        host.send("start")
    for host, item in zip(hosts, lists + puzzles, strict=True):
        started = host.expect("started")
        assert started["title"] == item["title"]
        result = host.move(**first_move(item, started["puzzle"]))
        assert_kept({"ok": True}, result, f"A move in {item['title']}")


def ids_listed(owner, admin):
    return map(int, re.findall(r'name="_selected_action" value="(\d+)"', owner.get(admin).text))


def first_move(item, shown):
    match item:
        case {"mode": "search", "data": data}:
            return {"path": data["words"][0]["path"]}
        case {"mode": "hunt", "data": data}:
            return {"word": data["everyday"][0][0]}
        case {"mode": "tiles", "data": data}:
            return data["tiling"][0]
    return {"path": find_path(shown["grid"], item["words"][0])}
