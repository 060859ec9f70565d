"""Answers about the home, from what its devices last reported."""

from collections.abc import Sequence
from typing import Any

from assistant.home import Device
from assistant.home.wording import Wording
from assistant.skills.devices.questions import Inquiry
from assistant.tools import Turn

MOST_DESCRIBED = 6
MOST_LISTED = 8
MOST_DATA = 50
Facts = dict[Device, Any]


def answer(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> str:
    wording = Wording(turn.locale, turn.home, turn.room, MOST_LISTED)
    if inquiry.condition in ("offline", "online"):
        return _about_availability(devices, turn, wording)
    if inquiry.ask == "count" and not inquiry.has_test:
        return turn.say("devices.there_are", count=len(devices), names=wording.names(devices))
    facts = _facts(inquiry, devices, turn)
    doubts = wording.doubts([(device, inquiry.attribute(device) or "") for device in devices if device not in facts])
    if not facts:
        return turn.locale.paragraph(doubts)
    opening, told = _gist(inquiry, devices, facts, turn)
    if len(told) > MOST_LISTED and (opening == "devices.none" or (opening, inquiry.ask) == ("devices.no", "any")):
        return turn.say(f"{opening}_of_many", count=len(told))
    first, *rest = _described(inquiry, told, wording, turn)
    first = turn.say(opening, statement=first, count=len(told)) if opening else first
    return turn.locale.paragraph([first, *rest, *doubts])


def verdict(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> bool | None:
    """Yes or no, or None where a device that has not been heard from could decide it."""
    facts = _facts(inquiry, devices, turn)
    deciding = inquiry.ask == "any"
    if any(inquiry.holds(device, value) == deciding for device, value in facts.items()):
        return deciding
    return not deciding if len(facts) == len(devices) else None


def subject(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> Sequence[Device]:
    """What "them" means afterwards: the lights that are on, and not all that were asked about."""
    if inquiry.ask not in ("any", "which", "count") or not inquiry.has_test:
        return devices
    facts = _facts(inquiry, devices, turn)
    return [device for device, value in facts.items() if inquiry.holds(device, value)] or devices


def _gist(inquiry: Inquiry, devices: Sequence[Device], facts: Facts, turn: Turn) -> tuple[str | None, Facts]:
    """The reply that opens the answer, if any, and the facts to tell."""
    if inquiry.ask == "state" or not inquiry.has_test:
        return None, facts
    holding = {device: value for device, value in facts.items() if inquiry.holds(device, value)}
    if inquiry.ask in ("which", "count"):
        if not holding:
            return "devices.none" if len(facts) == len(devices) else None, facts
        return "devices.so_many" if inquiry.ask == "count" and len(holding) <= MOST_LISTED else None, holding
    match verdict(inquiry, devices, turn):
        case True:
            return "devices.yes", holding
        case False:
            failing = {device: value for device, value in facts.items() if device not in holding}
            return "devices.no", failing | holding if len(facts) <= MOST_DESCRIBED else failing
    return None, facts


def data_about(devices: Sequence[Device], turn: Turn) -> list[dict[str, Any]]:
    return [
        {"name": device.name, "room": device.room, **({"unit": device.unit} if device.unit else {})}
        | (dict(turn.home.state(device)) if turn.home.available(device) else {"offline": True})
        for device in devices[:MOST_DATA]
    ]


def _facts(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> Facts:
    """The values that can be relied on."""
    readings = {device: turn.home.reading(device, inquiry.attribute(device) or "") for device in devices}
    facts = {
        d: r.value for d, r in readings.items() if r and r.value is not None and not r.stale and turn.home.available(d)
    }
    # A light or a fan that is off remembers a level that it is not at.
    at_a_level = (device for device in facts if inquiry.attribute(device) in ("brightness", "speed"))
    return facts | {device: 0 for device in at_a_level if turn.home.state(device).get("on") is False}


def _described(inquiry: Inquiry, facts: Facts, wording: Wording, turn: Turn) -> list[str]:
    if inquiry.reading == "temperature":
        # A thermostat and its own sensor say the same thing.
        facts = dict({(device.room, value): (device, value) for device, value in reversed(facts.items())}.values())
    states = {}
    for device, value in facts.items():
        attribute = inquiry.attribute(device) or ""
        if attribute in ("brightness", "speed", "color", "kelvin") and turn.home.state(device).get("on") is False:
            attribute, value = "on", False
        whole = not inquiry.reading and inquiry.ask == "state" and len(facts) <= MOST_DESCRIBED
        states[device] = wording.whole_state(device) if whole else wording.state(device, attribute, value)
    if inquiry.reading == "temperature" and len(states) <= MOST_DESCRIBED:
        return [wording.temperature(device, value) for device, value in facts.items()]
    return wording.statements(states)


def _about_availability(devices: Sequence[Device], turn: Turn, wording: Wording) -> str:
    offline = [device for device in devices if not turn.home.available(device)]
    if not offline:
        return turn.say("devices.none_offline")
    return turn.locale.paragraph(wording.doubts([(device, "") for device in offline]))
