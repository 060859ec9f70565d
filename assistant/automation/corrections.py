"""Keeps the agenda right when the clock is set, or the time zone changes."""

import time
from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tzlocal

from assistant.skills.reminders import uptime
from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.item import Item
from assistant.skills.times.when import DAY, HOUR, MINUTE
from assistant.tools import Services

JUMP_SECONDS = 1
CHORES_SECONDS = MINUTE
# A clock that is behind our records is waiting for NTP. After this long, it is the records that were wrong.
PATIENCE_SECONDS = HOUR
DONE_KEPT_SECONDS = DAY


class Corrections:
    def __init__(self, services: Services) -> None:
        self._settings = services.settings
        self._outbox = services.outbox
        self._agenda = services.shared(Agenda)
        self._boot_time = uptime.boot_time()
        self._trusted_from = uptime.seconds() + PATIENCE_SECONDS
        self._chores_at = 0.0
        services.store.on_replaced(self._do_chores_soon)

    def make(self) -> None:
        boot_time = uptime.boot_time()
        if abs(jump := boot_time - self._boot_time) > JUMP_SECONDS:
            self._boot_time = boot_time
            self._move_countdowns(boot_time)
            self._do_chores_soon()
            if jump < 0:
                self._trusted_from = 0
        if uptime.seconds() >= self._chores_at:
            self._chores_at = uptime.seconds() + CHORES_SECONDS
            self.save_unsaved()
            self._follow_zone()
            self._forget_done()
            if uptime.seconds() >= self._trusted_from:
                self._bring_back_from_the_future()

    def save_unsaved(self) -> None:
        """What a full disk refused. Announcements first: their reminders are noted as having gone off."""
        self._outbox.save_unsaved()
        self._agenda.save_unsaved()

    def _do_chores_soon(self) -> None:
        self._chores_at = 0

    def _move_countdowns(self, boot_time: float) -> None:
        jumps = {item_id: boot_time - then for item_id, then in self._agenda.countdowns.items()}
        items = filter(None, (self._agenda.get(key) for key, jump in jumps.items() if abs(jump) > JUMP_SECONDS))
        self._record([replace(item, due=item.due + jumps[item.id], set_at=time.time()) for item in items])

    def _follow_zone(self) -> None:
        """An alarm for 7 is for 7 wherever the assistant now stands."""
        if self._settings.timezone is None:
            tzlocal.reload_localzone()
        zone = self._settings.zone
        self._record([_in_zone(item, zone) for item in self._agenda.in_other_zones(zone.key)])

    def _bring_back_from_the_future(self) -> None:
        """What repeats, and last went off while the clock was far ahead, would stay silent until that day came."""
        now, brought_back = time.time(), []
        for item in list(self._agenda.set_after(now + DAY)):
            repeat = item.repeat
            due = repeat.after(now, self._settings.zone) if repeat and item.state == "waiting" else None
            brought_back.append(replace(item, due=due or item.due, set_at=now))
        self._record(brought_back)

    def _forget_done(self) -> None:
        limit = time.time() - DONE_KEPT_SECONDS
        done = takewhile(lambda item: item.due < limit, self._agenda.items(states=["done"]))
        if old := [item.id for item in done if item.set_at < limit]:
            self._agenda.record([], old)

    def _record(self, items: list[Item]) -> None:
        if items:
            self._agenda.record(items)


def _in_zone(item: Item, zone: ZoneInfo) -> Item:
    if item.repeat and item.repeat.sun:
        return replace(item, zone=zone.key)
    try:
        wall = datetime.fromtimestamp(item.due, ZoneInfo(item.zone or ""))
    except (ZoneInfoNotFoundError, ValueError):  # a system zone that has no name
        return replace(item, zone=zone.key)
    return replace(item, zone=zone.key, due=wall.replace(tzinfo=zone).timestamp())
