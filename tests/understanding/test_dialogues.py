"""Whole turns with the real daemon and broker."""
# ruff: noqa: E501

import asyncio
import json
import re
from pathlib import Path

import pytest

from assistant.tools import Call, Turn
from assistant.understanding import Pace, expected, understand
from tests.process import assistant
from tests.understanding import sample


async def said(house, *texts, **fields):
    house.commands.clear()
    return [(await house.ask(text, **fields)).text for text in texts][-1]


def commanded(house):
    return [topic.removeprefix("home/") for topic, _ in house.commands]


async def test_replies_tell_done_from_already_so(house):
    await sample.start(house)
    assert await said(house, "lights off") == "The ceiling light and the sofa lamp are off."
    assert await said(house, "sofa lamp off") == "The sofa lamp is already off."
    assert await said(house, "spotlights to 20%") == "The spotlights are at 20%."


async def test_says_how_many_worked_and_which_did_not_answer(house):
    house.deaf.add("home/spots")
    await sample.start(house)
    reply = await house.ask("turn off the lights downstairs except the hall")
    assert reply.text == "That worked for 2 of 3. The spotlights didn't answer."
    assert not reply.calls[0]["ok"]


async def test_an_unknown_state_is_never_a_yes_or_a_no(house):
    house.add("Attic light", "light", room="Study", features=["brightness"])
    await sample.start(house)
    assert await said(house, "is the attic light on") == "The state of the attic light is unknown."
    assert (
        await said(house, "are the study lights on") == "The desk lamp is on. The state of the attic light is unknown."
    )
    assert await said(house, "are any study lights on") == (
        "Yes, the desk lamp is on. The state of the attic light is unknown."
    )
    assert "Tell me what to set it to" in await said(house, "dim the attic light")
    assert "unknown" in await said(house, "lock the door if the attic light is off")
    assert house.commands == []


async def test_asks_which_and_takes_the_answer(house):
    await sample.start(house)
    assert await said(house, "turn off the lamp", room="Hall") == "The sofa lamp, the reading lamp or the desk lamp?"
    assert house.commands == []
    await said(house, "the desk one", room="Hall")
    assert commanded(house) == ["desk"]


async def test_with_no_room_the_lights_are_never_all_of_them(house):
    await sample.start(house)
    assert await said(house, "turn off the lights", room="Garage") == "In which room?"
    assert house.commands == []
    await said(house, "in the kitchen")
    assert commanded(house) == ["spots"]


async def test_later_words_lean_on_the_last_turn(house):
    await sample.start(house)
    await said(house, "dim the desk lamp")
    assert await said(house, "a bit more") == "The desk lamp is at 20%."
    assert await said(house, "turn it off") == "The desk lamp is off."
    assert await said(house, "turn off the kitchen lights", "and the bedroom too") == "The reading lamp is off."
    assert await said(house, "is the hall light on", "what about the garden") == "No, the path lights are off."
    await said(house, "the study")
    assert house.commands == []


async def test_them_means_what_the_answer_named_and_never_the_room(house):
    await sample.start(house)
    await said(house, "make them red")
    assert house.commands == []
    await said(house, "which lights are off", "turn those on")
    assert commanded(house) == ["hall", "path"]


async def test_stop_is_for_what_was_just_set_going(house):
    await sample.start(house)
    await said(house, "start the vacuum", "stop")
    assert house.commands[-1] == ("home/vacuum", {"state": "STOP"})


async def test_a_missing_value_is_asked_for(house):
    await sample.start(house)
    assert await said(house, "change the brightness of the desk lamp") == "To what value?"
    assert await said(house, "thirty percent please") == "The desk lamp is at 30%."


async def test_a_correction_puts_the_first_target_back(house):
    await sample.start(house)
    await said(house, "turn on the hall lights", "no, the garden")
    assert (house.states["home/hall"]["state"], house.states["home/path"]["state"]) == ("OFF", "ON")


async def test_says_which_part_is_not_known(house):
    await sample.start(house)
    assert (await said(house, "turn on the lava lamp")).endswith('I don\'t know a device called "lava lamp".')
    assert (await said(house, "lights off in the attic")).endswith('I don\'t know a room called "attic".')
    assert (await said(house, "dim the hall light")).endswith("The hall light can't do that.")


async def test_names_that_are_numbers_commands_or_near_misses(house):
    for name in ("Lamp 1", "Lamp 2", "Lamp 12", "Stop sign", "EcoBee light"):
        house.add(name, "light", state={"state": "OFF"})
    house.add("Water heater", "switch", state={"state": "ON"})
    house.add("Porch light", "switch", room="Porch", state={"state": "OFF"})
    await house.start()
    for text, names in {
        "turn on lamps one and twelve": ["lamp_1", "lamp_12"],
        "turn on lamp number two": ["lamp_2"],
        "turn on lamp 3": [],
        "stop sign on": ["stop_sign"],
        "turn on the echo bee light": ["ecobee_light"],
        "turn off the water": [],
        "turn on the lights on the porch": ["porch/porch_light"],
    }.items():
        await said(house, text, conversation=None)
        assert commanded(house) == names, text


async def test_groups_and_scenes(house):
    house.layout["groups"] = [{"name": "Work lights", "devices": ["Desk lamp", "Spotlights"]}]
    house.layout["scenes"] = [{"name": "Movie time", "devices": [{"device": "Sofa lamp", "brightness": 10}]}]
    await sample.start(house)
    await said(house, "work lights off")
    assert commanded(house) == ["spots", "desk"]
    assert await said(house, "movie time") == "The sofa lamp is at 10%."


@pytest.mark.parametrize(
    ("arguments", "reached"),
    [
        ({"action": "Turn off", "name": ["Desk lamp", "Spotlights"], "value": "", "room": None}, ["desk", "spots"]),
        ({"action": "set", "name": "lights", "room": "Study", "value": "30%", "setting": ""}, ["desk"]),
        ({"action": "on", "name": "desk lamp", "value": 0, "color": None}, ["desk"]),
        ({"action": "off"}, []),
        ({"action": "off", "name": "", "room": "everywhere"}, []),
        ({"action": "off", "name": "lights", "room": "Attic"}, []),
        ({"action": "off", "name": "all lights", "exclude": "lava lamp"}, []),
        ({"action": "set", "name": "Desk lamp"}, []),
    ],
)
async def test_a_models_slips_are_mended_or_refused_and_never_widen(house, arguments, reached):
    await sample.start(house)
    await house.ask(calls=[Call("control_devices", arguments)])
    assert commanded(house) == reached
    assert not reached or arguments["action"] != "on" or house.commands[0][1] == {"state": "ON"}


async def test_a_call_carries_the_room_that_it_meant(house):
    await sample.start(house)
    (call,) = understand("lights off", Turn(house.services, room="Study")).calls
    await house.ask(calls=[call], room="Kitchen")
    assert commanded(house) == ["desk"]


async def test_acts_early_only_where_more_words_would_do_no_harm(house):
    await sample.start(house)
    paces = {
        Pace.EARLY: ["is the door locked", "turn on the desk lamp", "lights off in the study", "desk lamp to 20%", "pause the TV"],
        Pace.WHOLE: ["turn off the lights", "desk lamp to twenty", "lock the front door", "freezer off", "all lights off", "pause"],
        Pace.OPEN: ["turn on the", "turn on the desk lamp and", "set the desk lamp to", "lights off in the", "turn off all", "oh"],
    }  # fmt: skip
    turn = Turn(house.services, "spoken", room="Living room")
    assert {pace: [t for t in texts if understand(t, turn).pace == pace] for pace, texts in paces.items()} == paces
    assert understand("The kitchen lights on.", turn).calls[0].tool == "get_device_state"
    assert understand("And the kitchen lights on.", turn).calls[0].tool == "get_device_state"
    assert not understand("Up light in the study.", turn).understood
    assert not understand("Up way to new study.", turn).understood


async def test_an_order_overheard_from_a_cafe_makes_no_coffee(house):
    await sample.start(house)
    spoken, typed = (Turn(house.services, source, room="Living room") for source in ("spoken", "typed"))
    assert not understand("May I have a cappuccino?", spoken).calls
    assert not understand("Can I get a large coffee with milk?", spoken).calls
    assert understand("Make me a coffee.", spoken).calls
    assert understand("May I have a cappuccino?", typed).calls


async def test_one_device_under_two_names_is_commanded_once(house):
    await sample.start(house)
    turn = Turn(house.services, room="Living room")
    assert len(understand("dim the desk lamp and the study light", turn).calls) == 1


def test_numbered_rooms_can_be_listed(tmp_path):
    lights = [{"name": "Light", "type": "light", "room": f"Bedroom {n}", "topic": f"b/{n}"} for n in (1, 2, 3)]
    turn = Turn(sample.unconnected(tmp_path, "en", {"devices": lights}))
    calls = understand("lights off in bedrooms 2 and 3", turn).calls
    assert [call.arguments["room"] for call in calls] == ["Bedroom 2", "Bedroom 3"]


async def test_expects_the_names_of_this_room_first(house):
    await sample.start(house)
    words = expected(house.services)
    assert words.names[:2] == ("Ceiling light", "Sofa lamp")
    assert {"Kitchen", "Study humidity"} < set(words.names)
    assert {"dim", "twenty", "yes", "percent"} < words.words
    assert expected(house.services) is words


@pytest.mark.parametrize(("language", "question"), [("en", "what can I say?"), ("de", "Hilfe"), ("zh", "你能做什么")])
async def test_every_example_that_it_offers_is_understood(house, language, question):
    await sample.start(house, language)
    examples = (await house.ask(question)).done[0].outcome.data
    turn = Turn(house.services, room=sample.room_name("living", language))
    assert len(examples) > 4
    assert [example for example in examples if not understand(example, turn).calls] == []


async def test_the_examples_in_the_manual_are_understood(house):
    await sample.start(house)
    page = (Path(__file__).parents[2] / "docs" / "speaking.md").read_text(encoding="utf-8")
    table = page.partition("## Commands")[2].partition("## What is left alone")[0]
    table += page.partition("## Questions")[2].partition("## Following up")[0]
    examples = re.findall(r'"([^"]+)"', "\n".join(line for line in table.splitlines() if line.startswith("|")))
    turn = Turn(house.services, room="Living room")
    assert len(examples) > 30
    assert [example for example in examples if not understand(example, turn).calls] == []
    rows = [line.split("|") for line in page.partition("## What is left alone")[2].partition("##")[0].splitlines()]
    remarks, requests = (re.findall(r'"([^"]+)"', " ".join(row[n] for row in rows if len(row) > 3)) for n in (2, 3))
    assert len(remarks) > 10
    assert [example for example in remarks + requests if understand(example, turn).calls] == requests


async def test_explain_shows_the_plan_and_does_nothing(house):
    await sample.start(house)
    shown = await asyncio.to_thread(assistant, "explain", "unlock the door")
    assert "Would    unlock the front door" in shown.stdout
    assert "Asks     Unlock the front door?" in shown.stdout
    unknown = await asyncio.to_thread(assistant, "explain", "--json", "turn on the toaster")
    assert (unknown.returncode, json.loads(unknown.stdout)["words"][-1]) == (1, {"text": "toaster", "meanings": {}})
    await house.sync()
    assert house.commands == []


async def test_starting_the_vacuum_and_cleaning_is_one_command(house):
    await sample.start(house)
    turn = Turn(house.services, room="Living room")
    (call,) = understand("start the vacuum and clean the house", turn).calls
    assert call.arguments["action"] == "clean"


async def test_what_a_thing_is_is_no_question_about_this_one(house):
    await sample.start(house)
    assert (await house.ask("what is a thermostat?")).route == "none"
    assert (await house.ask("what is the thermostat set to?")).route == "local"


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("open the curtains", "what about the garage?"),
        ("set the desk lamp to 30", "and the heating"),
        ("set the desk lamp to 30", "again"),
        ("turn on the hall light", "no heating please"),
    ],
)
async def test_a_follow_up_that_may_mean_something_else_does_nothing(house, first, then):
    await sample.start(house)
    await said(house, first)
    assert "I don't know what to do" in await said(house, then)
    assert commanded(house) == []


async def test_a_change_goes_on_by_the_same_amount(house):
    await sample.start(house)
    assert "24 degrees" in await said(house, "turn the heating up by 2", "again")
    assert "36%" in await said(house, "close the curtains a bit", "more")
