from datetime import UTC, datetime

import pytest
import time_machine

from tests.skills.open_meteo import OpenMeteo
from tests.skills.web import Web


@pytest.fixture
def clock():
    """Wednesday 10 March 2027, nine in the morning in London."""
    with time_machine.travel(datetime(2027, 3, 10, 9, tzinfo=UTC)) as traveller:
        yield traveller


@pytest.fixture
def meteo(clock):
    with OpenMeteo() as server:
        yield server


@pytest.fixture
def web():
    with Web() as server:
        yield server


@pytest.fixture
def say(house):
    async def say(text):
        return (await house.ask(text)).text

    return say
