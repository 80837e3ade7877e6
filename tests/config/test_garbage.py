import gc
import weakref

import pytest

from config.server import garbage


class Socket:
    def __init__(self):
        self.itself = self
        self.parts = [object() for _ in range(garbage.BLOCKS_A_SOCKET)]


@pytest.fixture
def collections():
    before = gc.get_threshold()
    gc.collect()
    yield garbage.FullCollections()
    gc.set_threshold(*before)


def test_a_crowd_sets_off_no_full_collection_until_it_has_left(collections):
    crowd = [Socket() for _ in range(1000)]
    first = weakref.ref(crowd[0])
    gc.collect(1)
    assert not collections.run_if_due(sockets=len(crowd))
    crowd.clear()
    assert first() is not None
    assert collections.run_if_due(sockets=0)
    assert first() is None
    assert not collections.run_if_due(sockets=0)
