"""Answers to what has just gone off: stop, done and snooze."""

import time
from collections.abc import Sequence
from dataclasses import replace

from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.item import ANNOUNCED, Item, Kind, insisting_id
from assistant.skills.reminders.saving import Edit, apply
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times.when import DAY, MINUTE
from assistant.store import Announcement
from assistant.tools import Outcome, Plan, Turn

JUST_NOW = 3 * MINUTE
LATELY = 30 * MINUTE


def went_off(turn: Turn, within: float, kinds: Sequence[Kind] = ANNOUNCED) -> Announcement | None:
    """What rings now, or else the latest to be announced."""
    outbox = turn.services.outbox
    candidates = [*outbox.since(time.time() - within), *filter(None, [outbox.ringing])]
    return next((each for each in reversed(candidates) if each.about and each.kind in kinds), None)


def unanswered(turn: Turn, within: float = DAY) -> list[Announcement]:
    """Insistent reminders that are still being repeated, the latest first."""
    waiting = {item.id for item in turn.services.shared(Agenda).items(["reminder"], ["insisting"])}
    announced = turn.services.outbox.since(time.time() - within) if waiting else []
    return list({a.about: a for a in reversed(announced) if a.about and insisting_id(a.about) in waiting}.values())


def plan_stop(turn: Turn, announcement: Announcement) -> Plan:
    def stop() -> Outcome:
        agenda = turn.services.shared(Agenda)
        insisting = agenda.get(insisting_id(announcement.about or ""))
        turn.services.outbox.acknowledge(announcement)
        if insisting is None:
            return Outcome(turn.say("reminders.stopped"))
        return Outcome(
            turn.say("reminders.acknowledged", label=insisting.label or turn.say("reminders.unlabelled_reminder"))
        )

    return Plan(effect=stop)


def plan_snooze(turn: Turn, announcement: Announcement, seconds: float) -> Plan:
    def snooze() -> Outcome:
        gone = turn.services.shared(Agenda).get(announcement.about or "") or Item("reminder", 0, announcement.text)
        again = Item(gone.kind, time.time() + seconds, gone.label, insistent=gone.insistent)
        if gone.kind == "timer":
            again = replace(again, seconds=seconds)
        words = ItemWording(turn.services)
        outcome = apply(turn, Edit(after=[again]), words.say("snoozed", when=words.understood(again)))
        turn.services.outbox.acknowledge(announcement)
        return outcome

    return Plan(effect=snooze)
