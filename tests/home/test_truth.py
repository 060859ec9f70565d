"""A command is done only when the device says so."""

import asyncio
import logging
import signal

import pytest
import time_machine

from assistant.home import Change, Status, recollection
from assistant.home.recollection import pause_after_saving
from assistant.store.states import load_snapshot
from tests.house import eventually

HOME = """
devices:
  - {name: Lamp, type: light, features: [brightness, color], topic: lamp, availability_topic: lamp/status}
  - {name: Fan, type: fan, features: [speed], topic: fan}
  - {name: Blind, type: cover, features: [position], topic: blind}
  - {name: Door, type: lock, topic: door}
  - {name: Bell, type: button, topic: bell}
  - {name: Radio, type: media_player, topic: radio}
  - {name: Heat, type: sensor, class: temperature, topic: heat}
  - {name: Pump, type: switch, command_topic: pump/set, state_topic: pump}
  - {name: Strip, type: light, command_topic: strip/set, state_topic: strip, brightness_command_topic: strip/level}
"""
# name, state before, change, answers, outcome
CASES = [
    ("Lamp", {"state": "OFF"}, {"on": True}, [{"state": "ON"}], Status.DONE),
    ("Lamp", {"state": "ON"}, {"on": True}, [{"state": "ON"}], Status.ALREADY),
    ("Lamp", {"state": "ON"}, {"on": True}, [], Status.NO_ANSWER),
    ("Lamp", {"state": "OFF"}, {"on": True}, [{"state": "OFF"}], Status.NOT_DONE),
    ("Lamp", {"state": "OFF"}, {"on": True}, [{"state": "OFF"}, {"state": "ON"}], Status.DONE),
    ("Lamp", {"state": "OFF"}, {"on": True}, [{"linkquality": 80}, "junk"], Status.NO_ANSWER),
    ("Lamp", {"state": "ON", "brightness": 254}, {"brightness": 50}, [{"state": "ON"}], Status.NOT_DONE),
    ("Lamp", {"state": "OFF", "brightness": 127}, {"brightness": 50}, [{"state": "ON"}], Status.DONE),
    ("Lamp", {"state": "ON"}, {"color": (0, 0, 255)}, [{"color": {"x": 0.1355, "y": 0.0399}}], Status.DONE),
    ("Lamp", {"state": "ON"}, {"color": (0, 0, 255)}, [{"color": {"r": 255, "g": 0, "b": 0}}], Status.NOT_DONE),
    ("Lamp", {}, {"kelvin": 3000}, [], Status.NOT_DONE),
    ("Fan", {"state": "ON"}, {"speed": 0}, [{"state": "OFF"}], Status.DONE),
    ("Blind", {"position": 0}, {"open": True}, [{"position": 10}], Status.UNDER_WAY),
    ("Blind", {"position": 30, "state": "OPEN"}, {"open": True}, [{"position": 30, "state": "OPEN"}], Status.NOT_DONE),
    ("Blind", {"position": 50}, {"position": 80}, [{"position": 40}], Status.NOT_DONE),
    ("Blind", {"position": 50}, {"stop": True}, [{"position": 55}], Status.DONE),
    ("Door", {"state": "UNLOCK"}, {"locked": True}, [{"state": "LOCK", "lock_state": "unlocked"}], Status.NOT_DONE),
    ("Door", {"state": "UNLOCK"}, {"locked": True}, [{"lock_state": "not_fully_locked"}], Status.NOT_DONE),
    ("Door", {"state": "LOCK"}, {"locked": False}, [{"state": "UNLOCK", "lock_state": "jammed"}], Status.NOT_DONE),
    ("Bell", {}, {"press": True}, [], Status.SENT),
    ("Radio", {}, {"playback": "next"}, [], Status.NO_ANSWER),
    ("Pump", "ON", {"on": True}, [], Status.ALREADY),
    ("Strip", "ON", {"brightness": 20}, ["ON"], Status.SENT),
]  # fmt: skip


@pytest.mark.parametrize(("name", "before", "values", "answers", "status"), CASES)
async def test_outcomes(site, request, name, before, values, answers, status):
    if status in (Status.NO_ANSWER, Status.NOT_DONE):
        request.getfixturevalue("impatient")
    site.publish(name.lower(), before, retain=True)
    await site.start(HOME)
    outcome, _ = await site.command(name, values, *((name.lower(), answer) for answer in answers))
    assert outcome == status


async def test_an_offline_device_is_not_sent_to(site):
    site.publish("lamp/status", "offline", retain=True)
    await site.start(HOME)
    assert await site.command("Lamp", {"on": True}) == (Status.OFFLINE, [])
    await site.report("lamp/status", "online")
    assert site.home.available(site.device("Lamp"))


async def test_commands_go_out_together_and_each_gets_its_own_outcome(site, impatient):
    await site.start(HOME)
    applying = asyncio.create_task(
        site.home.apply([Change(site.device(name), {"on": True}) for name in ("Lamp", "Fan")])
    )
    await eventually(lambda: {"lamp/set", "fan/set"} <= dict(site.seen).keys())
    site.publish("fan", {"state": "ON"})
    assert [result.status for result in await applying] == [Status.NO_ANSWER, Status.DONE]


async def test_reports_tell_commands_from_changes_by_hand(site):
    site.publish("lamp", {"state": "OFF"}, retain=True)
    await site.start(HOME)
    reports = []
    site.home.on_report(reports.append)
    await site.command("Lamp", {"on": True}, ("lamp", {"state": "ON"}))
    await site.report("lamp", {"state": "OFF"})
    assert [(each.new, each.live, each.commanded) for each in reports] == [(True, True, True), (False, True, False)]


async def test_junk_is_logged_once_and_the_next_good_report_counts(site, caplog):
    await site.start(HOME)
    for junk in (b"\xff\xfe", "[" * 100_000, "x" * 300_000, '{"value": NaN}', '{"value": {"a": 1}}'):
        await site.report("heat", junk)
    assert site.state("Heat") == {}
    assert len([record for record in caplog.records if record.levelno >= logging.WARNING]) == 1
    await site.report("heat", {"value": "21.5"})
    assert site.state("Heat") == {"value": 21.5}


async def test_states_survive_a_restart_and_grow_old(site):
    await site.start(HOME)
    await site.report("heat", {"value": 20})
    await site.report("door", {"state": "LOCK"})
    await site.report("lamp", {"state": "ON", "color": {"r": 1, "g": 2, "b": 3}})
    await site.stop()
    await site.start()

    def stale():
        asked = (("Heat", "value"), ("Door", "locked"), ("Lamp", "on"))
        return [site.home.reading(site.device(name), attribute).stale for name, attribute in asked]

    assert site.state("Lamp") == {"on": True, "color": (1, 2, 3)}
    assert stale() == [False, True, False]
    with time_machine.travel(site.home.reading(site.device("Heat"), "value").at + 4 * 3600):
        assert stale() == [True, True, True]
    assert (await site.command("Lamp", {"on": True}, ("lamp", {"state": "ON"})))[0] == Status.DONE


@pytest.mark.parametrize("size", [200, 20_000, 500_000])
def test_saving_is_paced_by_its_size(size):
    assert 24 * 3600 / pause_after_saving(size) * (2 * size + 32 * 1024) < 10_000_000


async def test_an_edit_takes_effect_and_a_broken_one_does_not(site):
    site.publish("fan", {"state": "ON"}, retain=True)
    await site.start("devices: [{name: Lamp, type: light, topic: lamp}]")
    lamp_id = site.device("Lamp").id
    site.folders.devices_file.write_text("devices: [{name: Lamp, type: lihgt, topic: lamp}]")
    assert "did you mean light?" in await eventually(lambda: site.home.problem)
    assert site.names == ["Lamp"]
    site.folders.devices_file.write_text(HOME.replace("Lamp,", "Torch, room: Hall,"))
    await eventually(lambda: "Fan" in site.names and site.state("Fan") == {"on": True})
    assert site.home.problem is None
    assert site.device("Torch").id == lamp_id


async def test_a_scene_does_not_leave_out_an_unknown_device(site):
    await site.start(HOME + "scenes: [{name: Night, devices: [{device: Lamb, on: false}]}]")
    (result,) = await site.home.apply(site.home.layout.scenes[0].changes)
    assert (result.change.device.name, result.status) == ("Lamb", Status.OFFLINE)
    assert "did you mean Lamp?" in site.home.warnings()[0]


async def test_a_switch_is_saved_at_once_and_chatter_is_not(site, monkeypatch):
    monkeypatch.setattr(recollection, "CHECK_SECONDS", 0.001)
    await site.start(HOME)
    for value in range(20):
        await site.report("heat", {"value": value})
    assert load_snapshot(site.store) == {}
    await site.report("lamp", {"state": "ON"})
    await eventually(lambda: load_snapshot(site.store))


async def test_an_outage_is_said_and_makes_a_locks_state_old(site, mosquitto):
    await site.start(HOME)
    await site.report("door", {"state": "LOCK"})
    door = site.device("Door")
    assert not site.home.reading(door, "locked").stale
    mosquitto.stop()
    (result,) = await site.home.apply([Change(door, {"locked": False})])
    assert result.status == Status.NO_BROKER
    back = asyncio.Event()
    site.broker.on_ready(back.set)
    mosquitto.start()
    await back.wait()
    assert site.home.reading(door, "locked").stale


async def test_a_stalled_broker_gets_no_command_to_deliver_later(site, mosquitto):
    await site.start(HOME)
    mosquitto.process.send_signal(signal.SIGSTOP)
    (result,) = await site.home.apply([Change(site.device("Door"), {"locked": False})])
    mosquitto.process.send_signal(signal.SIGCONT)
    await eventually(lambda: site.broker.connected)
    await site.sync()
    assert result.status == Status.NO_BROKER
    assert "door/set" not in dict(site.seen)


async def test_a_command_that_left_before_the_broker_died_is_not_denied(site, mosquitto):
    await site.start(HOME)
    applying = asyncio.create_task(site.home.apply([Change(site.device("Lamp"), {"on": True})]))
    await eventually(lambda: any(topic == "lamp/set" for topic, _ in site.seen))
    mosquitto.stop()
    assert [result.status for result in await applying] == [Status.NO_ANSWER]
