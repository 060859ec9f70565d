"""What the tools share when they change the agenda: limits, warnings, and the way back."""

import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.skills.reminders.agenda import ACTIVE, MAX_ITEMS, Agenda
from assistant.skills.reminders.item import Item, Kind, new_id
from assistant.skills.reminders.settler import Settler
from assistant.skills.reminders.timing import Timing, needs_the_sun
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times import When
from assistant.skills.times.when import HOUR
from assistant.skills.weather import HomePlace
from assistant.tools import Call, Outcome, Refusal, Services, Turn

MAX_UNDONE = 20


@dataclass(frozen=True)
class Edit:
    before: Sequence[Item] = ()
    after: Sequence[Item] = ()

    def reversed(self) -> "Edit":
        return Edit(self.after, self.before)


def recent_edits(_: Services) -> OrderedDict[str, Edit]:
    """Kept here, and not in the calls that undo them, so that no call can bring in an unconfirmed command."""
    return OrderedDict()


def apply(turn: Turn, edit: Edit, text: str) -> Outcome:
    """Save the edit. Raises Refusal if it was planned on records that have changed since, or StoreError."""
    agenda = turn.services.shared(Agenda)
    if any(agenda.get(item.id) != item for item in edit.before):
        raise Refusal(turn.say("reminders.changed_meanwhile"))
    if len(edit.after) > len(edit.before) and agenda.is_full():
        raise Refusal(turn.say("reminders.too_many", limit=MAX_ITEMS))
    warnings = _warnings(turn, edit.after)
    agenda.save(edit.after, [item.id for item in edit.before])
    data = summary(edit.after[0], ItemWording(turn.services)) if len(edit.after) == 1 and not turn.by_model else None
    return Outcome(turn.locale.paragraph([text, *warnings]), data=data, undo=[_way_back(turn, edit)])


def just_touched(turn: Turn) -> list[Item]:
    """What the last request set or changed."""
    edits, ids = turn.services.shared(recent_edits), []
    for call in turn.recent.undo:
        if call.tool == "cancel_scheduled":
            ids.append(call.arguments["id"])
        elif call.tool == "restore_scheduled":
            edit = edits.get(call.arguments["edit"], Edit())
            old, after = {item.id for item in edit.before}, [item.id for item in edit.after]
            ids += [each for each in after if each not in old] or after  # the one time that left a repeat
    return [item for item in map(turn.services.shared(Agenda).get, ids) if item and item.state in ACTIVE]


def summary(item: Item, words: ItemWording) -> dict[str, Any]:
    return {
        "id": item.id,
        "kind": item.kind,
        "label": item.label,
        "due": item.due,
        "paused": item.state == "paused",
        "repeats": item.repeat is not None,
        "text": words.times.locale.paragraph([words.entry(item)]),
    }


def plan_timing(
    turn: Turn, when: When, kind: Kind, answered: bool
) -> tuple[Timing | None, Callable[[], Awaitable[Timing]]]:
    """The timing as far as it is known now, and how to get it when the plan runs.

    A countdown starts only then, and the sun may have to wait until the home's town has been looked up.
    """
    home = turn.services.shared(HomePlace)
    must_look_up = needs_the_sun(when) and home.is_set and home.known is None
    planned = None if must_look_up else Settler(turn, kind, answered).timing(when)

    async def timing() -> Timing:
        if must_look_up:
            await home.find()
        return planned if planned and planned.zone else Settler(turn, kind, answered).timing(when)

    return planned, timing


def _warnings(turn: Turn, items: Sequence[Item]) -> list[str]:
    waiting = [item for item in items if item.state == "waiting"]
    warnings = [turn.say("reminders.needs_daemon")] if waiting and not turn.services.is_daemon else []
    if any(item.zone for item in waiting) and next(turn.services.shared(Agenda).set_after(time.time() + HOUR), None):
        times = ItemWording(turn.services).times
        now = {"date": times.full_date(times.now.date(), year=True), "clock": times.clock(times.now)}
        warnings.append(turn.say("reminders.clock_is_behind", **now))
    return warnings


def _way_back(turn: Turn, edit: Edit) -> Call:
    if not edit.before and len(edit.after) == 1:
        return Call("cancel_scheduled", {"id": edit.after[0].id})
    edits, key = turn.services.shared(recent_edits), new_id()
    edits[key] = edit
    if len(edits) > MAX_UNDONE:
        edits.popitem(last=False)
    return Call("restore_scheduled", {"edit": key})
