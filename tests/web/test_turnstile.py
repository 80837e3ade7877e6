import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from games.web import turnstile
from tests.support.loops import run_apart


def most_at_once(work):
    """Of twenty requests that come together and each do this work."""
    inside = most = 0

    async def application(scope, receive, send):
        nonlocal inside, most
        inside += 1
        most = max(most, inside)
        try:
            await work(send, lambda: most)
        finally:
            inside -= 1

    async def crowd():
        gate = turnstile.Turnstile(application)
        await asyncio.gather(*(gate({}, None, asyncio.sleep) for _ in range(20)), return_exceptions=True)

    run_apart(crowd())
    return most


async def until_all_are_in(count):
    while count() < 20:
        await asyncio.sleep(0)


def test_requests_take_turns_even_when_they_fail():
    async def work(send, count):
        await asyncio.sleep(0)
        raise ValueError

    assert most_at_once(work) == turnstile.AT_ONCE


def test_a_request_that_waits_for_a_worker_makes_way(monkeypatch):
    monkeypatch.setattr(turnstile, "MAX_TURN_SECONDS", 3600)

    async def work(send, count):
        await asyncio.to_thread(turnstile.release_turn)
        await until_all_are_in(count)

    assert most_at_once(work) == 20


def test_a_request_that_streams_its_answer_makes_way(monkeypatch):
    monkeypatch.setattr(turnstile, "MAX_TURN_SECONDS", 3600)

    async def work(send, count):
        await send(0)
        await until_all_are_in(count)

    assert most_at_once(work) == 20


def test_requests_that_wait_for_a_lock_make_way_and_then_take_turns_again(monkeypatch):
    monkeypatch.setattr(turnstile, "MAX_TURN_SECONDS", 3600)
    lock, threads, past_the_lock, crowds = threading.Lock(), ThreadPoolExecutor(20), set(), []
    lock.acquire()

    def wait():
        with turnstile.holding(lock):
            pass

    async def work(send, count):
        asyncio.get_running_loop().set_default_executor(threads)
        if count() == 20:  # The last one in lets the others go, and never waits.
            lock.release()
            return
        await asyncio.to_thread(wait)
        past_the_lock.add(send)
        crowds.append(len(past_the_lock))
        await asyncio.sleep(0.02)
        past_the_lock.remove(send)

    assert most_at_once(work) == 20
    assert len(crowds) == 19
    assert max(crowds) <= turnstile.AT_ONCE
