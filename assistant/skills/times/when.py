"""What was said about a time, before the calendar is consulted."""

from __future__ import annotations

from dataclasses import dataclass, replace

MINUTE, HOUR, DAY = 60, 3600, 86400
DAY_FIELDS = ("days", "in_months", "weekdays", "week", "months", "years", "day", "nth", "month", "year")


@dataclass(frozen=True)
class When:
    """None stands for "not said". Lengths of time are in seconds."""

    after: float | None = None  # in ten minutes
    length: float | None = None  # for an hour
    span: float | None = None  # ten minutes

    hour: int | None = None
    minute: int | None = None
    second: int | None = None
    half: str | None = None  # am or pm; "exact" for 07:00
    part: str | None = None  # morning, midday, afternoon, evening or night
    sun: str | None = None  # sunrise, sunset, dawn or dusk
    shift: float | None = None  # a quarter to, ten minutes after
    until: When | None = None
    also: tuple[When, ...] | None = None  # and at 8 pm

    days: int | None = None  # from today
    in_months: int | None = None
    weekdays: tuple[int, ...] | None = None  # 0 is Monday
    not_today: int | None = None  # next Friday
    week: int | None = None  # 0 is this week, 1 the next
    months: int | None = None  # likewise
    years: int | None = None
    day: int | None = None  # of the month; -1 is the last
    nth: int | None = None  # such weekday of the month; -1 is the last
    month: int | None = None
    year: int | None = None

    every: str | None = None  # day, week, month or year
    interval: int | None = None  # every other
    step: float | None = None  # every eight hours
    starts: When | None = None  # starting Monday

    @property
    def has_day(self) -> bool:
        return any(getattr(self, name) is not None for name in DAY_FIELDS)

    @property
    def has_time(self) -> bool:
        return self.hour is not None or self.sun is not None or self.after is not None

    @property
    def repeats(self) -> bool:
        return self.every is not None or self.step is not None

    def joined(self, other: When) -> When | None:
        """Both together, or None if they contradict each other."""
        mine, theirs = self._said(), other._said()
        if mine.get("also") and other.also:
            mine["also"] = theirs["also"] = (*(self.also or ()), *other.also)
        if {self.every, other.every} == {"day", "week"} and (self.weekdays or other.weekdays):
            mine["every"] = theirs["every"] = "week"  # every morning on Mondays
        clash = any(theirs.get(name, value) != value for name, value in mine.items())
        if clash or (self.has_time and other.has_time) or self._may_start_on(other) or other._may_start_on(self):
            return None
        both = When(**mine | theirs)  # type: ignore[arg-type]
        is_absurd = (both.days and both.day) or (both.after is not None and (both.has_day or both.part))
        return None if is_absurd else both

    def overlaid(self, other: When) -> When:
        return replace(self, **other._said())  # type: ignore[arg-type]

    def _may_start_on(self, other: When) -> bool:
        """In "every day, Monday first" the weekday may be the first day, and must not become the only one."""
        is_daily = self.every == "day" or self.step is not None
        return is_daily and not self.weekdays and not other.repeats and len(other.weekdays or ()) == 1

    def _said(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if value is not None}
