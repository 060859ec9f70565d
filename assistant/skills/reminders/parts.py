"""The part of something that repeats which some words name: "Friday's", "the 8 pm one", "on Mondays"."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo

from assistant.skills.reminders.item import Item
from assistant.skills.reminders.repeat import Repeat
from assistant.skills.times import When
from assistant.skills.times.moments import times_of_day
from assistant.skills.times.when import DAY, HOUR, MINUTE

HOURS_OF = {
    "morning": range(12),
    "midday": range(11, 14),
    "afternoon": range(12, 18),
    "evening": range(17, 24),
    "night": range(18, 24),
}


@dataclass(frozen=True)
class Part:
    when: When = field(default_factory=When)
    days: Sequence[date] = ()
    only_next: bool = False

    @property
    def is_passing(self) -> bool:
        """It leaves the pattern as it is."""
        return bool(self.days or self.only_next)

    def holds(self, seconds: float) -> bool:
        """Whether a time of day is among those named."""
        if self.when.hour is not None:
            return seconds % DAY in [each % DAY for each in times_of_day(self.when)]
        return self.when.part is None or seconds % DAY // HOUR in HOURS_OF[self.when.part]

    def holds_moment(self, moment: float, zone: tzinfo) -> bool:
        local = datetime.fromtimestamp(moment, zone)
        return (not self.days or local.date() in self.days) and self.holds(local.hour * HOUR + local.minute * MINUTE)

    def dues(self, item: Item, zone: tzinfo) -> list[float]:
        """Those of the days named, or else the next."""
        return [due for due in dues_on(item, self.days, zone) if self.holds_moment(due, zone)] or [item.due]

    def rest_of(self, repeat: Repeat) -> Repeat | None:
        """What goes on without it: None if nothing does. Raises ValueError if no one pattern can say that."""
        times = tuple(each for each in repeat.times if not self.holds(each))
        weekdays = tuple(day for day in repeat.weekdays or range(7) if day not in (self.when.weekdays or range(7)))
        if weekdays and (times or repeat.step or (repeat.every != "week" and repeat.interval > 1)):
            raise ValueError
        if weekdays:
            return replace(repeat, every="week", weekdays=weekdays)
        return replace(repeat, times=times) if times else None


def dues_on(item: Item, days: Sequence[date], zone: tzinfo) -> list[float]:
    """The times still to come on some days."""
    repeat = item.repeat
    return [due for day in days for due in repeat.moments_on(day, zone) if due >= item.due] if repeat else []
