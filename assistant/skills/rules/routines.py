"""Routines: a phrase that stands for some commands, or for how a room was."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from assistant.home import Device
from assistant.home.entrances import CLASSES as ENTRANCE_CLASSES
from assistant.skills.rules.book import Rulebook
from assistant.skills.rules.making import Words
from assistant.skills.rules.model import Routine, phrase_key
from assistant.skills.rules.wording import with_speech
from assistant.skills.rules.words import Reader, calls_of, check_needs_nobody, lets_in, read_back, steps_of
from assistant.tools import Call, Outcome, Plan, Recent, Refusal, Turn, tool

MAX_NAME_CHARACTERS = 60
SAVED_KINDS = ("light", "fan", "cover")


@tool
def save_routine(turn: Turn, name: str, do: Sequence[Words] = (), say: Words = "") -> Plan:
    """Make a phrase run commands, given in plain words. With none, it saves how this room is now."""
    turn = replace(turn, recent=Recent())
    book = turn.services.shared(Rulebook)
    _check_name(turn, name, book.routine(name))
    steps = steps_of(do, turn)
    if any(step.tool.name == "run_routine" and _same(step.call.arguments["name"], name) for step in steps):
        raise Refusal(turn.say("tools.too_many_steps"))
    if do or say:
        routine = Routine(name, turn.locale.all_of(with_speech(turn, read_back(do, turn), say)), tuple(do), say)
    else:
        states = _present_states(turn)
        routine = Routine(name, turn.say("rules.restoring", count=len(states)), states=states)

    def save() -> Outcome:
        undo = book.put("routine", routine.key, routine)
        return Outcome(turn.say("rules.routine_saved", name=name, do=routine.text), undo=[undo])

    taken = book.routine(name) or _means_something(turn, name)
    key = "rules.confirm_replace" if taken else "rules.confirm_routine"
    asks = taken or lets_in(steps) or turn.tainted
    return Plan(
        effect=save, confirm=turn.say(key, name=name, do=routine.text) if asks else None, lets_in=lets_in(steps)
    )


@tool(hidden=True)
def run_routine(turn: Turn, name: str) -> Plan:
    """Its commands are guarded as if each had been said."""
    routine = turn.services.shared(Rulebook).routine(name)
    if routine is None:
        raise Refusal(turn.say("rules.no_routine", name=name))
    turn = replace(turn, recent=Recent())
    if turn.source == "unattended":  # it may have been changed since somebody agreed to run it later
        check_needs_nobody(steps_of(routine.do, turn), turn)
    calls = calls_of(routine.do, turn)
    if states := {id: values for id, values in routine.states.items() if id in turn.home.layout.devices}:
        calls.append(Call("set_states", {"states": states}))
    elif routine.states:
        raise Refusal(turn.say("tools.device_gone"))
    return Plan(calls=calls, effect=(lambda: Outcome(routine.say)) if routine.say else None)


def _check_name(turn: Turn, name: str, existing: Routine | None) -> None:
    reserved = turn.locale.data("rules")["reserved_names"]
    if not phrase_key(name) or len(name) > MAX_NAME_CHARACTERS or any(_same(name, word) for word in reserved):
        raise Refusal(turn.say("rules.bad_name"))
    if existing and existing.in_yaml:
        raise Refusal(turn.say("rules.in_yaml"))


def _same(name: str, other: str) -> bool:
    return phrase_key(name) == phrase_key(other)


def _means_something(turn: Turn, name: str) -> bool:
    with suppress(Refusal):
        return bool(turn.services.shared(Reader).calls(name, turn))
    return False


def _present_states(turn: Turn) -> dict[str, dict[str, Any]]:
    devices = [
        device
        for device in turn.home.layout.devices.values()
        if device.kind in SAVED_KINDS and not (device.guarded or device.confirm or device.is_setting)
        if device.device_class not in ENTRANCE_CLASSES and turn.home.available(device)
    ]
    here = [device for device in devices if turn.room and (device.room or "").casefold() == turn.room.casefold()]
    states = {device.id: values for device in here or devices if (values := _present_values(turn, device))}
    if not states:
        raise Refusal(turn.say("rules.nothing_to_save"))
    return states


def _present_values(turn: Turn, device: Device) -> dict[str, Any]:
    values = {name: value for name, value in turn.home.state(device).items() if name in device.abilities}
    if values.get("on") is False:
        return {"on": False}
    if "position" in values:
        return {"position": values["position"]}
    color, kelvin = turn.home.reading(device, "color"), turn.home.reading(device, "kelvin")
    if color and kelvin:  # a light shows only one of them
        values.pop("kelvin" if color.at > kelvin.at else "color", None)
    return values
