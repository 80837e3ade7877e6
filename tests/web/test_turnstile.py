import asyncio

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
