"""What a hello is answered with, and what answering it may wait for."""

import sqlite3
from contextlib import closing

import pytest

from games.live import compact
from tests.support.grids import solve
from tests.support.server import SQLITE_FILE

WORDS = ["otter", "badger", "heron"]


def compact_hello(client, seated):
    client.send("hello", token=seated["token"], compact=True)
    return client.expect("state")


def test_a_compact_hello_gets_the_same_room_in_fewer_bytes(server, connect):
    seated = server.create_room(words=WORDS, scoring="everyone", plays=False)
    ann, bob, _ = (server.join(seated["code"], name) for name in ("Ann", "Bob", "Cy"))
    host, plain, other = connect(server, seated), connect(server, ann), connect(server, bob)
    paths = solve(host.start()["puzzle"])
    plain.move(path=paths["otter"])
    other.move(path=paths["badger"])
    host.send("end")
    plain.expect("finished")

    full, small = plain.hello(ann["token"]), compact_hello(connect(server, ann, hello=False), ann)
    assert small["seats"] == [
        [1, "Host", None, 0, 0, None, False, False],
        [2, "Ann", None, 5, 5, 2],
        [3, "Bob", None, 6, 6, 1],
        [4, "Cy", None, 0, 0, 3],
    ]
    assert (full["online"], small["online"]) == ([1, 2, 3], [[1, 3]])
    assert ([find["word"] for find in full["found"]], small["found"]) == (
        ["otter", "badger"],
        full["found"][:1],
    )
    assert small | {name: full[name] for name in ("seats", "online", "found")} == full


def test_a_compact_client_hears_of_newcomers_as_rows(server, connect):
    seated = server.create_room()
    host = connect(server, seated, hello=False)
    seq = compact_hello(host, seated)["seq"]
    server.join(seated["code"], "Zoë")
    assert host.expect("joins") == {"type": "joins", "seq": seq + 1, "seats": [[2, "Zoë"]]}


@pytest.mark.parametrize(
    ("numbers", "runs"), [([], []), ([4], [[4, 4]]), ([1, 2, 3, 5, 7, 8], [[1, 3], [5, 5], [7, 8]])]
)
def test_runs(numbers, runs):
    assert compact.runs(numbers) == runs


def test_a_watcher_learns_how_many_have_found_each_word_and_not_where(server, connect):
    seated = server.create_room(words=WORDS, scoring="everyone")
    players = [connect(server, seated), connect(server, server.join(seated["code"], "Bob"))]
    watcher = connect(server, seated["code"])
    puzzle = players[0].start()["puzzle"]
    for player in players:
        player.move(path=solve(puzzle)["heron"])
    index = puzzle["words"].index("heron")
    assert watcher.expect("found").keys() == {"type", "seq", "round", "seat", "points", "prompt"}
    assert (watcher.expect("found")["prompt"], watcher.hello()["found_counts"]) == (index, {str(index): 2})


@pytest.mark.own_backend
def test_reading_a_room_does_not_wait_for_a_writer(start_server, connect):
    server = start_server(backend="sqlite")
    seated = server.create_room()
    host = connect(server, seated)
    with closing(sqlite3.connect(server.folder / SQLITE_FILE)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert host.hello(seated["token"])["you"] == 1
        assert connect(server, seated["code"]).state["online"] == [1]
        assert server.state(seated["code"])["status"] == "lobby"


def test_a_hub_that_is_ahead_of_its_room_starts_afresh(start_server, connect):
    server = start_server()
    seated = server.create_room()
    host = connect(server, seated)
    for _ in range(3):
        host.send("lock")
        host.expect("locked")
    server.python("Event.objects.filter(seq__gt=1).delete(); Room.objects.update(seq=1)")
    assert host.close_code() == 4000
    again = connect(server, seated)
    again.send("lock", locked=False)
    assert again.expect("locked")["seq"] == 2
