"""Every message of a room's socket, with its fields, its refusals and its close codes."""

import contextlib
import re
import sqlite3

import pytest
from websockets.exceptions import ConnectionClosed

import solvers
from tests.release.support import NUMBER, Browser, assert_kept, frozen, serving, upgraded_site
from tests.support.grids import solve
from tests.support.waiting import wait_until

NEXT = {"mode": str, "title": str, "seconds": int, "summary": str}
CLOCK = {"ends_in": NUMBER, "seconds": int}
# What every message of a type has. Events also have `round` and `seq`.
EVENTS = {
    "joined": {"seat": int, "name": str, "plays": bool, "bot": bool, "team": int | None},
    "countdown": {"starts_in": NUMBER, "mode": str, "title": str},
    "started": {"mode": str, "title": str, "puzzle": dict, "exclusive": bool} | CLOCK,
    "found": {"seat": int, "points": int},
    "finished": {"seats": list, "answers": list, "finders": dict, "cancelled": list},
    "configured": {"next": NEXT},
    "paused": CLOCK,
    "resumed": CLOCK,
    "extended": CLOCK,
    "locked": {"locked": bool},
    "kicked": {"seat": int},
    "renamed": {"seat": int, "name": str},
    "names": {"dealt": bool},
    "teams": {"teams": int, "seats": list},
    "host": {"seat": int},
    "closed": {},
}
MESSAGES = {kind: fields | {"round": int, "seq": int} for kind, fields in EVENTS.items()} | {
    "online": {"seats": list},
    "held": {"round": int, "seat": int, "key": str},
    "error": {"detail": str},
    "pong": {},
}
WORDS = ["otter", "heron"]


@pytest.fixture(scope="module")
def strict(tmp_path_factory, run_backend):
    """The frozen site, which has an admin, with rate limits, short waits and a countdown that lasts."""
    waits = {"HELLO_SECONDS": 3, "HOST_GRACE_SECONDS": 0, "MATCH_WAIT_SECONDS": 0.2, "COUNTDOWN_SECONDS": 600}
    server = upgraded_site(tmp_path_factory.mktemp("strict"), env={"GRIDRACE_THROTTLE": "on"}, settings=waits)
    with serving(server):
        yield server


@pytest.fixture
def room(server, connect):
    """`room(**options)` gives the sockets of a host and of Ann."""

    def open_room(server=server, **options):
        seated = server.create_room(**options)
        host = connect(server, seated)
        return host, connect(server, server.join(seated["code"], "Ann"))

    return open_room


def told(client, kind, /, **fields):
    """The client's next message of this type must have the released fields, and these values."""
    __tracebackhide__ = True
    try:
        message = client.expect(kind)
    except TimeoutError:
        pytest.fail(f"No {kind} message came")
    assert_kept(MESSAGES[kind] | fields, message, f"The message {kind}")
    return message


def accepted(client, move, **fields):
    __tracebackhide__ = True
    assert_kept({"ok": True, "round": 1, "key": str, "points": int} | fields, client.move(**move), "A result")


def refused(client, reason, **move):
    __tracebackhide__ = True
    assert_kept({"ok": False, "reason": reason, "detail": str}, client.move(**move), f"The refusal {reason}")


def seat(number, name, **fields):
    fresh = {"score": 0, "total": 0, "plays": True, "bot": False, "team": None, "rank": None, "done": False}
    return {"seat": number, "name": name} | fresh | fields


def test_a_lobbys_state_has_every_field(server, connect):
    seated = server.create_room(words=WORDS, title="River", seconds=90)
    released = {"seq": int, "code": seated["code"], "kind": "private", "you": 1, "host": 1, "round": 0}
    released |= {"mode": "search", "title": "River", "seconds": 90, "exclusive": None, "status": "lobby"}
    released |= {"ends_in": None, "paused": False, "locked": False, "dealt_names": False, "teams": 0}
    released |= {"seats": [seat(1, "Host")], "online": [1], "next": NEXT, "puzzle": None, "found": []}
    assert_kept(released, connect(server, seated).state, "The state")
    assert_kept(released | {"you": None}, connect(server, seated["code"]).state, "A spectator's state")


def test_a_word_search_is_played_in_public(server, connect, room):
    host, ann = room(words=WORDS, size=6, message="hi")
    told(host, "joined", seat=2, name="Ann", plays=True, bot=False, team=None)
    refused(ann, "not_started", path=[[0, 0], [0, 1]])
    host.send("start")
    told(ann, "countdown", round=1, mode="search")
    shown = {"grid": [[str] * 6] * 6, "words": [str, str], "rtl": False}
    paths = solve(told(ann, "started", puzzle=shown, exclusive=True, seconds=180)["puzzle"])
    otter, heron = ({"key": word, "word": word, "path": paths[word]} for word in WORDS)

    for _ in range(2):
        accepted(ann, {"id": "a1", "round": 1, "path": paths["otter"]}, id="a1", points=5, **otter)
    told(host, "found", seat=2, points=5, **otter)
    playing = {"status": "playing", "ends_in": NUMBER, "found": [otter | {"seat": 2, "points": 5}]}
    assert_kept(playing, connect(server, host.state["code"]).state, "The state in play")
    refused(ann, "already_found", path=paths["otter"])
    refused(host, "taken", path=paths["otter"])
    refused(host, "not_a_word", path=paths["heron"][:3])
    refused(host, "malformed", path=[[0, 0], [9, 9]])
    refused(host, "malformed", id="x" * 101, path=paths["heron"])
    refused(host, "not_started", round=2, path=paths["heron"])
    refused(connect(server, host.state["code"]), "not_playing", path=paths["heron"])

    accepted(ann, {"path": paths["heron"]})
    told(host, "found", done=True, **heron)
    outcome = {
        "seats": [seat(1, "Host", rank=2, done=bool), seat(2, "Ann", score=10, total=10, rank=1, done=True)],
        "answers": [otter, heron, {"key": "*", "message": "hi", "cells": [[int, int]] * 2}],
        "finders": {"otter": [2], "heron": [2]},
        "cancelled": [],
    }
    told(host, "finished", **outcome)
    assert_kept(outcome | {"status": "finished"}, server.state(host.state["code"]), "The state at the end")
    refused(host, "round_over", path=paths["heron"])


def test_a_word_search_with_clues_is_played_in_private(room):
    host, ann = room(words="otter\tSwims\nheron\tWades", clue_column=2, scoring="everyone")
    host.send("start")
    clues = [{"text": "Swims", "length": 5}, {"text": "Wades", "length": 5}]
    puzzle = told(ann, "started", puzzle={"words": [], "clues": clues}, exclusive=False)["puzzle"]
    path = solve(puzzle | {"words": WORDS})["heron"]
    accepted(ann, {"path": path}, word="heron", clue=1)
    told(ann, "held", seat=2, key="heron", word="heron", path=path, clue=1, points=5)
    assert told(host, "found", seat=2, points=5).keys().isdisjoint({"key", "word", "path"})


def test_a_word_hunt_is_played(room):
    host, ann = room(mode="hunt")
    host.send("start")
    shown = {"grid": [[str] * 4] * 4, "diagonals": True, "language": "", "scoring": "unique"}
    grid = told(ann, "started", puzzle=shown, exclusive=False, seconds=180)["puzzle"]["grid"]
    board = [[cell.upper() for cell in row] for row in grid]
    words = solvers.find_words(board, solvers.english())
    shared, own = sorted(word for word in words if len(word) in (3, 4))[:2]

    accepted(host, {"word": shared.lower()}, key=shared, word=shared, path=list, points=1)
    accepted(ann, {"word": shared})
    told(ann, "held", seat=2, key=shared, word=shared, path=list, points=1)
    accepted(ann, {"path": solvers.trace_word(board, own, diagonals=True).path}, word=own)
    refused(ann, "already_found", word=own)
    refused(ann, "too_short", word="a")
    refused(ann, "not_on_board", path=[[0, 0], [3, 3], [0, 1]])
    refused(ann, "not_a_word", path=[[row, c if row % 2 else 3 - c] for row in range(4) for c in range(4)])
    refused(ann, "malformed", word=7)

    host.send("end")
    seats = [seat(1, "Host", rank=2), seat(2, "Ann", score=1, total=1, rank=1)]
    finished = told(ann, "finished", seats=seats, finders={shared: [1, 2], own: [2]}, cancelled=[shared])
    answer = {"key": str, "word": str, "path": list, "points": int, "everyday": bool}
    assert_kept(answer, finished["answers"][0], "A hunt's answer")


def test_a_tile_race_is_played(room):
    host, ann = room(mode="tiles", puzzle="xxxo  xx  xo")
    host.send("start")
    shown = {"board": ["xxxo"], "pieces": [list, list], "rotate": True, "reflect": True}
    pieces = told(ann, "started", puzzle=shown, exclusive=False)["puzzle"]["pieces"]
    plain, dotted = (1, 0) if "o" in "".join(pieces[0]) else (0, 1)
    left, middle, right = ([[0, column], [0, column + 1]] for column in range(3))

    accepted(ann, {"piece": plain, "cells": middle}, key=str(plain), piece=plain, cells=middle, points=2)
    told(ann, "held", seat=2, key=str(plain), piece=plain, cells=middle, points=2)
    refused(ann, "overlap", piece=dotted, cells=right)
    refused(ann, "wrong_colours", piece=dotted, cells=left)
    refused(ann, "wrong_shape", piece=dotted, cells=[[0, 3]])
    refused(ann, "not_placed", piece=dotted, cells=[])
    refused(ann, "malformed", piece=9, cells=left)
    accepted(ann, {"piece": plain, "cells": []}, key=str(plain), released=True, points=-2)
    told(ann, "held", key=str(plain), released=True)

    accepted(ann, {"piece": plain, "cells": left})
    accepted(ann, {"piece": dotted, "cells": right})
    for fields in {"points": 2}, {"points": -2}, {"points": 2}, {"points": 2, "done": True}:
        told(host, "found", seat=2, **fields)
    refused(ann, "already_done", piece=plain, cells=[])
    host.send("end")
    seats = [seat(1, "Host", rank=2), seat(2, "Ann", score=4, total=4, rank=1, done=True)]
    told(ann, "finished", seats=seats, answers=[{"key": str, "piece": int, "cells": list}] * 2)


def test_the_host_runs_the_clock(room):
    host, ann = room(words=WORDS, seconds=100)
    path = solve(host.start()["puzzle"])["otter"]
    host.send("pause")
    told(ann, "paused", seconds=100)
    refused(ann, "paused", path=path)
    for fields, seconds in ({"seconds": 30}, 130), ({}, 190):
        host.send("extend", **fields)
        told(ann, "extended", seconds=seconds)
    host.send("resume")
    told(ann, "resumed", seconds=190)
    host.send("end")
    told(ann, "finished", finders={})


def test_the_host_manages_the_room(room):
    host, ann = room(words=WORDS, title="River")
    for command, fields, event, says in [
        (
            "configure",
            {"options": {"seconds": 50}},
            "configured",
            {"next": {"title": "River", "seconds": 50}},
        ),
        ("configure", {"mode": "tiles", "options": {}}, "configured", {"next": NEXT | {"mode": "tiles"}}),
        ("rename", {"seat": 2, "name": "Bea"}, "renamed", {"seat": 2, "name": "Bea"}),
        ("rename", {"seat": 2}, "renamed", {"seat": 2}),
        ("names", {"dealt": True}, "names", {"dealt": True}),
        ("teams", {"count": 2}, "teams", {"teams": 2, "seats": [{"seat": n, "team": int} for n in (1, 2)]}),
        ("teams", {"count": 0}, "teams", {"teams": 0, "seats": [{"team": None}] * 2}),
        *(("add_bot", {"strength": one}, "joined", {"bot": True}) for one in ("easy", "medium", "hard")),
        ("lock", {"locked": True}, "locked", {"locked": True}),
        ("lock", {"locked": False}, "locked", {"locked": False}),
    ]:
        host.send(command, **fields)
        told(ann, event, **says)
    host.send("kick", seat=2)
    told(host, "kicked", seat=2)
    assert ann.close_code() == 4403


def test_nonsense_gets_an_error_and_the_socket_stays_open(room):
    host, ann = room(words=WORDS)
    told(host, "online")
    for frame in "{", '{"type": "dance"}', '{"type": "start"}', '{"type": "move"}':
        ann.socket.send(frame)
        told(ann, "error")
    ann.send("ping")
    told(ann, "pong")
    assert ann.hello()["status"] == "lobby"


def test_a_match_has_no_host_and_counts_down_by_itself(strict, connect):
    seated = strict.post("/matches", name="Ann", mode="tiles")
    wait_until(lambda: strict.state(seated["code"])["status"] != "lobby", what="the match to start")
    released = {"kind": "match", "host": None, "mode": "tiles", "status": "countdown", "starts_in": NUMBER}
    released |= {"puzzle": None, "seats": [seat(1, "Ann"), seat(2, str, bot=True)]}
    assert_kept(released, connect(strict, seated).state, "A match's state")


def test_an_absent_host_is_replaced_and_a_silent_socket_is_closed_with_4408(strict, connect, room):
    host, ann = room(strict, words=WORDS)
    silent = connect(strict, host.state["code"], hello=False)
    host.close()
    told(ann, "host", seat=2)
    told(silent, "error")
    assert silent.close_code() == 4408


def test_a_wrong_token_is_4401_and_a_wrong_room_4404(server, connect):
    for code, close_code in (server.create_room(words=WORDS)["code"], 4401), ("AAAAAA", 4404):
        client = connect(server, code, hello=False)
        client.send("hello", token="wrong")
        assert client.close_code() == close_code


def test_a_room_that_the_owner_closes_says_so_and_is_4404(strict, room):
    host, _ = room(strict, words=WORDS)
    owner = Browser(strict, "owner")
    listed = owner.get(f"/admin/games/room/?q={host.state['code']}").text
    (room_id,) = re.findall(r'name="_selected_action" value="(\d+)"', listed)
    owner.submit("/admin/games/room/", {"action": "close", "_selected_action": room_id})
    told(host, "closed")
    assert host.close_code() == 4404


def test_too_many_moves_are_too_fast(strict, room):
    host, _ = room(strict, words=WORDS)
    reasons = (host.move(path=[])["reason"] for _ in range(1500))
    assert "too_fast" in reasons


def test_a_flood_is_4429_and_a_huge_frame_ends_the_connection(strict, room):
    host, ann = room(strict, words=WORDS)
    with contextlib.suppress(ConnectionClosed):
        for _ in range(100):
            host.send("hello")
    with contextlib.suppress(ConnectionClosed):
        ann.send("ping", padding="x" * 300_000)
    assert host.close_code() == 4429
    assert ann.close_code() in (1009, None)  # The release drops it without the 1009 that its docs state.


def test_a_move_is_unavailable_while_the_database_is_away(strict, connect):
    paused = frozen("keys.json")["paused"]["search"]
    host, path = connect(strict, paused), paused["next"]["path"]
    host.send("resume")
    told(host, "resumed")
    with contextlib.closing(sqlite3.connect(strict.folder / "gridrace.sqlite3", timeout=60)) as database:
        database.execute("ALTER TABLE games_move RENAME TO away")
        try:
            refused(host, "unavailable", id="again", path=path)
        finally:
            database.execute("ALTER TABLE away RENAME TO games_move")
    accepted(host, {"id": "again", "path": path})
