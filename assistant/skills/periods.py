"""The stretch of time that a question is about: "tonight", "on Friday", "the weekend", "ten days"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from assistant.locales import Locale
from assistant.skills.times import TimeWording, When, days_of, next_moment
from assistant.skills.times.moments import at, later, times_of_day
from assistant.skills.times.reading import read_when
from assistant.skills.times.when import DAY, HOUR
from assistant.tools import BadCall, Refusal

MOST_DAYS = 366
HOURS_OF_PART = {"morning": (6, 12), "midday": (11, 14), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 30)}
PART_OF_SUN = {"sunrise": "morning", "dawn": "morning", "sunset": "evening", "dusk": "evening"}
WEEKEND = {5, 6}


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    label: str
    days: Sequence[date] = ()
    """Empty unless it is made of whole days."""


def understood(text: str, locale: Locale) -> When:
    if (when := read_when(text, locale)) is None:
        raise BadCall(locale.say("periods.unreadable", text=text))
    return when


def period_of(when: When, now: datetime, locale: Locale) -> Period:
    """Raises Refusal for a day that does not exist."""
    wording, today = TimeWording(locale, now), now.date()
    if length := when.span or when.length:
        if length < DAY and not when.has_day:
            return Period(now, later(now, length), locale.say("periods.next", length=wording.duration(length)))
        if length >= DAY:
            first = _days(when, today, locale)[0]
            return whole_days([first + timedelta(n) for n in range(min(int(length // DAY), MOST_DAYS))], wording)
    days = _days(when, today, locale)
    if len(days) == 1 and (when.hour is not None or when.after):
        start = next_moment(when, now) or at(days[0], times_of_day(when)[0], now.tzinfo)
        end = when.until and when.until.hour is not None and next_moment(when.until, start)
        return Period(start, end or later(start, HOUR), wording.moment(start))
    if len(days) == 1 and (part := when.part or PART_OF_SUN.get(when.sun or "")):
        return _part_of_day(part, days[0], wording, named_day=when.has_day)
    return whole_days(days, wording)


def whole_days(days: Sequence[date], wording: TimeWording) -> Period:
    say, today, zone = wording.locale.say, wording.now.date(), wording.now.tzinfo
    if len(days) == 1:
        label = wording.day(days[0])
    elif {day.weekday() for day in days} == WEEKEND and (days[0] - today).days < 6:
        label = say("periods.weekend")
    elif days[0] == today:
        label = say("periods.next_days", count=len(days))
    else:
        label = say("periods.between", first=wording.full_date(days[0]), last=wording.full_date(days[-1]))
    return Period(at(days[0], 0, zone), at(days[-1], DAY, zone), label, days)


def _days(when: When, today: date, locale: Locale) -> list[date]:
    if not (days := days_of(when, today)):
        raise Refusal(locale.say("periods.no_such_day"))
    return days


def _part_of_day(part: str, day: date, wording: TimeWording, named_day: bool) -> Period:
    now, (first, last) = wording.now, HOURS_OF_PART[part]
    if day == now.date() and now.hour < last - 24:  # at one in the morning, tonight has begun already
        return Period(now, at(day, last * HOUR - DAY, now.tzinfo), wording.locale.say("periods.this_night"))
    if not named_day and now.hour >= last:
        day += timedelta(1)
    key = f"periods.this_{part}" if day == now.date() else f"periods.{part}"
    label = wording.locale.say(key, day=wording.day(day))
    return Period(at(day, first * HOUR, now.tzinfo), at(day, last * HOUR, now.tzinfo), label)
