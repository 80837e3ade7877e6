"""Real servers on libraries whose internals have changed, and under other launchers."""

import contextlib
import json
import re
import socket
import ssl
import struct
import subprocess
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect as open_socket

from games.daphne import checks
from tests.support.grids import solve
from tests.support.programs import free_port, need
from tests.support.server import ROOT, wait_until

# Edits the libraries' source as it is imported, as a new release of them might.
EDIT_LIBRARIES = """
from importlib.machinery import SourceFileLoader

get_code = SourceFileLoader.get_code

def get_edited_code(self, name):
    if name.split(".")[0] in ("autobahn", "daphne", "twisted") and OLD in (source := self.get_source(name)):
        return compile(source.replace(OLD, NEW), self.path, "exec")
    return get_code(self, name)

SourceFileLoader.get_code = get_edited_code
"""
UPGRADE = (
    b"GET /ws/rooms/BCDFGH/ HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
SOCKET_FEATURES = [checks.DIRECT_WRITE, checks.FLOOD_PROTECTION, checks.SLOW_READERS]


def edited(folder, old, new):
    (folder / "sitecustomize.py").write_text(f"OLD, NEW = {old!r}, {new!r}\n{EDIT_LIBRARIES}")
    return {"PYTHONPATH": str(folder), "GRIDRACE_THROTTLE": "on"}


def lost(log):
    return sorted(re.findall(r"Serving without ([^:]+):", log))


def play(server, connect):
    host = connect(server, server.create_room(words=["otter", "heron"]))
    assert host.move(path=solve(host.start()["puzzle"])["otter"])["ok"]
    assert host.expect("found")["word"] == "otter"


def is_flood_cut_off(flooder):
    with contextlib.suppress(ConnectionClosed):
        for _ in range(5000):
            flooder.send('{"type": "ping"}')
        for _ in range(5000):
            flooder.recv(60)
        return False
    return True


@contextlib.contextmanager
def plain_daphne(server, *args, application="config.asgi:application"):
    server.port = free_port()
    command = [sys.executable, "-m", "daphne", "-v", "0", "-b", "127.0.0.1", "-p", str(server.port), *args]
    with (server.folder / "server.log").open("w") as log:
        server.process = subprocess.Popen([*command, application], cwd=ROOT, env=server.env, stderr=log)
    server.http = httpx.Client(base_url=server.url, timeout=60, trust_env=False)

    def answers():
        assert server.process.poll() is None, server.log
        with contextlib.suppress(httpx.ConnectError):
            return server.http.get("/healthz").is_success

    wait_until(answers)
    yield server
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("name", "features"),
    [
        ("_tempDataLen", [checks.DIRECT_WRITE, checks.SLOW_READERS]),
        ("_perMessageCompress", [checks.DIRECT_WRITE]),
        ("onFrameEnd", [checks.FLOOD_PROTECTION]),
        ("handle_reply", SOCKET_FEATURES),
        ("WebRequest", [checks.BODY_LIMIT]),
        ("check_timeouts", [checks.HEARTBEATS]),
        ("kill_all_applications", [checks.ORDERLY_STOP]),
    ],
)
def test_a_renamed_internal_is_logged_once_and_the_site_still_plays(site, connect, tmp_path, name, features):
    server = site(env=edited(tmp_path, name, f"{name}2")).start()
    assert lost(server.log) == sorted(features)
    play(server, connect)
    play(server, connect)
    assert lost(server.log) == sorted(features)
    assert "Traceback" not in server.log
    server.stop()
    assert server.process.returncode == 0


def test_an_error_inside_twisted_is_a_line_of_the_log(site, tmp_path):
    line = "self._command = command"
    server = site(env=edited(tmp_path, line, f"{line}; assert command != b'PUT', 'planted'")).start()
    with pytest.raises(httpx.TransportError):
        server.http.put("/")
    (record,) = [json.loads(line) for line in server.log.splitlines() if "planted" in line]
    assert (record["logger"], record["level"]) == ("twisted", "critical")


def test_the_pinned_libraries_lose_nothing_and_clients_that_vanish_leave_no_log(start_server, connect):
    server = start_server(env={"GRIDRACE_THROTTLE": "on"})
    welcome = server.log
    post = b"POST /api/v1/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n{"
    page = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
    for request in b"", b"GET / HT", b"nonsense\r\n\r\n", page, post % 100, post % 10**9, UPGRADE:
        for reset in 0, 1:
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
                client.sendall(request)
    for last_words in b"", b"\x81", b"\xff\xff not a frame":
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
            client.sendall(UPGRADE)
            assert client.recv(4096).startswith(b"HTTP/1.1 101")
            client.sendall(last_words)
    assert is_flood_cut_off(connect(server, "BCDFGH", hello=False).socket)
    play(server, connect)
    server.stop()
    assert (server.log, lost(welcome)) == (welcome, [])


def test_plain_daphne_plays_and_cuts_off_a_flood_with_or_without_tls(site, connect, tmp_path):
    key, port = tmp_path / "key.pem", free_port()
    make = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout {key} -out {key}".split()
    subprocess.run([need("openssl"), *make], check=True, capture_output=True)
    tls = f"ssl:{port}:interface=127.0.0.1:privateKey={key}"
    with plain_daphne(site(env={"GRIDRACE_THROTTLE": "on"}), "-e", tls) as server:
        play(server, connect)
        code = server.create_room(words=["otter"])["code"]
        assert is_flood_cut_off(connect(server, code).socket)
        trust = {"ssl": ssl.create_default_context(cafile=key), "server_hostname": "localhost"}
        with open_socket(
            f"wss://127.0.0.1:{port}/ws/rooms/{code}/", proxy=None, max_queue=None, **trust
        ) as secure:
            secure.send('{"type": "hello"}')
            assert json.loads(secure.recv(60))["code"] == code
            assert is_flood_cut_off(secure)
        assert lost(server.log) == []


def test_middleware_that_hides_daphnes_socket_is_logged_once(site, connect, tmp_path):
    (tmp_path / "wrapped.py").write_text(
        "from config import asgi\n"
        "async def application(scope, receive, send):\n"
        "    await asgi.application(scope, receive, lambda message: send(message))\n"
    )
    server = site(env={"PYTHONPATH": str(tmp_path), "GRIDRACE_THROTTLE": "on"})
    with plain_daphne(server, application="wrapped:application"):
        play(server, connect)
        play(server, connect)
        assert lost(server.log) == sorted(SOCKET_FEATURES)


ANOTHER_SERVER = """
import asyncio, sys
from asgiref.testing import ApplicationCommunicator
from config.asgi import application

async def ping():
    scope = {"type": "websocket", "path": "/ws/rooms/X/", "headers": []}
    socket = ApplicationCommunicator(application, scope)
    await socket.send_input({"type": "websocket.connect"})
    await socket.receive_output(60)
    await socket.send_input({"type": "websocket.receive", "text": '{"type": "ping"}'})
    return (await socket.receive_output(60))["text"]

print(asyncio.run(ping()), "twisted.internet.reactor" in sys.modules)
"""


def test_another_asgi_server_is_told_what_it_lacks(site):
    env = site(backend="sqlite").env
    done = subprocess.run(
        [sys.executable, "-c", ANOTHER_SERVER], cwd=ROOT, env=env, capture_output=True, text=True
    )
    assert done.stdout == '{"type":"pong"} False\n', done.stderr
    assert lost(done.stderr) == sorted(SOCKET_FEATURES)


def test_the_supervisor_forks_before_a_reactor_is_chosen(site):
    code = "import sys, config.management.commands.serve, config.urls; print(*sys.modules)"
    assert "twisted.internet.reactor" not in site(backend="sqlite").python(code).split()
