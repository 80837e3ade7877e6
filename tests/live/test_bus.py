"""Notices between two processes whose poll is stopped, so that only Redis can carry them."""

import asyncio
import signal

import pytest
from channels.layers import get_channel_layer
from redis import Redis as RedisClient
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect as open_socket

from config.database import storage
from games.live import bus
from games.live.background import Background
from games.rooms.changes import Notice
from tests.support.grids import solve
from tests.support.loops import run_apart
from tests.support.programs import Redis, shared_postgres
from tests.support.waiting import wait_until

WORDS = "otter badger heron marten weasel stoat".split()
WITHOUT_POLL = """
from tests.settings import *
from django.apps import AppConfig

class NoPoll(AppConfig):
    name = "no_poll"

    def ready(self):
        from games.live import runtime
        runtime.POLL_SECONDS = 3600

INSTALLED_APPS = [*INSTALLED_APPS, "no_poll.NoPoll"]
"""


@pytest.fixture
def redis():
    with Redis() as program:
        yield program


@pytest.fixture
def pair(redis, start_server, tmp_path):
    (tmp_path / "no_poll.py").write_text(WITHOUT_POLL)
    env = {"DATABASE_URL": shared_postgres().new_database(), "REDIS_URL": redis.url}
    env |= {"DJANGO_SETTINGS_MODULE": "no_poll", "PYTHONPATH": str(tmp_path)}
    return start_server(env=env), start_server(env=env)


def subscribers(redis):
    """How many processes follow each room, by its code."""
    with RedisClient.from_url(redis.url) as client:
        groups = client.pubsub_numsub(*client.pubsub_channels("gridrace:__group__*"))
    return {name.decode().rpartition("_")[2].partition(".")[0]: count for name, count in groups}


def open_race(pair, connect):
    """A host on one process and a spectator on the other."""
    seated = pair[0].create_room(words=WORDS, seconds=600)
    host = connect(pair[0], seated)
    paths = solve(host.start()["puzzle"])
    return host, connect(pair[1], seated["code"]), paths


@pytest.mark.parametrize("fault", ["restarted", "frozen"])
def test_delivery_resumes_after_redis_is(fault, pair, redis, connect):
    host, spectator, paths = old = open_race(pair, connect)
    _, leaver, _ = open_race(pair, connect)
    assert host.move(path=paths["otter"])["ok"]
    assert spectator.expect("found", word="otter")

    redis.stop() if fault == "restarted" else redis.process.send_signal(signal.SIGSTOP)
    assert host.move(path=paths["badger"])["ok"]
    leaver.close()
    new = open_race(pair, connect)
    connect(pair[1], pair[1].create_room(words=WORDS)).close()  # A frozen Redis is noticed only on a publish.
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(f"ws://127.0.0.1:{pair[0].port}/ws/elsewhere/", proxy=None)
    wait_until(lambda: all("Redis is unavailable" in server.log for server in pair))
    assert host.move(path=paths["heron"])["ok"]
    redis.start() if fault == "restarted" else redis.process.send_signal(signal.SIGCONT)

    wait_until(lambda: all("Redis is back" in server.log for server in pair))
    expected = {old[0].state["code"]: 2, new[0].state["code"]: 2, leaver.state["code"]: 1}
    wait_until(lambda: subscribers(redis) == expected, what="the subscriptions")
    assert spectator.expect("found", word="heron")
    for word in WORDS[3:]:  # Several, since a process reads a room back once when it subscribes.
        for host, spectator, paths in old, new:
            assert host.move(path=paths[word])["ok"]
            assert spectator.expect("found", word=word)
    for server in pair:
        assert (server.log.count("Redis is unavailable"), server.log.count("Redis is back")) == (1, 1)
        assert "channels_redis" not in server.log


def test_a_frozen_redis_holds_up_nothing_and_few_notices_wait_for_it(redis, settings):
    settings.CHANNEL_LAYERS = storage.channel_layers(redis.url)

    async def scenario():
        subscribed = asyncio.Event()
        ours = bus.Bus(
            get_channel_layer(), Background(), on_notice=id, on_subscribed=lambda _: subscribed.set()
        )
        ours.watch(1, "BCDFGH")
        await subscribed.wait()
        redis.process.send_signal(signal.SIGSTOP)
        tasks = len(asyncio.all_tasks())
        for seq in range(10 * bus.MAX_UNSENT):
            ours.publish(Notice(1, "BCDFGH", [({"seq": seq}, None)]))
            await asyncio.sleep(0)
        redis.process.send_signal(signal.SIGCONT)
        return len(ours._unsent), len(asyncio.all_tasks()) - tasks

    waiting, new_tasks = run_apart(scenario())
    assert waiting == bus.MAX_UNSENT
    assert new_tasks <= 2
