"""`gridrace serve`: its workers, how it stops, and the guards in front of Django."""

import contextlib
import json
import shutil
import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from django.core.management import CommandError, call_command
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from benchmarks.live.strain import ENDLESS_PUZZLE
from tests.support.grids import solve
from tests.support.programs import free_port
from tests.support.server import wait_until

WORDS = "otter badger heron marten weasel stoat beaver falcon osprey curlew".split()
OWNER = {"Authorization": "Bearer for-the-owner"}


def is_gone(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(("workers", "reason"), [(2, "PostgreSQL.*Set .*REDIS_URL"), (0, "from 1 to 64")])
def test_workers_that_cannot_work_are_refused_with_the_reason(settings, workers, reason):
    settings.REDIS_URL = ""
    with pytest.raises(CommandError, match=reason):
        call_command("serve", workers=workers)


def test_workers_share_rooms_are_replaced_and_die_with_their_supervisor(start_server, connect):
    env = {"GRIDRACE_METRICS_TOKEN": "for-the-owner"}
    server = start_server(backend="postgres", args=["--workers", "2"], env=env)
    supervisor = psutil.Process(server.process.pid)

    def sockets_by_worker():
        families = text_string_to_metric_families(server.http.get("/metrics", headers=OWNER).text)
        return {
            s.labels["worker"]: s.value for f in families for s in f.samples if s.name == "gridrace_sockets"
        }

    wait_until(lambda: sockets_by_worker() == {"1": 0, "2": 0})
    seated = server.create_room(words=WORDS)
    first, second = supervisor.children()
    clients = []
    for asleep in first, second:  # So that the other one takes the socket.
        asleep.suspend()
        clients.append(connect(server, seated["code"] if clients else seated))
        asleep.resume()
    host, spectator = clients
    assert host.move(path=solve(host.start()["puzzle"])["otter"])["ok"]
    assert spectator.expect("found")["word"] == "otter"
    wait_until(lambda: sockets_by_worker() == {"1": 1, "2": 1})

    first.kill()
    wait_until(lambda: len(set(supervisor.children()) - {first}) == 2)
    second.suspend()
    assert httpx.get(f"{server.url}/healthz", timeout=60, trust_env=False).json()["status"] == "ok"
    second.resume()

    everyone = supervisor.children(recursive=True)
    supervisor.kill()
    wait_until(lambda: all(map(is_gone, everyone)), what="the workers to end")


@pytest.mark.parametrize(
    "options", [{"backend": "sqlite"}, {"backend": "postgres", "args": ["--workers", "2"]}]
)
def test_sigterm_keeps_what_was_acknowledged_and_exits_cleanly(start_server, connect, options):
    server = start_server(**options)
    seated = server.create_room(words=[*WORDS, "unfound"])
    host = connect(server, seated)
    paths = solve(host.start()["puzzle"])
    everyone = psutil.Process(server.process.pid).children(recursive=True)
    with socket.create_connection(("127.0.0.1", server.port)) as unfinished:
        unfinished.sendall(b"GET / HTTP/1.1\r\n")
        for word in WORDS:
            host.send("move", id=word, path=paths[word])
        host.expect("result")
        server.stop(signal.SIGTERM)
    with contextlib.suppress(ConnectionClosed):
        host.close_code()
    assert server.process.returncode == 0
    wait_until(lambda: all(map(is_gone, everyone)), what="its children to end")
    acknowledged = {message["id"] for message in host.messages if message.get("ok")}
    assert acknowledged
    assert acknowledged <= {find["word"] for find in server.start().state(seated["code"])["found"]}


def test_servers_that_start_together_on_an_empty_sqlite_file_both_come_up(site):
    first = site(backend="sqlite", empty=True)
    servers = [first, site(env=first.env, empty=True)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda server: server.start(), servers))
    assert servers[1].state(first.create_room()["code"])["status"] == "lobby"


def test_an_unreachable_database_is_one_clear_message(site):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", port := free_port()))
        failed = site(env={"DATABASE_URL": f"postgres://me:hunter2@127.0.0.1:{port}/race"}).run("serve")
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1), failed.stderr
    assert "Connection refused" in failed.stderr
    assert "hunter2" not in failed.stderr


def test_a_large_body_is_refused_before_any_of_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
        client.sendall(b"POST /api/v1/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000000\r\n\r\n")
        head, _, body = client.recv(4096).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 413")
    assert "8 MB" in json.loads(body)["detail"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_all_of_a_large_body_still_reads_the_refusal(server, chunked):
    chunks = [bytes(1024**2)] * 9
    response = server.http.post("/", content=iter(chunks) if chunked else b"".join(chunks))
    assert (response.status_code, "8 MB" in response.text) == (413, True)
    assert server.http.get("/healthz").status_code == 200


def test_a_body_at_the_limit_is_taken(server):
    body = b'{"name": "Ada"}'.ljust(8 * 1024**2)
    assert server.http.post("/api/v1/rooms", content=body).status_code == 201


def test_a_client_cannot_move_the_sites_links(server):
    assert "/elsewhere" not in server.http.get("/", headers={"Daphne-Root-Path": "/elsewhere"}).text


HEARTBEATS = """
import json
from unittest import mock
from games.daphne import server

site = server.Server(None, None, on_start=None, on_stop=None)
site.connections = {mock.Mock(): {} for _ in range(600)}
with mock.patch.object(server.asyncio, "get_running_loop") as loop:
    call_later = loop().call_later
    site.timeout_checker()
*slices, _ = (call.args for call in call_later.call_args_list)
for _, check, protocols in slices:
    check(protocols)
checks = {protocol.check_timeouts.call_count for protocol in site.connections}
print(json.dumps([list(checks), len({delay for delay, *_ in slices}), max(len(s[2]) for s in slices)]))
"""


def test_each_sweep_of_heartbeats_reaches_every_socket_once_and_few_at_a_time(site):
    checks_each, moments, most_at_once = json.loads(site(backend="sqlite").python(HEARTBEATS))
    assert (checks_each, moments, most_at_once) == ([1], 200, 3)


def test_a_client_that_gives_up_on_a_slow_request_holds_up_nobody(start_server):
    server = start_server()
    with pytest.raises(httpx.ReadTimeout):
        server.http.post(
            "/api/v1/tiles", json={"puzzle": ENDLESS_PUZZLE, "count": True, "seconds": 20}, timeout=2
        )
    for _ in range(20):
        assert server.http.get("/healthz", timeout=10).status_code == 200


def test_after_a_clean_stop_the_database_file_alone_holds_everything(start_server, tmp_path):
    server = start_server(backend="sqlite")
    code = server.create_room(words=WORDS)["code"]
    server.stop()
    (database,) = server.folder.rglob("gridrace.sqlite3")
    with contextlib.closing(sqlite3.connect(shutil.copy(database, tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT code FROM games_room").fetchall() == [(code,)]
