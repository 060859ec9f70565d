import pytest
from hypothesis import HealthCheck, settings

from tests.house import House
from tests.mosquitto import Mosquitto
from tests.scripted_llm import llm  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test touches the files of the person who runs it. Only the model cache is shared."""
    monkeypatch.setenv("ASSISTANT_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("ASSISTANT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("JOURNAL_STREAM", raising=False)


@pytest.fixture
def mosquitto(tmp_path):
    with Mosquitto(tmp_path) as broker:
        yield broker


@pytest.fixture
async def house(tmp_path, mosquitto):
    house = House(tmp_path, mosquitto)
    yield house
    await house.stop()
    house.close()
