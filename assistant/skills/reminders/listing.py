"""The tools that tell what is scheduled, and what was announced."""

import time
from collections.abc import Sequence
from datetime import date
from itertools import islice
from typing import Literal

from assistant.skills.reminders.agenda import MAX_ITEMS, Agenda
from assistant.skills.reminders.finding import find
from assistant.skills.reminders.item import KINDS, Kind
from assistant.skills.reminders.saving import summary
from assistant.skills.reminders.timing import Words
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times.when import DAY
from assistant.tools import Outcome, Plan, Turn, tool

MOST_READ_OUT = 5
MOST_COUNTED = 100


@tool(read_only=True)
def list_scheduled(
    turn: Turn, kind: Literal["timer", "alarm", "reminder", "command", "missed"] | None = None, which: Words = ""
) -> Plan:
    """List what is scheduled, with time left; missed lists recent announcements. which: a name or day."""
    return Plan(effect=lambda: Outcome(_missed(turn) if kind == "missed" else _listed(turn, kind, which)))


def _listed(turn: Turn, kind: Kind | None, which: str) -> str:
    kinds: tuple[Kind, ...] = (kind,) if kind else KINDS
    words, found = ItemWording(turn.services), find(turn, kinds, which)
    items = list(islice(found.items, MOST_COUNTED + 1 if found.narrowed else MOST_READ_OUT))
    if not items and len(days := found.part.days) == 1 and not _any_on(days[0], kinds, turn):
        return words.say(f"none_{kind or 'any'}_on", day=words.times.day(days[0]))
    if not items:
        return words.say(f"none_{kind or 'any'}{'_such' if found.narrowed else ''}")
    count = max(len(items), 0 if found.narrowed else turn.services.shared(Agenda).count(kinds, MOST_COUNTED + 1))
    sentences = [words.entry(item) for item in items[:MOST_READ_OUT]]
    if count > MOST_COUNTED:
        sentences.append(words.say("and_many_more"))
    elif count > 1:
        sentences.insert(0, words.say(f"count_{kind or 'any'}", count=count))
        sentences += [words.say("and_more", count=count - MOST_READ_OUT)] if count > MOST_READ_OUT else []
    return turn.locale.paragraph(sentences)


def _any_on(day: date, kinds: Sequence[Kind], turn: Turn) -> bool:
    return any(find(turn, kinds, day.isoformat()).items)


@tool(read_only=True, hidden=True)
def all_scheduled(turn: Turn, limit: int = MAX_ITEMS) -> Plan:
    """Everything that is scheduled, or the soonest of it, as data."""
    words, agenda = ItemWording(turn.services), turn.services.shared(Agenda)
    data = [summary(item, words) for item in islice(agenda.items(), max(limit, 1))]
    return Plan.answer(
        words.say("count_any", count=max(agenda.count(KINDS), len(data))) if data else words.say("none_any"), data
    )


def _missed(turn: Turn) -> str:
    words = ItemWording(turn.services)
    announced = [each for each in turn.services.outbox.since(time.time() - DAY) if each.kind != "done"]
    latest = list({each.about or each.id: each for each in announced}.values())
    if not latest:
        return words.say("missed_nothing")
    entries = [
        words.say("missed", when=words.times.moment(each.at), text=each.text) for each in latest[-MOST_READ_OUT:]
    ]
    earlier = [words.say("missed_earlier", count=len(latest) - MOST_READ_OUT)] if len(latest) > MOST_READ_OUT else []
    return turn.locale.paragraph([*entries, *earlier])
