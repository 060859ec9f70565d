"""When something that repeats comes round again."""

import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

from assistant.skills.times.days import SEARCHED_DAYS, days_in_month, fits
from assistant.skills.times.moments import at
from assistant.skills.times.sun import Coordinates, sun_time


@dataclass(frozen=True)
class Repeat:
    """By the calendar and the wall clock, unless it has a `step` of elapsed time."""

    first: date
    """Intervals count from this day."""
    every: str = "day"
    interval: int = 1
    step: float | None = None
    times: tuple[float, ...] = ()
    """In seconds after midnight."""
    sun: str | None = None
    shift: float = 0
    place: Coordinates | None = None
    weekdays: tuple[int, ...] = ()
    month: int | None = None
    day: int | None = None
    nth: int | None = None
    skipped: tuple[date, ...] = ()
    ends: float | None = None

    def after(self, moment: float, zone: tzinfo, last_due: float | None = None) -> float | None:
        """The first time that is later than `moment`. Steps count from `last_due`."""
        if self.step:
            start = moment if last_due is None else last_due
            due: float | None = start + (math.floor((moment - start) / self.step + 1e-6) + 1) * self.step
        else:
            due = self._by_calendar(moment, zone)
        return None if due is None or (self.ends is not None and due > self.ends) else due

    def moments_on(self, day: date, zone: tzinfo) -> list[float]:
        if not self._falls_on(day):
            return []
        if self.sun and self.place:
            event = sun_time(self.sun, day, self.place, zone)
            return [event.timestamp() + self.shift] if event else []
        return sorted(at(day, seconds, zone).timestamp() for seconds in self.times)

    def _by_calendar(self, moment: float, zone: tzinfo) -> float | None:
        # From the day before, whose night may run on past midnight.
        start = max(datetime.fromtimestamp(moment, zone).date() - timedelta(1), self.first)
        days = (start + timedelta(offset) for offset in range(SEARCHED_DAYS))
        return next((due for day in days for due in self.moments_on(day, zone) if due > moment), None)

    def _falls_on(self, day: date) -> bool:
        if day < self.first or day in self.skipped or self._periods_until(day) % self.interval:
            return False
        # The 31st of each month is not left out in April.
        number = self.day and min(self.day, days_in_month(day))
        return fits(day, self.weekdays, self.month, number, self.nth)

    def _periods_until(self, day: date) -> int:
        days, years = (day - self.first).days, day.year - self.first.year
        months = years * 12 + day.month - self.first.month
        return {"day": days, "week": (days + self.first.weekday()) // 7, "month": months, "year": years}[self.every]
