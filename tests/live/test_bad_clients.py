"""Whatever one client does, it gets a clear answer and the room plays on."""

import contextlib
import json
import random
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.live.protocol import HOST_COMMANDS
from tests.conftest import running
from tests.support.grids import solve
from tests.support.junk import junk


@pytest.fixture(scope="module")
def strict(tmp_path_factory, run_backend):
    settings = {"HELLO_SECONDS": 2, "MAX_SPECTATORS": 2, "MAX_SOCKETS_PER_SEAT": 2}
    env = {"GRIDRACE_THROTTLE": "on", "GRIDRACE_CORS_ORIGINS": "https://friend.example"}
    with running(tmp_path_factory.mktemp("strict"), settings=settings, env=env) as server:
        yield server


@pytest.fixture
def race(server, connect):
    """A guest's socket in mid-round. Afterwards the host must still be able to score."""
    room = server.create_room(words=["otter", "heron"], seconds=600)
    host, guest = connect(server, room), connect(server, server.join(room["code"], "<b>x</b>"))
    paths = solve(host.start()["puzzle"])
    yield guest
    assert host.move(path=paths["otter"])["ok"]


def test_malformed_frames_get_an_error_that_says_what_is_wrong(race):
    for frame, complaint in [
        ("{", "not valid JSON"),
        ("[" * 100_000, "nested"),
        ("[]", '"type"'),
        ('{"type": 3}', '"type"'),
        (b"\x00", "text frame"),
        ('{"type": "dance"}', "dance"),
        ('{"type": "\\ud800"}', "no message of type"),
        ('{"type": "move", "path": []}', '"id"'),
        ('{"type": "hello", "token": 5}', "token"),
        ('{"type": "start"}', "Only the host"),
        ('{"type": "kick", "seat": "1"}', "seat"),
    ]:
        race.socket.send(frame)
        assert complaint in race.expect("error")["detail"]
    assert race.state["seats"][1]["name"] == "<b>x</b>"


def test_bad_paths_get_a_result(race):
    for path in (
        None,
        [],
        "otter",
        [[0, 0], [0, 999]],
        [[-1, 0], [0, 0]],
        [[0, 0], [2, 1]],
        [[0.5, 1], [True, 1]],
    ):
        result = race.move(path=path)
        assert (result["ok"], bool(result["detail"])) == (False, True)
    assert race.move(id="x" * 101, path=[])["reason"] == "malformed"


def test_a_spectator_can_neither_move_nor_start(race, server, connect):
    spectator = connect(server, race.state["code"])
    assert spectator.move(path=[[0, 0], [0, 1]])["reason"] == "not_playing"
    spectator.send("start")
    assert "Only the host" in spectator.expect("error")["detail"]


def test_a_wrong_token_or_code_is_told_so_and_closed(race, server, connect):
    other_room = server.create_room(words=["otter"])
    for code, token, close_code in [
        (race.state["code"], "wrong", 4401),
        (race.state["code"], other_room["token"], 4401),
        ("ZZZZZZ", None, 4404),
    ]:
        client = connect(server, code, hello=False)
        client.send("hello", token=token)
        assert client.expect("error")["detail"]
        assert client.close_code() == close_code


def test_a_removed_player_is_told_and_closed(server, connect):
    room = server.create_room(words=["otter"])
    host, guest = connect(server, room), connect(server, server.join(room["code"], "Guest"))
    host.send("kick", seat=2)
    assert guest.expect("kicked")["seat"] == 2
    assert guest.close_code() == 4403


@pytest.mark.parametrize(
    "frames",
    [["x" * (256 * 1024 + 1)], ["x" * 5_000_000], ["x" * 100_000] * 3],
    ids=["just", "far", "in parts"],
)
def test_a_message_past_the_limit_closes_only_its_own_socket_with_1009(race, frames):
    with contextlib.suppress(ConnectionClosed):
        race.socket.send(frames if len(frames) > 1 else frames[0])
    assert race.close_code() == 1009


def test_a_frame_at_the_limit_is_read(race):
    race.socket.send('{"type": "ping"}'.ljust(256 * 1024))
    assert race.expect("pong")


def test_text_that_is_not_utf_8_closes_its_socket_with_1007(race):
    race.socket.send(b"\xff", text=True)
    assert race.close_code() == 1007


def test_seeded_nonsense_from_the_host_never_faults_or_hangs(server, connect):
    room = server.create_room(words=["otter", "heron"], seconds=600)
    server.join(room["code"], "Guest")
    host = connect(server, room)
    host.start()
    rng = random.Random(5)
    fields = {kind: list(model.model_fields) for kind, (model, _) in HOST_COMMANDS.items()}
    fields["move"] = ["id", "round", "path", "word", "piece", "cells"]
    for _ in range(700):
        kind = rng.choice([*fields, "move", "move", "configure"])
        host.socket.send(
            json.dumps({"type": kind} | {f: junk(rng) for f in fields[kind] if rng.random() < 0.8})
        )
    host.send("ping")
    while host.receive()["type"] != "pong":
        pass
    assert sum(message["type"] == "error" for message in host.messages) > 100
    assert not [message for message in host.messages if "went wrong" in message.get("detail", "")]
    assert host.hello(room["token"])["you"] == 1


def test_only_the_sites_own_origin_or_a_listed_one_gets_in(strict, connect):
    room = strict.create_room(words=["otter"])
    for origin in strict.url, "https://friend.example":
        assert connect(strict, room, origin=origin).state["you"] == 1
    for origin in "http://friend.example", "http://127.0.0.1:1", strict.url.replace("http", "https"), "null":
        with pytest.raises(InvalidStatus, match="403"):
            connect(strict, room, origin=origin)


def test_a_socket_that_never_says_hello_is_closed(strict, connect):
    assert connect(strict, strict.create_room(words=["otter"]), hello=False).close_code() == 4408


@pytest.mark.parametrize("kind", ["ping", "hello"])
def test_a_flood_is_cut_off(strict, connect, kind):
    room = strict.create_room(words=["otter"])
    host, flooder = connect(strict, room), connect(strict, room["code"])
    with contextlib.suppress(ConnectionClosed):
        for _ in range(20_000):
            flooder.send(kind)
    assert flooder.close_code() in (4429, None)
    assert len(flooder.messages) < 10_000
    assert host.start()["mode"] == "search"


def test_spectators_and_tabs_past_their_limits_are_refused(strict, connect):
    room = strict.create_room(words=["otter"])
    for who, token, complaint in (room["code"], None, "spectators"), (room, room["token"], "tabs"):
        connect(strict, who), connect(strict, who)
        extra = connect(strict, who, hello=False)
        extra.send("hello", token=token)
        assert complaint in extra.expect("error")["detail"]
        assert extra.close_code() == 4429


@pytest.mark.parametrize("direct", ["on", "off"])
def test_a_client_that_stops_reading_is_cut_off(start_server, direct):
    server = start_server(env={"GRIDRACE_DIRECT_WRITE": direct}, settings={"MAX_UNSENT_BYTES": 100_000})
    code = server.create_room(words=["otter"])["code"]
    # A refused move's id comes back in its result, which makes the server send as much as it is sent.
    payload = json.dumps({"type": "move", "id": "x" * 60_000}).encode()
    frame = b"\x81\xfe" + len(payload).to_bytes(2) + bytes(4) + payload
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as deaf:
        deaf.sendall(
            f"GET /ws/rooms/{code}/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert deaf.recv(4096).startswith(b"HTTP/1.1 101")
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(2000):
                deaf.sendall(frame)
    assert server.state(code)["status"] == "lobby"
