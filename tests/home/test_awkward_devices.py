"""Devices whose descriptions invite a wrong command, a false "done" or a stale reading."""

import asyncio

import pytest

from assistant.home import Change, Status, announcements
from tests.home.announcements import entity
from tests.house import eventually

ONE_BUTTON = """
cover:
  - {name: Garage door, command_topic: g/set, state_topic: g/state, set_position_topic: g/position,
     payload_open: PULSE, payload_close: PULSE, payload_stop: PULSE}
"""


async def test_closing_or_stopping_never_opens_a_door_with_one_button(site):
    await site.start(ONE_BUTTON)
    assert await site.command("Garage door", {"open": False}) == (Status.NOT_DONE, [])
    await site.report("g/state", "closed")
    assert await site.command("Garage door", {"open": False}) == (Status.ALREADY, [])
    assert await site.command("Garage door", {"stop": True}) == (Status.NOT_DONE, [])
    await site.report("g/state", "open")
    outcome = await site.command("Garage door", {"open": False}, ("g/state", "closed"))
    assert outcome == (Status.DONE, [("g/set", "PULSE")])


async def test_no_side_topic_or_other_type_gets_round_a_guard(site):
    site.publish("homeassistant/light/a/config", entity("heron", "h", bri_cmd_t="g/position"), True)
    site.publish("homeassistant/lock/b/config", entity("otter"), True)
    site.publish("homeassistant/number/c/config", entity("stoat", uniq_id="other"), True)
    await site.start(ONE_BUTTON)
    assert "heron" not in site.names
    assert Change(site.device("stoat"), {"setpoint": 1}).lets_in


async def test_our_own_command_is_no_confirmation(site):
    await site.start("switch: [{name: Pump, command_topic: pump, state_topic: pump}]")
    assert await site.command("Pump", {"on": True}) == (Status.SENT, [("pump", "ON")])


async def test_a_failed_sensor_and_an_unlatched_lock_lose_their_old_readings(site):
    site.publish("homeassistant/sensor/a/config", entity("heron", "h", unit_of_meas="°C"), True)
    site.publish("homeassistant/lock/b/config", entity("otter"), True)
    await site.start()
    for topic, payload in [("h/state", "21"), ("h/state", "nan"), ("node/state", "LOCKED"), ("node/state", "OPEN")]:
        await site.report(topic, payload)
    assert (site.state("heron"), site.state("otter")) == ({}, {"locked": False})


async def test_an_old_retained_state_does_not_come_back_with_an_announcement(site):
    site.publish("node/state", "OFF", True)
    site.publish("homeassistant/switch/a/config", entity("otter"), True)
    await site.start()
    await site.report("node/state", "ON")
    await site.announce("homeassistant/switch/a/config", entity("heron"))
    assert site.state("heron") == {"on": True}


async def test_an_announcement_removed_during_an_outage_goes(site, monkeypatch):
    monkeypatch.setattr(announcements, "RETURN_SECONDS", 0.1)
    for name in ("otter", "heron"):
        site.publish(f"homeassistant/switch/{name}/config", entity(name, name), True)
    await site.start()
    site.broker._link.close()
    site.publish("homeassistant/switch/otter/config", "", True)
    await eventually(lambda: site.names == ["heron"])


async def test_a_device_may_be_named_with_a_word_that_is_also_a_verb(house):
    pump = house.add("Pump", "switch", room="Garden", state={"state": "OFF"})
    tv = house.add("TV", "media_player", state={"state": "ON", "volume": 20})
    await house.start()
    for text in ("turn on the pump", "pump off", "is the pump on", "pump up the volume"):
        assert (await house.ask(text)).route == "local", text
    assert house.commands[:2] == [(pump, {"state": "ON"}), (pump, {"state": "OFF"})]
    assert [topic for topic, _ in house.commands[2:]] == [tv]


async def test_a_door_with_one_button_is_not_turned_back_by_asking_twice(site, impatient):
    site.publish("g/state", "open", True)
    await site.start(ONE_BUTTON)
    assert await site.command("Garage door", {"open": False}) == (Status.NO_ANSWER, [("g/set", "PULSE")])
    assert await site.command("Garage door", {"open": False}) == (Status.NO_ANSWER, [])
    await site.report("g/state", "closed")
    assert await site.command("Garage door", {"open": True}, ("g/state", "open")) == (Status.DONE, [("g/set", "PULSE")])


@pytest.mark.parametrize("order", [1, -1])
async def test_entities_of_several_types_may_share_an_id(site, order):
    await site.start()
    for component, name in [("sensor", "otter"), ("light", "heron"), ("cover", "stoat")][::order]:
        await site.announce(f"homeassistant/{component}/a/config", entity(name, name, uniq_id="same"))
        await site.report(f"{name}/state", {"otter": "21", "heron": "ON", "stoat": "open"}[name], retain=True)
    assert [site.device(name).id for name in site.names] == ["same/light", "same/sensor", "same"]
    assert [site.state(name) for name in site.names] == [{"on": True}, {"value": 21}, {"open": True}]


async def test_pasted_entities_of_two_types_may_share_an_id(site):
    await site.start(
        "switch: [{name: Pump, unique_id: p, command_topic: p/set}]\n"
        "sensor: [{name: Flow, unique_id: p, state_topic: p/flow}]"
    )
    assert list(site.home.layout.devices) == ["p", "p/sensor"]


@pytest.mark.parametrize(
    ("component", "keys", "values", "sent"),
    [
        ("button", {"pl_prs": ""}, {"press": True}, [("node/set", "")]),
        ("cover", {"pl_stop": ""}, {"stop": True}, [("node/set", "")]),
        ("cover", {"pl_stop": None}, {"stop": True}, []),
        ("cover", {"pl_cls": None}, {"open": False}, []),
    ],
)
async def test_an_empty_payload_is_sent_and_a_null_one_is_not(site, component, keys, values, sent):
    site.publish(f"homeassistant/{component}/a/config", entity("otter", **keys), True)
    await site.start()
    assert await site.command("otter", values) == (Status.SENT if sent else Status.NOT_DONE, sent)


@pytest.mark.parametrize(
    ("keys", "on", "off"),
    [
        ({"stat_val_tpl": "{{ 'OFF' if value_json.value == 0 else 'ON' }}"}, {"value": 99}, {"value": 0}),
        ({"stat_val_tpl": "{{ value_json.value }}"}, {"value": 99}, {"value": 0}),
        ({}, "99", "0"),
    ],
)
async def test_a_dimmer_that_is_switched_off_with_a_zero_is_understood(site, keys, on, off):
    dimmer = entity("otter", pl_off=0, bri_cmd_t="~/set", bri_scl=99, on_cmd_type="brightness", **keys)
    site.publish("homeassistant/light/a/config", dimmer, True)
    await site.start()
    assert await site.command("otter", {"on": True}, ("node/state", on)) == (Status.DONE, [("node/set", 99)])
    assert await site.command("otter", {"on": False}, ("node/state", off)) == (Status.DONE, [("node/set", 0)])


MOTION = "binary_sensor: [{{name: Motion, state_topic: motion, off_delay: {}}}]"


async def test_a_sensor_with_an_off_delay_goes_off_and_each_motion_is_news(site):
    await site.start(MOTION.format(0.05))
    reports = []
    site.home.on_report(lambda report: reports.append((report.new, report.live)))
    for count in (2, 4):
        site.publish("motion", "ON")
        await eventually(lambda count=count: len(reports) == count)
    assert reports == [(True, True), (False, True)] * 2
    await asyncio.sleep(0.1)
    assert not site.home.reading(site.device("Motion"), "value").stale


async def test_an_off_delay_runs_out_across_a_restart(site):
    await site.start(MOTION.format(3600))
    await site.report("motion", "ON")
    await site.stop()
    await site.start(MOTION.format(0.05))
    await eventually(lambda: site.state("Motion") == {"value": False})


async def test_a_first_report_is_news_from_a_detector_or_a_thermometer_but_not_from_a_door(site):
    await site.start("""
binary_sensor: [{name: Leak, class: moisture, topic: leak}, {name: Door, class: door, topic: door}]
sensor: [{name: Freezer, topic: freezer}]
""")
    live = {}
    site.home.on_report(lambda report: live.update({report.device.name: report.live}))
    for topic, value in [("leak", True), ("door", True), ("freezer", -2)]:
        await site.report(topic, {"value": value})
    assert live == {"Leak": True, "Door": False, "Freezer": True}


async def test_a_device_that_came_back_during_an_outage_is_not_offline_for_ever(site):
    await site.start("switch: [{name: Pump, topic: pump, availability_topic: pump/status}]")
    await site.report("pump/status", "offline")
    assert not site.home.available(site.device("Pump"))
    site.broker._link.close()
    await eventually(lambda: site.home.available(site.device("Pump")))
