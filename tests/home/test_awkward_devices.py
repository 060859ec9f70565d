"""Devices whose descriptions invite a wrong command, a false "done" or a stale reading."""

from assistant.home import Change, Status, discovery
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
    monkeypatch.setattr(discovery, "RETURN_SECONDS", 0.1)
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
    for text in ("turn on the pump", "switch the pump off", "is the pump on", "pump up the volume"):
        assert (await house.ask(text)).route == "local", text
    assert house.commands[:2] == [(pump, {"state": "ON"}), (pump, {"state": "OFF"})]
    assert [topic for topic, _ in house.commands[2:]] == [tv]
