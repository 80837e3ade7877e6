"""Players race across two processes while each part fails in turn. GRIDRACE_TEST_SEED picks another run."""

import os
import random
import signal
import string
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.client import Client
from tests.support.grids import solve
from tests.support.programs import Postgres, Redis
from tests.support.racer import Racer
from tests.support.server import ROOT
from tests.support.waiting import wait_until

SEED = int(os.environ.get("GRIDRACE_TEST_SEED", "1"))
PLAYERS = 6
WORDS_PER_FAULT = 15


class Race:
    def __init__(self, servers, postgres, redis, chance):
        self.servers, self.postgres, self.redis, self.chance = servers, postgres, redis, chance
        self.racers = []

    def go_for(self, paths):
        """Everyone races for the same words. Returns once the first is answered, with the rest in flight."""
        for racer in self.racers:
            racer.moves.update({word: {"path": path} for word, path in self.chance.sample(paths, len(paths))})
        wait_until(
            lambda: any(word in racer.results for racer in self.racers for word, _ in paths), every=0.002
        )

    def settle(self):
        def is_settled():
            waiting = [racer for racer in self.racers if racer.unanswered or not racer.port]
            return not waiting and all(len(racer.found) == len(racer.moves) for racer in self.racers)

        wait_until(is_settled, what="every move to be answered and every find to reach everyone")

    def kill_a_process(self):
        port = self.chance.choice(self.racers).port
        server = next((server for server in self.servers if server.port == port), self.servers[0])
        server.stop(signal.SIGKILL)
        self.settle()  # On the other one.
        server.start()
        for racer in self.racers[::2]:  # So that both have players again.
            while racer.port != server.port:
                before = racer.connections
                racer.cut()
                wait_until(lambda racer=racer, before=before: racer.connections > before and racer.port)

    def restart_redis(self):
        connections = [racer.connections for racer in self.racers]
        self.redis.stop()
        self.settle()
        assert [racer.connections for racer in self.racers] == connections, "A socket was closed"
        health = self.servers[0].http.get("/healthz")
        assert (health.status_code, health.json()["status"], health.json()["redis"]) == (
            200,
            "degraded",
            "down",
        )
        assert self.servers[0].http.get("/healthz?strict").status_code == 503
        assert self.servers[1].create_room()["seat"] == 1
        self.redis.start()

    def restart_postgres(self):
        self.postgres.stop()
        web, code = self.servers[0].http, self.racers[0].seated["code"]
        health = web.get("/healthz")
        assert (health.status_code, health.json()["database"]) == (503, "down")
        for path in f"/api/v1/rooms/{code}", f"/r/{code}/", "/":
            refusal = web.get(path, headers={"Cookie": "sessionid=abcdefgh12345678"})
            assert (refusal.status_code, "cannot reach its database" in refusal.text) == (503, True), path
        self.postgres.start()

    def freeze_postgres(self):
        web, code = self.servers[0].http, self.racers[0].seated["code"]
        with closing(Client(self.servers[1], code)) as player:
            player.hello(self.racers[0].seated["token"])
            with self.postgres.frozen(), ThreadPoolExecutor(12) as threads:
                move = threads.submit(player.move, path=[[0, 0], [0, 1]])
                replies = threads.map(web.get, ["/healthz", *[f"/api/v1/rooms/{code}"] * 10])
                assert {reply.status_code for reply in replies} == {503}
                assert move.result()["reason"] == "unavailable"

    def abandon_a_locked_room(self):
        """A server freezes inside a change to the race's room, and stays so."""
        frozen, healthy = self.servers
        elsewhere = healthy.create_room(words=["otter", "heron"])
        code = self.racers[0].seated["code"]
        script = (
            "import sys, config.asgi; from games.rooms.changes import changing\n"
            f"with changing(Room.objects.get(code={code!r}).pk):\n"
            "    print('locked', flush=True); sys.stdin.read()"
        )
        command = [sys.executable, "manage.py", "shell", "--verbosity", "0", "--command", script]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with (
            closing(Client(healthy, code)) as here,
            closing(Client(healthy, elsewhere["code"])) as there,
        ):
            here.hello(self.racers[0].seated["token"])
            with subprocess.Popen(command, cwd=ROOT, env=frozen.env, **pipes) as holder:
                assert holder.stdout.readline() == b"locked\n"
                assert here.move(path=[[0, 0], [0, 1]])["reason"] == "unavailable"
                there.hello(elsewhere["token"])
                there.start()
                assert there.move(path=[[0, 0], [0, 1]])["reason"] == "not_a_word"
                assert (
                    healthy.http.post(f"/api/v1/rooms/{code}/seats", json={"name": "Late"}).status_code == 503
                )
                assert healthy.state(code)["status"] == "playing"
                wait_until(lambda: here.move(path=[[0, 0], [0, 1]])["reason"] != "unavailable", every=0.5)
                assert holder.poll() is None

    def cut_sockets(self):
        for racer in self.chance.sample(self.racers, PLAYERS - 1):
            racer.cut()


@pytest.fixture
def race(site):
    with Postgres() as postgres, Redis() as redis:
        env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "GRIDRACE_THROTTLE": "on"}
        servers = [site(env=env), site(env=env)]
        with ThreadPoolExecutor() as threads:  # Together, on an empty database: one must wait to migrate.
            list(threads.map(lambda server: server.start(), servers))
        race = Race(servers, postgres, redis, random.Random(SEED))
        yield race
        for racer in race.racers:
            racer.stopping.set()
        for server in servers:
            server.stop()
            assert "Traceback" not in server.log, server.log


@pytest.mark.own_backend
@pytest.mark.timeout(600)
def test_no_fault_loses_a_move_or_counts_one_twice(race, connect):
    chance, (first, second) = race.chance, race.servers
    faults = [race.kill_a_process, race.restart_redis, race.restart_postgres, race.cut_sockets]
    faults += [race.freeze_postgres, race.abandon_a_locked_room]
    chance.shuffle(faults)
    faults.append(chance.choice([race.restart_postgres, race.cut_sockets]))  # As the round ends.
    words = ["".join(chance.sample(string.ascii_lowercase, 6)) for _ in range(len(faults) * WORDS_PER_FAULT)]
    seated = first.create_room(words=words, seconds=3600)
    seats = [seated, *(second.join(seated["code"], f"Player {n}") for n in range(PLAYERS - 1))]
    paths = list(solve(connect(first, seated).start()["puzzle"]).items())
    race.racers += [Racer(seat, [first.port, second.port], chance.random()) for seat in seats]
    for racer in race.racers:
        racer.start()
    race.settle()

    for index, fault in enumerate(faults):
        race.go_for(paths[index :: len(faults)])
        fault()
        race.settle()
    wait_until(lambda: all(racer.status == "finished" for racer in race.racers), what="the round's end")

    def stored(query):
        sql = f"SELECT {query} JOIN games_seat seat ON seat.id = seat_id"
        return sorted(race.postgres.query(first.env["DATABASE_URL"], sql))

    acknowledged = sorted(
        (word, racer.seated["seat"], result["points"])
        for racer in race.racers
        for word, result in racer.results.items()
        if result["ok"]
    )
    assert [word for word, _, _ in acknowledged] == sorted(words)
    assert stored("key, seat.number, points FROM games_move") == acknowledged
    assert stored("key, seat.number, points FROM games_claim") == acknowledged
    scores = {n: sum(points for _, seat, points in acknowledged if seat == n) for n in range(1, PLAYERS + 1)}
    assert stored("seat.number, score FROM games_standing") == sorted(scores.items())

    room = f"SELECT id FROM games_room WHERE code = '{seated['code']}'"
    sql = f"SELECT message->>'type' FROM games_event WHERE room_id = ({room})"
    events = [kind for (kind,) in race.postgres.query(first.env["DATABASE_URL"], sql)]
    assert (events.count("found"), events.count("finished")) == (len(words), 1)
    for racer in race.racers:
        wait_until(lambda racer=racer: racer.seq >= len(events))
        assert racer.found == {word: seat for word, seat, _ in acknowledged}
        assert racer.scores == scores
        assert racer.endings <= 1
    wait_until(lambda: all(server.http.get("/healthz?strict").is_success for server in race.servers))
