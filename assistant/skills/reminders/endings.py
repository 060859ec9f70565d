"""How a command that is to last for a while is taken back."""

from collections.abc import Sequence
from typing import Any

from assistant.home import Change
from assistant.home.wording import Wording
from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.item import Item
from assistant.skills.reminders.saving import Edit
from assistant.tools import Call, Refusal, Turn
from assistant.tools.guards import confirmation_for
from assistant.tools.planning import plan

OPPOSITES: dict[str, dict[Any, Any]] = {
    "on": {True: False, False: True},
    "open": {True: False, False: True},
    "locked": {True: False, False: True},
    "muted": {True: False, False: True},
    "playback": {"play": "pause", "pause": "play", "stop": "play"},
    "activity": {"start": "dock", "pause": "start", "stop": "start"},
}
SWITCH_ON = {"brightness", "color", "kelvin", "speed"}
STARTS = {"on": True, "open": True, "locked": False, "muted": False, "playback": "play", "activity": "start"}


def exact_call(changes: Sequence[Change]) -> Call:
    """By device id, so that what runs is what was read back, whatever is renamed meanwhile."""
    states: dict[str, dict[str, Any]] = {}
    for change in changes:
        values = {name: list(value) if isinstance(value, tuple) else value for name, value in change.values.items()}
        states.setdefault(change.device.id, {}).update(values)
    return Call("set_states", {"states": states})


def states_in(item: Item) -> dict[str, dict[str, Any]]:
    exact = (call for call in item.calls if call.tool == "set_states")
    return {device_id: values for call in exact for device_id, values in call.arguments["states"].items()}


def is_never_too_late(item: Item) -> bool:
    """A heater that was to be on for an hour is switched off however late. Nothing is started so."""
    values = (pair for values in states_in(item).values() for pair in values.items())
    return item.puts_back and not any(STARTS.get(name) == value for name, value in values)


def ending_of(changes: Sequence[Change], due: float, turn: Turn) -> Edit:
    """It takes the place of an earlier ending for the same devices, which would cut it short. Raises Refusal."""
    ids = {change.device.id for change in changes}
    earlier = [
        item
        for item in turn.services.shared(Agenda).items(["command"])
        if item.puts_back and states_in(item).keys() == ids
    ]
    first_values = states_in(earlier[0]) if earlier else {}
    back = [_put_back(change, first_values.get(change.device.id, {}), turn) for change in changes]
    confirmation_for(plan(exact_call(back), turn), Turn(turn.services, "unattended"))
    ending = Item(
        "command",
        due,
        Wording(turn.locale, turn.home, turn.room).action(back),
        calls=(exact_call(back),),
        room=turn.room,
        puts_back=True,
        guard="lets_in" if any(change.lets_in for change in back) else None,
    )
    # An earlier ending that also puts other things back still has work to do.
    replaced = [item for item in earlier if all(states_in(item)[c.device.id].keys() <= c.values.keys() for c in back)]
    return Edit(replaced, [ending])


def _put_back(change: Change, first_values: dict[str, Any], turn: Turn) -> Change:
    state = {**turn.home.state(change.device), **first_values}
    wanted = change.values
    if wanted.get("on") or (SWITCH_ON & wanted.keys() and not state.get("on")):
        return Change(change.device, {"on": False})
    values = {
        name: OPPOSITES[name].get(value) if name in OPPOSITES else state.get(name) for name, value in wanted.items()
    }
    if wanted.get("mode") not in (None, "off") and values["mode"] in (None, wanted["mode"]):
        values["mode"] = "off"
    if None in values.values():
        raise Refusal(turn.say("reminders.cannot_put_back", name=change.device.name))
    return Change(change.device, values)
