import contextlib

import pytest

from tests.support.server import Server


@pytest.fixture
def site(tmp_path_factory):
    """`site(backend=...)` is a server that has not been started, on data of its own."""
    with contextlib.ExitStack() as sites:
        yield lambda **options: sites.enter_context(
            contextlib.closing(Server(tmp_path_factory.mktemp("site"), **options))
        )
