"""From what was said about a time to a new event."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from assistant.locales import Locale
from assistant.skills.calendar.events import NewEvent
from assistant.skills.times import When, days_of, next_moment
from assistant.skills.times.moments import at, later, times_of_day
from assistant.skills.times.when import DAY, HOUR
from assistant.tools import Refusal

FREQUENCIES = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def draft(title: str, when: When, now: datetime, locale: Locale) -> NewEvent:
    """With no time of day it takes the whole day, and with no end an hour. Raises Refusal."""
    is_timed = when.has_time or when.part is not None
    if when.step or when.sun or when.also or not (is_timed or when.has_day):
        raise Refusal(locale.say("calendar.unclear_time"))
    start, end = _hours(when, now, locale) if is_timed else _days(when, now.date(), locale)
    return NewEvent(title, start, end, _rule(when, start) if when.every else {})


def _hours(when: When, now: datetime, locale: Locale) -> tuple[datetime, datetime]:
    until = when.until if when.until and when.until.hour is not None else None
    once = replace(when, length=None, span=None)
    if (start := next_moment(once, now)) is None:
        raise Refusal(locale.say("calendar.passed"))
    if until is None:
        return start, later(start, when.length or when.span or HOUR)
    if until.has_day:
        end = next_moment(until, now)
    else:
        ends = (at(start.date(), seconds + night, now.tzinfo) for seconds in times_of_day(until) for night in (0, DAY))
        end = min(end for end in ends if end > start)
    if end and not (when.half or when.part) and until.half == "pm" and end - start > timedelta(hours=12):
        start += timedelta(hours=12)  # from 7 to 9 pm
    if end is None or end <= start:
        raise Refusal(locale.say("calendar.unclear_time"))
    return start, end


def _days(when: When, today: date, locale: Locale) -> tuple[date, date]:
    days = [day for day in days_of(when, today) if day >= today]
    if not days:
        raise Refusal(locale.say("calendar.passed"))
    if when.every:
        return days[0], days[0] + timedelta(1)
    last = (days_of(when.until, days[0]) or days)[-1] if when.until else days[-1]
    length = when.length or when.span
    return days[0], days[0] + timedelta(max(1, round(length / DAY))) if length else last + timedelta(1)


def _rule(when: When, start: date) -> dict[str, Any]:
    rule: dict[str, Any] = {"freq": FREQUENCIES[when.every or ""]}
    if when.interval:
        rule["interval"] = when.interval
    if when.weekdays:
        rule["byday"] = [f"{when.nth or ''}{WEEKDAYS[day]}" for day in when.weekdays]
    if when.day == -1:
        rule["bymonthday"] = -1
    if when.every == "year" and when.month:
        rule["bymonth"] = when.month
    first = date(start.year, start.month, start.day)
    if when.until and when.until.has_day and when.until.hour is None and (days := days_of(when.until, first)):
        rule["until"] = at(days[-1], DAY - 1, start.tzinfo).astimezone(UTC) if isinstance(start, datetime) else days[-1]
    return rule
