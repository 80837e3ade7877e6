"""A request that waits for one slow thing holds up no other."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from games.matches import services as matches
from games.models import Round
from games.players.services import new_player
from games.rooms.cache import cache_per_round
from games.web import turnstile
from tests.support.loops import run_apart


class Slow:
    """Wraps a function so that it does not return until it is let go."""

    def __init__(self, function):
        self.function, self.calls, self.go = function, 0, threading.Event()

    def __call__(self, *args, **kwargs):
        self.calls += 1
        self.go.wait()
        return self.function(*args, **kwargs)


def under(lock, function):
    def locked(*args, **kwargs):
        with lock:
            return function(*args, **kwargs)

    return locked


@pytest.fixture
def overtaken(monkeypatch):
    """Nine requests that need the slow thing, and then one that must be answered while they wait."""
    monkeypatch.setattr(turnstile, "MAX_TURN_SECONDS", 3600)

    def view(work):
        try:
            return work()
        finally:
            connection.close()

    async def application(work, receive, send):
        await send(await asyncio.to_thread(view, work))

    async def crowd(slow, waiting, other):
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(10))
        gate, answers = turnstile.Turnstile(application), asyncio.Queue()
        nine = asyncio.gather(*(gate(waiting, None, answers.put) for _ in range(9)))
        try:
            await asyncio.wait_for(asyncio.create_task(gate(other, None, answers.put)), 30)
        finally:
            slow.go.set()
            await nine
        results.extend(answers.get_nowait() for _ in range(10))

    results = []
    return lambda *args: run_apart(crowd(*args)) or results


@pytest.mark.django_db(transaction=True)
def test_nine_people_who_wait_for_a_quick_matchs_puzzle(overtaken, monkeypatch):
    monkeypatch.setattr(matches, "prepare_round", slow := Slow(matches.prepare_round))
    # The tests' SQLite is in memory, where a read fails during a write instead of waiting for it.
    one_at_a_time = threading.Lock()
    for step in "_give_up_abandoned", "_seat":
        monkeypatch.setattr(matches, step, under(one_at_a_time, getattr(matches, step)))
    first, *rooms = overtaken(
        slow,
        lambda: matches.find_match(player=new_player()[0], name="Sam", mode="search").room_id,
        lambda: "ok",
    )
    assert (first, sorted(map(rooms.count, set(rooms))), slow.calls) == ("ok", [1, 4, 4], 3)


def test_nine_people_who_wait_for_one_rounds_results(overtaken):
    large, small = (Round(pk=pk, finished_at=timezone.now()) for pk in (1, 2))
    slow = Slow(lambda: "large")
    read = cache_per_round(lambda round_: slow() if round_ == large else "small")
    assert overtaken(slow, lambda: read(large), lambda: read(small)) == ["small"] + ["large"] * 9
    assert slow.calls == 1
