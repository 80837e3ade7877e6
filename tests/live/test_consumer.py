"""Orders of events that real sockets produce only by chance, staged with a writer that the test steps."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from games.live import consumer, runtime
from games.rooms import presence
from tests.support.loops import run_apart

ROOM = SimpleNamespace(pk=1, code="BCDFGH")
SEAT = SimpleNamespace(pk=7, room_id=1, number=1)


class SteppedWriter:
    def __init__(self, loop):
        self.services, self.futures = [], []

    def submit(self, service, **kwargs):
        self.services.append(service)
        self.futures.append(asyncio.get_running_loop().create_future())
        return self.futures[-1]

    async def commit(self):
        for service, future in zip(self.services, self.futures, strict=True):
            if not future.done():
                future.set_result(SEAT if service is presence.arrive else None)
        await settle()


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.fixture
def staged(monkeypatch, settings):
    settings.CHANNEL_LAYERS = {}
    monkeypatch.setattr(runtime, "Writer", SteppedWriter)
    monkeypatch.setattr(runtime.Greeter, "greet", lambda *args: asyncio.sleep(0))
    monkeypatch.setattr(runtime.Background, "every", lambda *args: None)
    monkeypatch.setattr(runtime.changes, "listeners", [])
    monkeypatch.setattr(consumer.RoomConsumer, "room", ROOM)


async def say_hello():
    inbox = asyncio.Queue()
    inbox.put_nowait({"type": "websocket.connect"})
    inbox.put_nowait({"type": "websocket.receive", "text": json.dumps({"type": "hello", "token": "t"})})
    task = asyncio.create_task(consumer.RoomConsumer()({"headers": []}, inbox.get, asyncio.Queue().put))
    await settle()
    return inbox, task


def test_a_consumer_that_is_cancelled_still_gives_up_its_seat(staged):
    async def scenario():
        live = runtime.get_runtime()
        _, task = await say_hello()
        await live.writer.commit()
        task.cancel()
        await settle()
        return live.writer.services, live.hubs

    assert run_apart(scenario()) == ([presence.arrive, presence.leave], {})


def test_a_seat_stays_online_when_its_old_socket_closes_during_the_new_ones_hello(staged):
    async def scenario():
        live = runtime.get_runtime()
        old, _ = await say_hello()
        await live.writer.commit()
        _new = await say_hello()
        old.put_nowait({"type": "websocket.disconnect", "code": 1006})
        await settle()
        await live.writer.commit()
        return list(live.writer.services)

    assert run_apart(scenario()) == [presence.arrive, presence.arrive, presence.leave, presence.come_back]
