"""The daemon as a process, with a flood on its broker, a neighbour on it, or a disk that takes nothing."""

import json
import resource
import sqlite3
import time
from contextlib import closing

import pytest
import yaml

from assistant.home.announcements import LARGEST_DEVICE_LIST, MOST_ANNOUNCEMENTS
from tests.home.announcements import entity
from tests.house import eventually
from tests.mosquitto import Mosquitto
from tests.process import daemon_process

MOST_MEMORY = 700 * 2**20
MOST_CPU_SECONDS = 120


@pytest.fixture
def mosquitto(tmp_path):
    with Mosquitto(tmp_path, "allow_anonymous true\nmax_queued_messages 0") as broker:  # it drops nothing
        yield broker


@pytest.fixture
async def lamp(house):
    topic = house.add("Lamp", "light", state={"state": "OFF"})
    await house.configure()
    return topic


def cap(daemon, what, most):
    resource.prlimit(daemon.pid, what, (most, resource.RLIM_INFINITY))


async def ready(daemon):
    await eventually(lambda: "Ready." in daemon.output(), 60)


async def test_what_is_past_a_limit_is_refused_within_a_cap_on_memory_and_time(house, lamp, tmp_path):
    too_much = {
        lamp: ("x" * 1_000_000, "larger than 256 KB"),
        "homeassistant/light/deep/config": ("[" * 100_000 + "]" * 100_000, "not a JSON object"),
        "large/bridge/devices": ("x" * (LARGEST_DEVICE_LIST + 1), "larger than 32,768 KB"),
        "dense/bridge/devices": ("[" + "{}," * 10_000_000 + "{}]", "more than 2,000,000 values"),
    }
    with daemon_process(tmp_path) as daemon:
        cap(daemon, resource.RLIMIT_DATA, MOST_MEMORY)
        cap(daemon, resource.RLIMIT_CPU, MOST_CPU_SECONDS)
        await ready(daemon)
        for topic, (payload, reason) in too_much.items():
            house.client.publish(topic, payload)
            await eventually(lambda reason=reason: reason in daemon.output(), 60)
        for number in range(MOST_ANNOUNCEMENTS + 100):
            house.client.publish(
                f"homeassistant/switch/{number}/config", json.dumps(entity(f"p{number}", f"p{number}"))
            )
        await eventually(lambda: "More of these are not logged" in daemon.output(), 200)
        house.client.publish("assistant/ask", "turn on the lamp")
        await eventually(lambda: house.replies, 200)
        assert house.commands == [(lamp, {"state": "ON"})]
        assert "Traceback" not in daemon.output()
        assert daemon.output().count("announcements at most") == 10


async def test_two_assistants_share_a_broker_and_each_answers_under_its_own_prefix(house, lamp, tmp_path):
    other = tmp_path / "upstairs"
    other.mkdir()
    settings = yaml.safe_load(house.folders.settings_file.read_text())
    settings["mqtt"]["prefix"] = "upstairs"
    (other / "assistant.yaml").write_text(yaml.safe_dump(settings))
    (other / "devices.yaml").write_text(house.folders.devices_file.read_text())
    heard = []
    house.client.message_callback_add("upstairs/#", lambda _c, _d, message: heard.append(message.payload.decode()))
    await house.start()
    with daemon_process(other, "--config", other, "--data", other / "data"):
        await eventually(lambda: "online" in heard, 60)
        house.client.publish("upstairs/ask", "turn on the lamp")
        await eventually(lambda: any("The lamp is on." in each for each in heard), 60)
    await eventually(lambda: "offline" in heard)
    assert (await house.ask_over_mqtt("is the lamp on"))["text"] == "Yes, the lamp is on."
    assert (house.status, len(house.replies), len(house.commands)) == ("online", 1, 1)


async def test_on_a_full_disk_it_serves_says_so_and_sends_no_overdue_command_twice(house, lamp, tmp_path):
    await house.start()
    await house.ask("turn on the lamp in 4 seconds")
    await house.stop()
    with closing(sqlite3.connect(house.folders.database)) as db:
        (due,) = db.execute("SELECT due FROM schedule").fetchone()
    await eventually(lambda: time.time() > due)
    with daemon_process(tmp_path) as daemon:
        cap(daemon, resource.RLIMIT_FSIZE, 4000)  # enough for the log, but not for a page of the database
        await ready(daemon)
        await eventually(lambda: house.announcements)
        assert "uncertain" in house.announcements[0]["text"]
        assert (await house.ask_over_mqtt("add milk to the shopping list"))["text"].startswith("I couldn't save that")
        assert (await house.ask_over_mqtt("turn off the lamp"))["calls"][0]["ok"]
        assert house.commands == [(lamp, {"state": "OFF"})]
        assert "Check that its disk has room" in daemon.output()
        cap(daemon, resource.RLIMIT_FSIZE, resource.RLIM_INFINITY)
        assert (await house.ask_over_mqtt("add milk to the shopping list"))["calls"][0]["ok"]
        assert "works again" in daemon.output()
