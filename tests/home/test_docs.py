"""Every device in docs/devices.md is driven or read through a real broker."""

import re
from pathlib import Path

import pytest

from assistant.home import Status
from assistant.home.described import read_devices
from tests.home import zigbee
from tests.home.announcements import tasmota

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/devices.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(# devices\.yaml\n.*?)```", PAGE, re.DOTALL)


def example_with(name):
    (example,) = [example for example in EXAMPLES if f"name: {name}" in example]
    return example


def rpc(prefix, method, **params):
    return f"{prefix}/rpc", {"id": 1, "src": f"{prefix}/assistant", "method": method, "params": params}


PUMP, BLIND = "shellyplus2pm-a1b2c3", "shellyplus2pm-d4e5f6"
AWNING = "shellies/shellyswitch25-A1B2C3/roller/0"
# name, change, what is sent, what the device answers, outcome
COMMANDS = [
    ("Ceiling light", {"brightness": 50}, [("home/ceiling/set", {"state": "ON", "brightness": 127})],
     [("home/ceiling", {"state": "ON", "brightness": 127})], Status.DONE),
    ("Kettle", {"on": True}, [("cmnd/kettle/Power1", "ON")], [("stat/kettle/RESULT", {"POWER": "ON"})], Status.DONE),
    ("Porch light", {"on": True}, [("shellies/shelly1-A1B2C3/relay/0/command", "on")],
     [("shellies/shelly1-A1B2C3/relay/0", "on")], Status.DONE),
    ("Awning", {"open": True}, [(f"{AWNING}/command", "open")], [(AWNING, "open")], Status.UNDER_WAY),
    ("Awning", {"position": 30}, [(f"{AWNING}/command/pos", 30)], [(f"{AWNING}/pos", "30")], Status.DONE),
    ("Pump", {"on": True}, [rpc(PUMP, "Switch.Set", id=1, on=True)],
     [(f"{PUMP}/events/rpc", {"params": {"switch:1": {"output": True}}})], Status.DONE),
    ("Study blind", {"position": 40}, [rpc(BLIND, "Cover.GoToPosition", id=0, pos=40)],
     [(f"{BLIND}/events/rpc", {"params": {"cover:0": {"state": "opening"}}})], Status.UNDER_WAY),
    ("TV strip", {"brightness": 40, "color": (255, 136, 0)},
     [("wled/tv/col", "#FF8800"), ("wled/tv/api", {"on": True, "bri": 102})],
     [("wled/tv/g", "102"), ("wled/tv/c", "#FF8800")], Status.DONE),
    ("Robot", {"activity": "dock"}, [("valetudo/robot/BasicControlCapability/operation/set", "HOME")],
     [("valetudo/robot/StatusStateAttribute/status", "returning")], Status.DONE),
    ("Workbench light", {"brightness": 30}, [("bench/level/set", 30), ("bench/power/set", "ON")],
     [("bench/level", "30"), ("bench/power", "ON")], Status.DONE),
    ("Shelf light", {"brightness": 40}, [("shelf/set", "on,102")], [("shelf", "on,102")], Status.DONE),
    ("Stair light", {"brightness": 100}, [("stairs/set", {"state": "ON", "brightness": 255})],
     [("stairs", {"state": "ON", "brightness": 255})], Status.DONE),
]  # fmt: skip


@pytest.mark.parametrize(("name", "values", "sent", "answers", "status"), COMMANDS, ids=[row[0] for row in COMMANDS])
async def test_commands(site, name, values, sent, answers, status):
    await site.start(example_with(name))
    assert await site.command(name, values, *answers) == (status, sent)


@pytest.mark.parametrize(
    ("name", "topic", "payload", "value"),
    [
        ("Outdoor humidity", "home/outdoor", {"humidity": 61}, 61),
        ("Loft temperature", "tele/loft/SENSOR", {"AM2301": {"Temperature": 18.4}}, 18.4),
        ("Tank level", "tank", {"cm": 81.2}, 41),
    ],
)
async def test_sensors(site, name, topic, payload, value):
    await site.start(example_with(name))
    await site.report(topic, payload)
    assert site.state(name) == {"value": value}


async def test_groups_and_scenes(site):
    await site.start(example_with("Movie time"))
    (scene,) = site.home.layout.scenes
    assert [(change.device.name, change.values) for change in scene.changes] == [
        ("Floor lamp", {"brightness": 15}),
        ("Wall light", {"brightness": 15}),
        ("Blind", {"open": False}),
    ]


async def test_overrides(site):
    site.publish(
        zigbee.LIST, [zigbee.entry("plug", zigbee.switch(), zigbee.TEMPERATURE, address="0x00158d0001a2b3c4")], True
    )
    site.publish("tasmota/discovery/020000A1000C/config", tasmota(rl=[1, 1], fn=["Pump", "Spare"]), True)
    await site.start(example_with("Desk lamp"))
    assert site.names == ["Desk lamp", "Desk lamp temperature", "Pump"]
    lamp = site.device("Desk lamp")
    assert (lamp.kind, lamp.room, lamp.aliases, lamp.in_everything) == ("light", "Study", ("reading light",), True)
    assert site.device("Desk lamp temperature").room == "Study"


def test_the_listed_filters_are_those_that_exist():
    from assistant.home.templates.functions import FILTERS

    listed = re.search(r"- Filters: (.*?)\.\n", PAGE, re.DOTALL)[1]
    assert set(re.findall(r"`(\w+)`", listed)) == FILTERS.keys() - {"d"}


def test_the_example_file_loads():
    assert len(read_devices(ROOT / "devices.yaml").bindings) == 8
