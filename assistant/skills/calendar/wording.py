"""Events in words."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import Any

from assistant.skills.calendar.drafting import WEEKDAYS
from assistant.skills.calendar.events import Event, NewEvent
from assistant.skills.times import TimeWording

MOST_READ_OUT = 8


def agenda(events: Sequence[Event], since: datetime, times: TimeWording) -> list[str]:
    """A sentence for each day. What began before `since` is listed under its first day."""
    locale, sentences = times.locale, []
    for day, of_day in groupby(events[:MOST_READ_OUT], key=lambda event: max(event.start, since).date()):
        entries = locale.all_of(_entry(event, since, times) for event in of_day)
        sentences.append(locale.say("calendar.day", day=times.day(day), events=entries))
    if len(events) > MOST_READ_OUT:
        sentences.append(locale.say("calendar.more", count=len(events) - MOST_READ_OUT))
    return sentences


def timing(event: NewEvent, times: TimeWording) -> str:
    say, start, end = times.locale.say, event.start, event.end
    if isinstance(start, datetime) and isinstance(end, datetime):
        until = times.clock(end) if end - start < timedelta(1) else times.moment(end)
        once = say("calendar.timed", day=times.day(start.date()), start=times.clock(start), end=until)
    elif end - start == timedelta(1):
        once = say("calendar.all_day", day=times.day(start))
    else:
        once = say("periods.between", first=times.full_date(start), last=times.full_date(end - timedelta(1)))
    return say("calendar.repeating", when=once, every=_repetition(event.rule, times)) if event.rule else once


def _repetition(rule: Mapping[str, Any], times: TimeWording) -> str:
    say = times.locale.say
    every = say(f"calendar.{rule['freq'].lower()}", count=rule.get("interval", 1))
    if len(days := rule.get("byday", ())) > 1:  # one alone is the day of the first event
        every = say("calendar.on_days", every=every, days=times.weekdays([WEEKDAYS.index(day[-2:]) for day in days]))
    if last := rule.get("until"):
        last_day = times.local(last).date() if isinstance(last, datetime) else last
        every = say("calendar.up_to", every=every, day=times.full_date(last_day))
    return every


def _entry(event: Event, since: datetime, times: TimeWording) -> str:
    say = times.locale.say
    title = event.title or say("calendar.untitled")
    if event.all_day:
        return say("calendar.whole_day", title=title)
    if event.start < since:
        until = times.clock(event.end) if event.end.date() == since.date() else times.moment(event.end)
        return say("calendar.until", title=title, clock=until)
    return say("calendar.at", title=title, clock=times.clock(event.start))
