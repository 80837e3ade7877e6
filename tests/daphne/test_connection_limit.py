"""A server whose event loop has only Windows's `select`."""

import contextlib
import socket

import httpx

from tests.support.grids import solve
from tests.support.waiting import wait_until

LIKE_WINDOWS = """
import selectors

select = selectors.SelectSelector._select

def select_512(self, readers, writers, errors, timeout):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    return select(readers, writers, errors, timeout)

selectors.SelectSelector._select = select_512
selectors.DefaultSelector = selectors.SelectSelector
"""


def test_visitors_past_the_limit_are_turned_away_and_the_race_goes_on(start_server, connect, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(LIKE_WINDOWS)
    server = start_server(env={"PYTHONPATH": str(tmp_path)})
    host = connect(server, server.create_room(words=["otter", "heron"], seconds=600))
    paths = solve(host.start()["puzzle"])

    def answers(status):
        with contextlib.suppress(httpx.TransportError):
            reply = httpx.get(f"{server.url}/healthz", trust_env=False, verify=False)
            return reply.status_code == status and reply.text

    with contextlib.ExitStack() as crowd:

        def arrive(count):
            for _ in range(count):
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))

        arrive(470)
        assert "as many connections" in wait_until(lambda: arrive(1) or answers(503))
        arrive(130)
        answers(503)  # It is accepted after all of those.
        assert host.move(path=paths["otter"])["ok"]
    assert server.log.count("the site takes 480 connections") == 1
    wait_until(lambda: answers(200))
