import pytest

from tests.pulse import Pulse


@pytest.fixture
def pulse():
    with Pulse() as server:
        yield server
