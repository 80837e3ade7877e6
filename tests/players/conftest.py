import pytest

from tests.support.players import stay_clear_of_midnight


@pytest.fixture(autouse=True)
def _one_day():
    stay_clear_of_midnight()
