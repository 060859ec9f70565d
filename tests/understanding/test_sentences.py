"""Sentence templates."""

from dataclasses import replace

import pytest

from assistant.tools import BadCall, Call, Plan, Turn, tool
from assistant.understanding import understand
from tests.understanding import sample


@tool(sentences=["(engrave|etch) {text} on [the] {thing}", "inscribe {text}"])
def engrave(text: str, thing: str = "cup") -> str:
    return text


@tool(sentences=["feed the fish {grams} gram[s]", "what is in the tank", "turn on the kitchen lights", "喂鱼{grams}克"])
def feed(grams: float = 1) -> str:
    return "fed"


@tool(sentences=["polish {thing}"])
def polish(thing: str) -> Plan:
    if thing != "silver":
        raise BadCall("only silver")
    return Plan.answer("done")


@pytest.fixture
def turn(tmp_path):
    services = sample.unconnected(tmp_path, "en")
    for each in (engrave, feed, polish):
        services.registry.add(each)
    return Turn(services)


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("Engrave Dr. O'Neil, Jr on the Watch.", Call("engrave", {"text": "Dr. O'Neil, Jr", "thing": "Watch"})),
        ("Hey, could you please inscribe C++ & AB-12, please?", Call("engrave", {"text": "C++ & AB-12"})),
        ('inscribe she said "thank you"', Call("engrave", {"text": 'she said "thank you"'})),
        ("Um, feed, uh, the fish twenty-one and a half grams now, thanks!", Call("feed", {"grams": 21.5})),
        ("What's in the tank?", Call("feed", {})),
        ("turn on the kitchen lights", Call("feed", {})),
        ("polish silver", Call("polish", {"thing": "silver"})),
        ("polish shoes", None),
        ("feed the fish some grams", None),
        ("inscribed words", None),
        ("inscribe", None),
    ],
)
def test_matches(turn, text, call):
    assert list(understand(text, turn).calls) == ([call] if call else [])


def test_chinese_slots_keep_their_characters(tmp_path):
    services = sample.unconnected(tmp_path, "zh")
    services.registry.add(feed)
    services.registry.add(replace(engrave, sentences=["刻上{text}"]))
    assert understand("請幫我喂魚二十五克吧", Turn(services)).calls == [Call("feed", {"grams": 25})]
    assert understand("刻上臺北 101。", Turn(services)).calls == [Call("engrave", {"text": "臺北 101"})]


def test_follows_the_registry_and_a_broken_template_spoils_only_itself(turn):
    assert not understand("sing", turn).understood
    turn.services.registry.add(replace(feed, name="sing", sentences=["hum (a", "<no_such_rule>", "sing"]))
    assert understand("sing", turn).calls == [Call("sing", {})]


def test_a_text_built_to_match_in_countless_ways_is_bounded(turn):
    turn.services.registry.add(replace(engrave, name="many", sentences=["{text} x {thing} x {text} x {thing} end"]))
    assert not understand("x " * 1900 + "end it", turn).understood


def test_other_skills_keep_their_sentences(turn):
    for text in ("add lights to the shopping list", "what's the temperature in Paris"):
        (call,) = understand(text, turn).calls
        assert "device" not in call.tool
