"""Commands for later."""

import pytest

from assistant.tools import Call
from tests.house import eventually

ON, OFF = {"state": "ON"}, {"state": "OFF"}


def oks(day):
    return [[call["ok"] for call in each["calls"]] for each in day.house.announcements]


async def test_a_command_runs_at_its_time_and_is_reported_truly(day):
    await day.start()
    await day.say("turn off the fan in 20 minutes")
    await day.wait(minutes=19)
    assert day.items and day.house.commands == []
    await day.wait(minutes=1)
    await day.announced(1)
    assert (day.house.commands, oks(day), day.items) == ([(day.fan, OFF)], [[True]], [])


async def test_a_heater_that_is_on_for_an_hour_is_switched_off_however_late(day):
    await day.start()
    assert "I'll turn off the heater in 1 hour" in await day.say("heater on for an hour")
    await day.say("turn on the porch light in 10 minutes")
    await day.house.stop()
    await day.wait(hours=9)
    await day.start()
    texts = await day.announced(2)
    assert day.house.commands == [(day.heater, ON), (day.heater, OFF)]
    assert "too late" in texts[0]
    assert oks(day) == [[False], [True]]


async def test_asking_again_for_an_hour_is_not_cut_short_by_the_first_time(day):
    await day.start()
    await day.say("heater on for an hour")
    await day.wait(minutes=50)
    await day.say("heater on for an hour")
    assert day.dues == ["2027-01-05 16:20"]
    await day.say("undo that")
    assert day.dues == ["2027-01-05 15:30"]


async def test_a_daily_command_that_lasts_is_ended_each_time(day):
    await day.start()
    await day.say("turn on the heater every day from 3 to 4 pm")
    await day.wait(minutes=30)
    await day.announced(1)
    await day.wait(hours=1)
    await day.announced(2)
    assert day.house.commands == [(day.heater, ON), (day.heater, OFF)]
    assert day.dues == ["2027-01-06 15:00"]


async def test_one_second_is_a_length_of_time_too(day):
    await day.start()
    await day.say("turn on the heater for 1 second")
    await day.wait(1)
    await day.announced(1)
    assert day.house.commands == [(day.heater, ON), (day.heater, OFF)]


async def test_on_now_and_off_later_in_one_sentence(day):
    await day.start()
    await day.say("turn on the heater and turn it off in ten minutes")
    assert day.house.commands == [(day.heater, ON)]
    assert [item.label for item in day.items] == ["turn off the heater"]


async def test_a_command_waits_for_the_broker(day, mosquitto):
    await day.start()
    await day.say("turn off the fan in a minute")
    mosquitto.stop()
    await eventually(lambda: day.house.daemon.core.broker.problem)
    await day.wait(minutes=2)
    assert "I'll keep trying" in day.house.services.outbox.since(0)[0].text
    mosquitto.start()
    await day.house.sync()
    await eventually(lambda: len(day.house.services.outbox.since(0)) == 2)
    assert day.house.commands == [(day.fan, OFF)]
    assert day.house.services.outbox.since(0)[-1].calls[0]["ok"]


async def test_a_command_that_was_cut_short_is_reported_as_uncertain_and_not_sent_again(day):
    await day.start()
    day.house.deaf.add(day.fan)
    await day.say("turn off the fan in a minute")
    await day.wait(minutes=1)
    await eventually(lambda: day.house.commands)
    await day.house.stop()
    await day.start()
    assert "uncertain" in (await day.announced(1))[0]
    assert (day.house.commands, oks(day)) == ([(day.fan, OFF)], [[False]])


async def test_no_wording_schedules_an_unlock_that_the_yaml_does_not_allow(day):
    await day.start()
    unlock = {"tool": "control_devices", "arguments": {"action": "unlock", "name": "front door"}}
    nested = Call(
        "schedule_call", {"when": "in 1 minute", "tool": "schedule_call", "arguments": unlock | {"when": "in 1 minute"}}
    )
    for request in (
        {"text": "unlock the front door in a minute"},
        {"text": "lock the front door for a minute"},
        {"calls": [nested]},
    ):
        reply = await day.house.ask(**request)
        assert (reply.awaiting, reply.calls[0]["ok"]) == (None, False), reply.text
    assert day.items == day.house.commands == []


async def test_an_allowed_unlock_needs_a_yes_to_be_scheduled_moved_or_restored(day):
    day.furnish()
    day.house.devices[-1]["unattended"] = True
    await day.start()
    assert "by voice" in await day.say("unlock the front door at 5 pm", source="spoken")
    assert await day.say("unlock the front door at 5 pm") == "Shall I unlock the front door today at 5:00 PM?"
    assert day.items == []
    await day.say("yes")
    assert "by voice" in await day.say("move the scheduled command to 2:31 pm", source="spoken")
    await day.say("cancel the scheduled command")
    assert (await day.house.ask("undo that")).awaiting == "confirmation"
    await day.say("yes")
    await day.wait_until("2027-01-05 17:00")
    await day.announced(1)
    assert day.house.commands == [(day.door, {"state": "UNLOCK"})]


async def test_unlocking_for_a_while_needs_a_yes_and_locks_again(day):
    await day.start()
    assert await day.say("unlock the front door for 5 minutes") == "Shall I unlock the front door for 5 minutes?"
    assert day.house.commands == []
    await day.say("yes")
    await day.wait(minutes=5)
    await day.announced(1)
    assert [command["state"] for _, command in day.house.commands] == ["UNLOCK", "LOCK"]


async def test_a_users_tool_that_waits_for_a_yes_does_so_when_it_is_scheduled(day):
    day.house.folders.tools.mkdir()
    (day.house.folders.tools / "cat.py").write_text(
        "from assistant import tool\n@tool(confirm=True)\n"
        "def feed(grams: int) -> str:\n    return f'Fed {grams} grams.'"
    )
    await day.start()
    call = Call("schedule_call", {"when": "in a minute", "tool": "feed", "arguments": {"grams": 20}})
    assert await day.say("", calls=[call]) == "Shall I run feed, grams 20 in 1 minute?"
    await day.say("yes")
    await day.wait(minutes=1)
    assert await day.announced(1) == ["As scheduled: Fed 20 grams."]


async def test_a_device_that_waits_for_a_yes_does_so_when_it_is_scheduled(day):
    day.furnish()
    day.house.devices[1]["confirm"] = True
    await day.start()
    for text in ("turn on the heater in a minute", "heater on for an hour"):
        assert (await day.house.ask(text)).awaiting == "confirmation"
    assert day.items == day.house.commands == []


@pytest.mark.parametrize(
    ("language", "text", "due"),
    [
        ("en", "turn on the heater now and turn off the fan in ten minutes", "14:40"),
        ("en", "turn on the heater, wait five minutes, then turn it off", "14:35"),
        ("de", "Mach den Heizlüfter jetzt an und den Ventilator in 10 Minuten aus", "14:40"),
        ("zh", "加热器开到十一点", "23:00"),
        ("zh", "打开加热器，十分钟后关掉", "14:40"),
        ("zh", "打开加热器，十分钟后关闭风扇", "14:40"),
    ],
)
async def test_only_the_part_that_is_for_later_waits(day, language, text, due):
    await day.start(language)
    await day.say(text)
    assert day.house.commands == [(day.heater, {"state": "ON"})]
    assert day.dues == [f"2027-01-05 {due}"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "turn on the heater at 1 pm and off at 4 pm"),
        ("de", "Mach den Heizlüfter um 13 Uhr an und um 16 Uhr wieder aus"),
        ("zh", "下午一点开加热器，四点关"),
    ],
)
async def test_the_end_comes_after_a_start_that_is_not_until_tomorrow(day, language, text):
    await day.start(language)
    await day.say(text)
    await day.wait_until("2027-01-06 13:00")
    await eventually(lambda: day.house.commands and day.dues == ["2027-01-06 16:00"])
    assert day.house.commands == [(day.heater, {"state": "ON"})]


async def test_calling_it_off_too_late_claims_nothing(day):
    await day.start()
    promise = await day.say("turn off the fan in 20 minutes")
    assert "still stands" in await day.say("never mind")
    assert "still stands" in await day.say("cancel")
    assert "still stands" in await day.say("don't turn off the fan")
    assert await day.say("never mind", conversation=None) == "Okay. I've changed nothing."
    await day.say("what time is it")
    assert await day.say("what did you just do") == f"This is what I last did: {promise}"
    await day.say("cancel the timer")
    assert len(day.items) == 1
    await day.say("cancel the fan timer")
    assert day.items == []
