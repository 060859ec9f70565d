import asyncio
from datetime import UTC, datetime

import pytest
import time_machine

from assistant.automation import watcher
from assistant.automation.pace import MAX_FIRINGS_A_MINUTE
from assistant.tools import Call
from tests.house import eventually

ON, OFF = {"state": "ON"}, {"state": "OFF"}


async def announced(house, count=1):
    await eventually(lambda: len(house.announcements) >= count)
    return [each["text"] for each in house.announcements]


async def test_fires_on_a_change_and_never_on_a_retained_message(home, house):
    await home.start()
    await home.agree_to("when the back door opens, turn on the hall light")
    await house.report(home.door, value=True)
    await eventually(lambda: house.commands == [(home.light, ON)])
    await house.report(home.door, value=True)
    await house.stop()
    await home.start()
    await house.report(home.door, value=False)
    assert len(house.commands) == 1
    await house.report(home.door, value=True)
    await eventually(lambda: len(house.commands) == 2)
    assert house.announcements == []


async def test_a_no_saves_nothing(home):
    await home.start()
    await home.say("when the back door opens, turn on the hall light")
    await home.say("no")
    assert await home.say("what are my rules") == "You have no rules."


async def test_a_threshold_is_told_once_when_crossed(home, house):
    await home.start(rules=[{"when": "the back door opens", "say": "End."}])
    await home.agree_to("tell me if the freezer goes above minus ten")
    for value in (-12, -9, -8, -11, -9.5):
        await house.report(home.freezer, value=value)
    await house.report(home.door, value=True)
    assert await announced(house, 2) == ["The freezer temperature is -9 degrees.", "End."]


async def test_a_state_must_last(home, house):
    await home.start(rules=[{"when": f"the {name} stays open for 3 seconds"} for name in ("back door", "garage door")])
    house.client.publish(home.door, '{"value": true}')
    await house.report(home.door, value=False)
    await house.report(home.garage, state="OPEN")
    assert await announced(house) == ["The garage door has been open for 3 seconds."]


async def test_a_wait_goes_on_after_a_restart(home, house):
    rules = [{"when": "the garage door stays open for 10 minutes"}]
    await home.start(rules=rules)
    await house.report(home.garage, state="OPEN")
    await house.stop()
    with time_machine.travel(datetime.now(UTC).timestamp() + 592):
        await home.start(rules=rules)
        assert await announced(house) == ["The garage door has been open for 10 minutes."]


@pytest.mark.parametrize(("minutes_down", "acts"), [(12, True), (60, False)])
async def test_a_wait_that_ran_out_meanwhile_is_not_lost_or_repeated(home, house, monkeypatch, minutes_down, acts):
    monkeypatch.setattr(watcher, "SETTLE_SECONDS", 0)
    rules = [
        {"when": "the freezer stays above minus ten for 10 minutes", "do": "turn on the fan", "say": "Warm."},
        {"when": "the back door opens", "say": "End."},
    ]
    await home.start(rules=rules)
    await house.report(home.freezer, value=-2)
    await house.stop()
    with time_machine.travel(datetime.now(UTC).timestamp() + minutes_down * 60):
        await home.start(rules=rules)
        await eventually(lambda: house.commands if acts else "too long ago" in str(house.announcements))
        await house.stop()
        await home.start(rules=rules)
        await house.report(home.door, value=True)
        await eventually(lambda: "End." in str(house.announcements))
    assert (await announced(house)).count("Warm.") == 1
    assert house.commands == [(home.fan, ON)] * acts


@pytest.mark.parametrize(("hour", "expected"), [(12, ["Day.", "End."]), (23, ["Dark.", "Late.", "End."])])
async def test_conditions(home, house, hour, expected):
    said = {"after dark": "Dark.", "during the day": "Day.", "after 10 pm": "Late.", "the fan is on": "Fan."}
    rules = [{"when": "the back door opens", "only": only, "say": say} for only, say in said.items()]
    with time_machine.travel(datetime(2030, 3, 1, hour, tzinfo=UTC)):
        await home.start(rules=[*rules, {"when": "the back door closes", "say": "End."}])
        await house.report(home.door, value=True)
        await house.report(home.door, value=False)
        assert await announced(house, len(expected)) == expected


async def test_rules_that_set_each_other_off_come_to_rest(home, house):
    await home.start(
        rules=[{"when": "the fan turns on", "do": "turn off the fan"}, {"when": "the fan turns off", "do": "fan on"}]
    )
    await house.report(home.fan, state="ON")
    await eventually(lambda: len(house.commands) >= 2)
    await asyncio.sleep(0.3)
    assert house.commands == [(home.fan, OFF), (home.fan, ON)]


async def test_a_rule_does_not_loop_through_the_clock(home, house):
    await home.start(rules=[{"when": "the fan turns off", "do": "turn on the fan for 2 seconds"}])
    for rounds in (1, 2):
        await house.report(home.fan, state="ON")
        await home.say("turn off the fan")
        expected = [(home.fan, OFF), (home.fan, ON), (home.fan, OFF)] * rounds
        await eventually(lambda expected=expected: len(house.commands) >= len(expected))
        await asyncio.sleep(0.5)
        assert house.commands == expected


async def test_a_rule_that_keeps_firing_is_rested(home, house):
    await home.start(rules=[{"name": "draught", "when": "the back door opens", "do": "turn on the fan"}])
    for value in [True, False] * (MAX_FIRINGS_A_MINUTE + 3):
        house.client.publish(home.door, f'{{"value": {str(value).lower()}}}')
    assert await announced(house) == ['The rule "draught" keeps going off, so I\'m ignoring it for 10 minutes.']
    await eventually(lambda: len(house.commands) == MAX_FIRINGS_A_MINUTE)


async def test_a_failure_is_announced(home, house):
    house.deaf.add(home.fan)
    await home.start(rules=[{"name": "draught", "when": "the back door opens", "do": "turn on the fan"}])
    await house.report(home.door, value=True)
    assert (await announced(house))[0].startswith('The rule "draught" didn\'t work. The fan')
    assert [call["ok"] for call in house.announcements[0]["calls"]] == [False]


async def test_nothing_that_needs_a_yes_gets_past_it(home, house):
    house.add("Heater", "switch", state=OFF, confirm=True)
    await home.start(rules=[{"when": "the fan turns on", "do": "open the garage door"}])
    for command in ("unlock the front door", "turn on the heater", "open the garage door in 5 minutes"):
        reply = await house.ask(f"when the back door opens, {command}")
        assert (reply.awaiting, [call["ok"] for call in reply.calls]) == (None, [False]), reply.text

    await home.say("when I say welcome, turn on the hall light")
    await home.agree_to("when the back door opens, run welcome")
    await home.agree_to("when I say welcome, turn on the heater")
    await house.report(home.fan, state="ON")
    await house.report(home.door, value=True)
    assert "needs a yes" in (await announced(house))[0]
    assert house.commands == []


async def test_the_yaml_may_allow_a_way_in_but_a_voice_may_not_use_it(home, house):
    next(device for device in house.devices if device["topic"] == home.garage)["unattended"] = True
    await home.start()
    sentence = "when the back door opens, open the garage door"
    for spoken in (sentence, "when I say sesame, open the garage door"):
        assert (await house.ask(spoken, source="spoken")).awaiting is None
    assert await home.say("list my routines") == "You have no routines."
    await home.agree_to(sentence)
    await house.report(home.door, value=True)
    await eventually(lambda: house.commands == [(home.garage, {"state": "OPEN"})])


async def test_list_pause_resume_delete_and_undo(home, house):
    await home.start(rules=[{"name": "chime", "when": "the back door opens", "say": "Ding."}])
    await home.agree_to("when the back door opens, turn on the fan")
    assert "2: when the back door opens, I'll turn on the fan." in await home.say("what rules do I have?")
    assert (await home.say("pause the fan rule")).startswith("Paused")
    await house.report(home.door, value=True)
    await announced(house)
    assert house.commands == []
    assert (await home.say("resume rule two")).startswith("On again")
    assert "assistant.yaml" in await home.say("delete the chime rule")
    await home.agree_to("delete rule 2")
    assert "fan" not in await home.say("list my rules", conversation="other")
    await home.say("undo that")
    await house.report(home.door, value=False)
    await house.report(home.door, value=True)
    await eventually(lambda: house.commands == [(home.fan, ON)])


async def test_a_yaml_rule_that_cannot_work_says_why(home, house):
    await home.start(rules=[{"when": "the cat flap opens"}, {"when": "the back door opens", "do": "feed the cat"}])
    reply = await house.ask(calls=[Call("manage_rules", {"action": "list"})])
    first, second = (row["problem"] for row in reply.done[0].outcome.data)
    assert "cat flap" in first and "feed the cat" in second
