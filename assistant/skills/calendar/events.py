"""iCalendar: the events that fall in a period, and the text of a new one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from assistant.skills.phrases import one_line

LONGEST_TITLE = 120
TOO_OFTEN = {"SECONDLY", "MINUTELY"}


@dataclass(frozen=True, order=True)
class Event:
    start: datetime
    end: datetime
    title: str
    all_day: bool = False
    place: str = ""


@dataclass(frozen=True)
class NewEvent:
    title: str
    start: date
    """A datetime, unless the event takes the whole day."""
    end: date
    rule: dict[str, Any] = field(default_factory=dict)
    """Its RRULE, if it repeats."""

    def to_ical(self, uid: str) -> str:
        import icalendar

        event = icalendar.Event()
        values = {"uid": uid, "dtstamp": datetime.now(UTC), "dtstart": self.start, "dtend": self.end}
        for name, value in (values | {"summary": self.title} | ({"rrule": self.rule} if self.rule else {})).items():
            event.add(name, value)
        calendar = icalendar.Calendar()
        calendar.add("prodid", "-//assistant//EN")
        calendar.add("version", "2.0")
        calendar.add_component(event)
        calendar.add_missing_timezones(first_date=date(self.start.year - 1, 1, 1))
        return str(calendar.to_ical().decode())


class Agenda:
    """Parsing and asking both block, so they belong on a worker thread."""

    def __init__(self, source: bytes | str) -> None:
        """Raises ValueError."""
        import icalendar
        import recurring_ical_events

        # As bytes, since a text could be taken for the name of a file.
        calendar = icalendar.Calendar.from_ical(source.encode() if isinstance(source, str) else source)
        if calendar.name != "VCALENDAR":
            raise ValueError("not a calendar")
        calendar.subcomponents = [each for each in calendar.subcomponents if _is_usable(each)]
        self._query = recurring_ical_events.of(calendar, skip_bad_series=True)

    def between(self, start: datetime, end: datetime) -> Iterator[Event]:
        for each in self._query.between(start, end):
            if each.get("STATUS") != "CANCELLED":
                first, last = _local(each.start, start.tzinfo), _local(each.end, start.tzinfo)
                title, place = (one_line(str(each.get(name, "")), LONGEST_TITLE) for name in ("SUMMARY", "LOCATION"))
                yield Event(first, last, title, not isinstance(each.start, datetime), place)


def _is_usable(component: Any) -> bool:
    if component.name != "VEVENT":
        return True
    if component.errors or not isinstance(getattr(component.get("DTSTART"), "dt", None), date):
        return False
    return not any(TOO_OFTEN & set(rule.get("FREQ", ())) for rule in component.rrules)


def _local(value: date, zone: tzinfo | None) -> datetime:
    """A whole day, and a time with no zone, are wherever the person is."""
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
