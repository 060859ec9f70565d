import pytest

from assistant.home import commander
from tests.home.site import Site


@pytest.fixture
async def site(tmp_path, mosquitto):
    site = Site(tmp_path, mosquitto)
    yield site
    await site.stop()
    site.close()


@pytest.fixture
def impatient(monkeypatch):
    """For tests that wait for a device to stay silent."""
    monkeypatch.setattr(commander, "PROMPT_SECONDS", 0.2)
    monkeypatch.setattr(commander, "ANSWER_SECONDS", 1.2)
