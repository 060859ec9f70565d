"""What calls would come to, for reading the rest of a sentence in their light."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.home import Change, Device
from assistant.tools import Call, Plan, Recent, Refusal, Turn
from assistant.tools.planning import plan


def as_if_now(calls: Sequence[Call]) -> list[Call]:
    return [
        Call(call.arguments["tool"], call.arguments.get("arguments") or {}) if call.tool == "schedule_call" else call
        for call in calls
    ]


def changes_of(calls: Sequence[Call], turn: Turn) -> list[Change]:
    """Now or later. Empty if a call would be refused."""
    return [change for each in _plans(calls, turn) for change in each.changes]


def devices_of(calls: Sequence[Call], turn: Turn) -> list[Device]:
    """Those that they would change, or tell about."""
    return [device for each in _plans(calls, turn) for device in each.about or [c.device for c in each.changes]]


def turn_after(calls: Sequence[Call], turn: Turn) -> Turn:
    """In which "it" means what these calls are about."""
    return replace(turn, recent=Recent(as_if_now(calls), devices_of(calls, turn)))


def _plans(calls: Sequence[Call], turn: Turn) -> list[Plan]:
    try:
        return [step.plan for call in as_if_now(calls) for step in plan(call, turn)]
    except Refusal:
        return []
