import asyncio
import threading

from games.web.threads import Threads
from tests.support.loops import run_apart
from tests.support.waiting import wait_until


def test_a_burst_gets_threads_of_its_own_and_leaves_only_those_that_are_kept():
    threads = Threads("burst", kept=2, max_threads=10)
    together = threading.Barrier(10, timeout=60)

    async def burst():
        return await asyncio.gather(*(threads.call(together.wait) for _ in range(20)))

    assert sorted(run_apart(burst())) == sorted([*range(10)] * 2)
    assert wait_until(lambda: sum(thread.name.startswith("burst") for thread in threading.enumerate()) == 2)
