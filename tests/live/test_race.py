"""Real sockets against real Daphne."""

import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.grids import solve
from tests.support.waiting import wait_until

FIFTY_WORDS = [
    start + end
    for start in "sun moon star rain wind".split()
    for end in "bird fish light drop flower song stone berry field house".split()
]


@pytest.fixture(params=["direct", "asgi"])
def either_wire(request, start_server):
    if request.param == "direct":
        return request.getfixturevalue("server")
    return start_server(env={"GRIDRACE_DIRECT_WRITE": "off"})


def test_thirty_sockets_claim_the_same_fifty_words_at_once(either_wire, connect):
    server = either_wire
    room = server.create_room(words=FIFTY_WORDS, seconds=600)
    seats = [room, *(server.join(room["code"], f"Player {number}") for number in range(29))]
    clients = [connect(server, seat) for seat in seats]
    paths = solve(clients[0].start()["puzzle"])

    def race(client):
        words = (
            sorted(paths) if client.state["you"] % 2 else random.Random(client.seq).sample(sorted(paths), 50)
        )
        for word in words:
            client.send("move", id=word, path=paths[word])
        return [client.expect("result", id=word) for word in words], client.expect("finished")

    with ThreadPoolExecutor(30) as threads:
        outcomes = list(threads.map(race, clients))

    wins = [
        (seat, result) for seat, (results, _) in enumerate(outcomes, 1) for result in results if result["ok"]
    ]
    assert sorted(result["word"] for _, result in wins) == sorted(FIFTY_WORDS)
    assert {result.get("reason") for results, _ in outcomes for result in results} <= {
        None,
        "taken",
        "round_over",
    }
    assert all(client.events == clients[0].events for client in clients)
    found = [event for event in clients[0].events if event["type"] == "found"]
    assert {(event["seat"], event["word"]) for event in found} == {
        (seat, result["word"]) for seat, result in wins
    }
    scores = Counter()
    for seat, result in wins:
        scores[seat] += len(result["word"])
    for final in outcomes[0][1]["seats"], server.state(room["code"])["seats"]:
        assert [seat["score"] for seat in final] == [scores[seat] for seat in range(1, 31)]


def test_after_a_kill_every_acknowledged_find_is_there_and_the_round_ends_by_itself(start_server, connect):
    server = start_server()
    room = server.create_room(words=FIFTY_WORDS, seconds=15)
    client = connect(server, room)
    paths = solve(client.start()["puzzle"])
    for word in FIFTY_WORDS[:40]:
        client.send("move", id=word, path=paths[word])
    acknowledged = [client.expect("result", id=word) for word in FIFTY_WORDS[:10]]
    server.stop(signal.SIGKILL)
    server.start()

    client = connect(server, room)
    assert {find["word"] for find in client.state["found"]} >= set(FIFTY_WORDS[:10])
    assert [client.move(id=word, path=paths[word]) for word in FIFTY_WORDS[:10]] == acknowledged
    ends = time.monotonic() + client.state["ends_in"]
    server.stop(signal.SIGKILL)
    server.start()
    # No socket or request reaches this third server, so only its own clock can end the round.
    time.sleep(max(0, ends - time.monotonic()))
    ended = (
        "r = Round.objects.get()\n"
        "if r.finished_at: print(r.finished_at >= r.ends_at, (r.ends_at - r.starts_at).total_seconds())"
    )
    assert wait_until(lambda: server.python(ended)).split() == ["True", "15.0"]


def test_sockets_that_join_during_a_burst_of_finds_miss_none_and_see_none_twice(server, connect):
    room = server.create_room(words=FIFTY_WORDS, seconds=600)
    host = connect(server, room)
    paths = solve(host.start()["puzzle"])
    watchers = [connect(server, room["code"], hello=False) for _ in range(10)]
    for number, word in enumerate(FIFTY_WORDS):
        host.send("move", id=word, path=paths[word])
        if number % 5 == 0 and number:
            host.expect("result", id=FIFTY_WORDS[number - 4])
            watchers[number // 5].send("hello")
    for watcher in watchers[1:]:
        state = watcher.expect("state")
        if state["status"] != "finished":
            watcher.expect("finished")
        later = [event for event in watcher.events if event["type"] == "found"]
        assert [find["word"] for find in state["found"] + later] == FIFTY_WORDS


def test_a_late_joiner_sees_the_finds_so_far_and_can_score(server, connect):
    room = server.create_room(words=["otter", "heron"])
    host = connect(server, room)
    paths = solve(host.start()["puzzle"])
    host.move(path=paths["otter"])
    late = connect(server, server.join(room["code"], "Late"))
    assert [(find["seat"], find["word"]) for find in late.state["found"]] == [(1, "otter")]
    assert late.move(path=paths["heron"][::-1])["points"] == 5
    assert {answer["word"]: answer["path"] for answer in host.expect("finished")["answers"]} == paths


def test_private_finds_reach_only_the_finders_team(server, connect):
    room = server.create_room(words=["otter", "heron"], scoring="everyone")
    clients = [connect(server, seat) for seat in [room, *(server.join(room["code"], name) for name in "BCD")]]
    spectator = connect(server, room["code"])
    clients[0].send("teams", count=2)
    teams = [seat["team"] for seat in clients[0].expect("teams")["seats"]]
    clients[0].move(path=solve(clients[0].start()["puzzle"])["otter"])
    clients[0].send("lock")
    for client, team in zip([*clients, spectator], [*teams, None], strict=True):
        client.expect("locked")
        told = [message["type"] for message in client.messages if "path" in message and "id" not in message]
        assert told == (["held"] if team == teams[0] else [])
    assert spectator.hello()["found"] == []


def test_the_room_hears_who_is_online_and_gets_a_new_host(start_server, connect):
    server = start_server(settings={"HOST_GRACE_SECONDS": 1})
    room = server.create_room(words=["otter"])
    host, guest = connect(server, room), connect(server, server.join(room["code"], "Guest"))
    guest.expect("online", seats=[1, 2])
    host.close()
    guest.expect("online", seats=[2])
    assert guest.expect("host")["seat"] == 2
    assert guest.start()["puzzle"]["words"] == ["otter"]


def test_a_change_made_by_another_program_reaches_the_sockets(server, connect):
    room = server.create_room(words=["otter"])
    client = connect(server, room)
    room_id = f"Room.objects.get(code='{room['code']}').pk"
    server.python(f"from games.rooms.services import close_room; close_room(room_id={room_id})")
    client.expect("closed")
    assert client.close_code() == 4404


def test_a_crowd_that_joins_in_one_instant_all_get_seats_of_their_own(server):
    code = server.create_room(words=["otter"])["code"]
    with ThreadPoolExecutor(80) as threads:
        seats = list(threads.map(lambda _: server.join(code, "Sam"), range(80)))
    assert sorted(seat["seat"] for seat in seats) == list(range(2, 82))
    assert len({seat["name"] for seat in seats}) == 80
