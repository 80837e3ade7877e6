"""What a move asks of the database, counted and not timed."""

import random
import string
from pathlib import Path

import pytest

from tests.support.grids import solve

pytestmark = pytest.mark.own_backend


def made_up_words(count):
    chance = random.Random(1)
    return ["".join(chance.choices(string.ascii_lowercase, k=12)) for _ in range(count)]


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="It reads Linux's count of a process's bytes")
def test_a_find_reads_nothing_of_the_list_that_its_words_were_drawn_from(start_server, connect):
    server = start_server(backend="sqlite")
    words = made_up_words(30_000)
    host = connect(server, server.create_room(words=words, sample=20))
    first, *others = solve(host.start()["puzzle"]).values()

    def bytes_read():
        return int(Path(f"/proc/{server.process.pid}/io").read_text().split()[1])

    host.move(path=first)
    costs = []
    for path in others[:10]:
        before = bytes_read()
        assert host.move(path=path)["ok"]
        costs.append(bytes_read() - before)
    assert min(costs) < len("".join(words)) / 10


@pytest.mark.parametrize(("mode", "most"), [("search", 4), ("hunt", 4), ("tiles", 5)])
def test_a_move_on_postgres_takes_few_round_trips(site, mode, most):
    server = site(backend="postgres")
    trips = server.python(f"from tests.support.round_trips import of_a_move; print(of_a_move({mode!r}))")
    assert int(trips) <= most
