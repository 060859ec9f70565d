"""Announces timers, alarms and reminders as they fall due."""

import time
from dataclasses import replace
from itertools import islice, takewhile
from typing import cast

from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.item import ANNOUNCED, Item, insisting_id
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times.when import MINUTE
from assistant.store import Announcement
from assistant.store.outbox import Kind
from assistant.tools import Services

LATE = MINUTE
TOO_LATE_TO_RING = 30 * MINUTE


class Announcer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._agenda = services.shared(Agenda)
        self._started = time.time()
        services.outbox.before_delivery = self._own_up_to_delay

    def announce_due(self, limit: int) -> None:
        """An announcement is stored in the same transaction that moves its item on, so it happens once."""
        now, zone = time.time(), self._services.settings.zone
        waiting = self._agenda.items(ANNOUNCED, ["waiting", "insisting"])
        if not (due := list(islice(takewhile(lambda item: item.due <= now, waiting), limit))):
            return

        def announce() -> None:
            for item in due:
                kind = "reminder" if now - item.due > TOO_LATE_TO_RING else cast(Kind, item.kind)
                self._services.outbox.add(self._text(item, now), kind, about=item.id.removesuffix(insisting_id("")))

        moved_on = [item.following(now, zone) for item in due if item.state == "waiting"]
        again = [each for item in due if (each := self._again(item, now))]
        self._agenda.record([*moved_on, *again], [item.id for item in due if item.state == "insisting"], announce)

    def _again(self, item: Item, now: float) -> Item | None:
        settings = self._services.settings.reminders
        if not item.insistent or item.tries >= settings.insist_times:
            return None
        item_id = item.id if item.state == "insisting" else insisting_id(item.id)
        due = now + settings.insist_minutes * MINUTE
        return Item("reminder", due, item.label, item_id, "insisting", insistent=True, tries=item.tries + 1)

    def _text(self, item: Item, now: float) -> str:
        words = ItemWording(self._services)
        key = f"{item.kind}_due{'_labelled' if item.label else ''}"
        clock = words.times.clock(words.times.now)
        sentences = [words.say(key, label=item.label, length=words.times.duration(item.seconds or 0), clock=clock)]
        if item.state == "waiting" and (item.due < self._started or now - item.due > LATE):
            sentences.append(words.say("late", when=words.times.moment(item.due)))
        if item.insistent:
            sentences.append(words.say("say_done" if self._again(item, now) else "last_time"))
        return self._services.locale.paragraph(sentences)

    def _own_up_to_delay(self, announcement: Announcement) -> Announcement:
        waited = time.time() - announcement.at
        if waited <= 2 * LATE:
            return announcement
        words = ItemWording(self._services)
        text = words.say("delayed", text=announcement.text, when=words.times.moment(announcement.at))
        is_stale = waited > TOO_LATE_TO_RING and announcement.kind in ("timer", "alarm")
        return replace(announcement, text=text, kind="reminder" if is_stale else announcement.kind)
