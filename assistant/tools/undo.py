"""The call that puts devices back as they were."""

from collections.abc import Sequence
from typing import Any

from assistant.home import Result
from assistant.home.model import IMPLY_ON
from assistant.tools.plans import Call

OPPOSITE_SKIP = {"next": "previous", "previous": "next"}


def undo_of(results: Sequence[Result]) -> list[Call]:
    states = {result.change.device.id: values for result in results if result.ok and (values := _restored(result))}
    return [Call("set_states", {"states": states})] if states else []


def _restored(result: Result) -> dict[str, Any]:
    wanted, before, abilities = result.change.values, result.before, result.change.device.abilities
    if skip := OPPOSITE_SKIP.get(wanted.get("playback", "")):
        return {"playback": skip}
    touched = set(wanted) | ({"on"} if IMPLY_ON & set(wanted) else set())
    if "open" in touched and "position" in abilities and "position" in before:
        touched = touched - {"open"} | {"position"}
    values = {name: before[name] for name in sorted(touched & abilities) if before.get(name) is not None}
    return values if any(value != wanted.get(name) for name, value in values.items()) else {}
