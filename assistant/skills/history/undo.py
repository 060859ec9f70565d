"""Taking the last action back."""

import time

from assistant.skills.history.record import history_of
from assistant.store.history import Action
from assistant.tools import Call, Plan, Refusal, Turn, tool

RECORD_SECONDS = 600


@tool
def undo(turn: Turn) -> Plan:
    """Take back the last action."""
    if any(call.tool == "undo" for call in turn.recent.calls):
        raise Refusal(turn.say("history.undone_already"))
    if turn.recent.undo:
        return Plan(calls=turn.recent.undo)
    tools = [turn.services.registry.get(call.tool) for call in turn.recent.calls]
    if any(each and not each.read_only for each in tools):
        raise Refusal(turn.say("history.cannot_undo"))
    return _from_the_record(turn)


def _from_the_record(turn: Turn) -> Plan:
    """The conversation has done nothing: take back what was just done through the same frontend."""
    action = turn.services.shared(history_of).last_action(turn.origin)
    if action is None or not 0 <= time.time() - action.at <= RECORD_SECONDS:
        raise Refusal(turn.say("history.nothing_to_undo"))
    if action.tool == "undo":
        raise Refusal(turn.say("history.undone_already"))
    if not action.undo:
        raise Refusal(turn.say("history.cannot_undo"))
    if not _still_stands(turn, action):
        raise Refusal(turn.say("history.changed_since"))
    return Plan(calls=[Call(**call) for call in action.undo])


def _still_stands(turn: Turn, action: Action) -> bool:
    devices = turn.home.layout.devices
    return all(
        id in devices and turn.home.state(devices[id]).get(attribute, value) == value
        for id, values in action.left.items()
        for attribute, value in values.items()
    )
