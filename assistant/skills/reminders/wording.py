"""What is scheduled, in words."""

import math
import time
from datetime import datetime, timedelta

from assistant.skills.reminders.item import Item
from assistant.skills.reminders.repeat import Repeat
from assistant.skills.times import TimeWording
from assistant.skills.times.when import DAY, HOUR, MINUTE
from assistant.tools import Services

NAMED_DAYS = {(0, 1, 2, 3, 4): "every_weekday", (5, 6): "every_weekend", tuple(range(7)): "every_day"}
MOST_TIMES_NAMED = 4


class ItemWording:
    def __init__(self, services: Services) -> None:
        self._locale = services.locale
        self.times = TimeWording(services.locale, datetime.now(services.settings.zone))

    def say(self, key: str, /, **values: object) -> str:
        return self._locale.say(f"reminders.{key}", **values)

    def name(self, item: Item) -> str:
        """As in "the pasta timer", or "the alarm tomorrow at 7:00 AM"."""
        if item.kind == "timer" and not item.label:
            return self.say("name_timer", length=self.times.duration(item.seconds or 0))
        return self.say(f"name_{item.kind}{'_labelled' if item.label else ''}", label=item.label, when=self.at(item))

    def entry(self, item: Item) -> str:
        """A sentence in a list."""
        paused = "_paused" if item.state == "paused" else ""
        if item.kind == "timer":
            return self.say(f"timer_left{paused}", name=self.name(item), left=self.left(item))
        label = item.label or self.say(f"unlabelled_{item.kind}")
        return self.say(f"entry{paused}", label=label, when=self.at(item))

    def left(self, item: Item) -> str:
        seconds = item.due - time.time() if item.remaining is None else item.remaining
        return self.times.duration(max(0, math.ceil(seconds)), most_units=2)

    def at(self, item: Item) -> str:
        return self._repeat(item.repeat, item.due) if item.repeat else self.times.moment(item.due)

    def understood(self, item: Item) -> str:
        """The time, as it is read back."""
        wait = item.due - self.times.now.timestamp()
        if item.repeat and not self._is_for_one_day(item.repeat):
            return self.say("starting", repeat=self.at(item), first=self._first(item))
        if item.zone is None and wait < DAY:
            key, clock = "in" if wait < HOUR else "in_at", self.times.clock(self.times.local(item.due))
            return self.say(key, wait=self.times.duration(wait), clock=clock)
        return self.at(item)

    def _is_for_one_day(self, repeat: Repeat) -> bool:
        return bool(repeat.ends and not repeat.step and self.times.local(repeat.ends).date() == repeat.first)

    def _first(self, item: Item) -> str:
        assert item.repeat
        one_time = len(item.repeat.times) == 1
        return self.times.day(self.times.local(item.due).date()) if one_time else self.times.moment(item.due)

    def _repeat(self, repeat: Repeat, due: float) -> str:
        if repeat.step:
            every = {HOUR: "every_hour", MINUTE: "every_minute"}.get(int(repeat.step), "every_step")
            text = self.say(every, step=self.times.duration(repeat.step))
        elif self._is_for_one_day(repeat):
            return self.say("days_and_times", days=self.times.day(repeat.first), times=self._times(repeat))
        else:
            text = self.say("days_and_times", days=self._days(repeat), times=self._times(repeat))
        if repeat.ends is None:
            return text
        soon = repeat.step and repeat.ends - due < DAY
        end = self.times.local(repeat.ends)
        return self.say("ending", repeat=text, end=self.times.clock(end) if soon else self.times.full_date(end.date()))

    def _days(self, repeat: Repeat) -> str:
        weekdays = self.times.weekdays(repeat.weekdays)
        if repeat.interval == 1 and repeat.every == "week":
            return self.say(NAMED_DAYS.get(repeat.weekdays, "every_named_day"), days=weekdays)
        every = self.say(f"every_{repeat.every}{'' if repeat.interval == 1 else '_n'}", count=repeat.interval)
        if repeat.every == "day":
            return every
        if repeat.every == "week":
            return self.say("on_weekdays", every=every, days=weekdays)
        if repeat.nth:
            return self.say("on_nth", every=every, nth=self.times.ordinal(repeat.nth), days=weekdays)
        if repeat.month:
            return self.say("on_date", every=every, **self.times.date_values(repeat.first))
        key = "on_last_day" if repeat.day == -1 else "on_day"
        return self.say(key, every=every, day=repeat.day, nth=self.times.ordinal(repeat.day or 1))

    def _times(self, repeat: Repeat) -> str:
        if repeat.sun:
            key = "at_sun" if not repeat.shift else "before_sun" if repeat.shift < 0 else "after_sun"
            return self.say(key, sun=self.say(repeat.sun), shift=self.times.duration(abs(repeat.shift)))
        midnight = datetime.combine(repeat.first, datetime.min.time())
        clocks = [self.times.clock(midnight + timedelta(seconds=seconds)) for seconds in repeat.times]
        if len(clocks) > MOST_TIMES_NAMED:
            return self.say("at_many", count=len(clocks), first=clocks[0], last=clocks[-1])
        return self.say("at_clock", clock=self._locale.all_of(clocks))
