"""Thermostats with one setpoint for heating and another for cooling."""

import pytest

from assistant.home import Status
from tests.home import zigbee

PASTED = """
climate:
  - name: Thermostat
    mode_command_topic: t/mode/set
    mode_state_topic: t/mode
    current_temperature_topic: t/room
    temperature_low_command_topic: t/low/set
    temperature_low_state_topic: t/low
    temperature_high_command_topic: t/high/set
    temperature_high_state_topic: t/high
"""


async def start(site, mode, room):
    for topic, value in {"low": "19", "high": "25", "mode": mode, "room": room}.items():
        site.publish(f"t/{topic}", value, retain=True)
    await site.start(PASTED)


@pytest.mark.parametrize(
    ("mode", "room", "end", "shown"),
    [("heat", 27, "low", 19), ("cool", 17, "high", 25), ("auto", 17, "low", 19), ("auto", 26, "high", 25)],
)
async def test_the_one_in_force_is_shown_and_set(site, mode, room, end, shown):
    await start(site, mode, room)
    assert site.device("Thermostat").abilities == {"setpoint", "mode"}
    assert site.state("Thermostat") == {"setpoint": shown, "mode": mode, "temperature": room}
    outcome = await site.command("Thermostat", {"setpoint": 22}, (f"t/{end}", "22"))
    assert outcome == (Status.DONE, [(f"t/{end}/set", 22)])
    assert site.state("Thermostat")["setpoint"] == 22


async def test_a_new_mode_decides_where_its_setpoint_goes(site):
    await start(site, "heat", 20)
    outcome = await site.command("Thermostat", {"mode": "cool", "setpoint": 23}, ("t/mode", "cool"), ("t/high", "23"))
    assert outcome == (Status.DONE, [("t/high/set", 23), ("t/mode/set", "cool")])
    await site.report("t/mode", "heat")
    assert site.state("Thermostat")["setpoint"] == 19


async def test_raising_the_cooling_setpoint_above_the_room_leaves_it_in_force(site):
    await start(site, "auto", 26)
    await site.command("Thermostat", {"setpoint": 28}, ("t/high", "28"))
    assert site.state("Thermostat")["setpoint"] == 28


async def test_the_other_setpoint_confirms_nothing(site, impatient):
    await start(site, "cool", 26)
    status, _ = await site.command("Thermostat", {"setpoint": 19}, ("t/low", "19"))
    assert status == Status.NO_ANSWER


async def test_a_zigbee_thermostat_has_limits_for_each(site):
    features = [
        zigbee.feature("occupied_heating_setpoint", value_min=5, value_max=30),
        zigbee.feature("occupied_cooling_setpoint", value_min=16, value_max=32),
        zigbee.feature("system_mode", values=["heat", "cool"]),
    ]
    site.publish(zigbee.LIST, [zigbee.entry("otter", {"type": "climate", "features": features})], retain=True)
    await site.start()
    await site.report("zigbee2mqtt/otter", {"system_mode": "cool"})
    assert await site.command("otter", {"setpoint": 10}) == (Status.NOT_DONE, [])
    cooling = {"occupied_cooling_setpoint": 31}
    outcome = await site.command("otter", {"setpoint": 31}, ("zigbee2mqtt/otter", cooling))
    assert outcome == (Status.DONE, [("zigbee2mqtt/otter/set", cooling)])
