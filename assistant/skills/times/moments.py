"""From what was said to a moment, settled as a person would."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import islice

from assistant.skills.times.days import possible_days
from assistant.skills.times.when import DAY, HOUR, MINUTE, When

USUAL_HOUR = {None: 9, "morning": 9, "midday": 12, "afternoon": 15, "evening": 19, "night": 21}
LAST_HOUR_OF_NIGHT = 5


def times_of_day(when: When) -> list[float]:
    """In seconds after midnight: two for a bare "at 7", the likelier first. The night runs on past 24 hours."""
    if when.hour is None:
        return [USUAL_HOUR[when.part] * HOUR]
    rest = (when.minute or 0) * MINUTE + (when.second or 0) + (when.shift or 0)
    return [hour * HOUR + rest for hour in _hours(when.hour, when)]


def time_of_day(when: When) -> time | None:
    """The likeliest, if an hour or a part of the day was named."""
    if when.hour is None and when.part is None:
        return None
    return (datetime.min + timedelta(seconds=times_of_day(when)[0] % DAY)).time()  # noqa: DTZ901


def start_before_its_end(when: When) -> When:
    """In "from 7 to 9 pm" both are in the evening, and "from 11 to 1 pm" begins in the morning."""
    end = when.until
    if not end or when.hour is None or end.hour is None or when.half or when.part:
        return when
    if when.hour % 12 > end.hour % 12:
        return replace(when, half={"am": "pm", "pm": "am"}.get(end.half or ""))
    return replace(when, half=end.half if end.half != "exact" else None, part=end.part)


def at(day: date, seconds: float, zone: tzinfo | None) -> datetime:
    """A time that the clocks skip comes an hour later, and one that they repeat comes the first time."""
    wall = datetime.combine(day, time(), zone) + timedelta(seconds=seconds)
    return wall.astimezone(UTC).astimezone(zone)


def later(moment: datetime, seconds: float) -> datetime:
    """By elapsed time, whatever the clocks do meanwhile."""
    return datetime.fromtimestamp(moment.timestamp() + seconds, moment.tzinfo)


def next_moment(when: When, now: datetime) -> datetime | None:
    """None if it has passed or never comes. It knows nothing of the sun, or of repeats."""
    if (seconds := when.after or when.span) is not None:
        return later(now, seconds)
    return next((moment for moment in moments(when, now) if moment.timestamp() > now.timestamp()), None)


def moments(when: When, now: datetime) -> list[datetime]:
    """The first few that fit, in order. Some may have passed."""
    today, times = now.date(), times_of_day(when)
    still_night = now.hour < LAST_HOUR_OF_NIGHT and times[0] >= DAY
    if not when.has_day or (when.days == 0 and still_night):
        days = [today + timedelta(offset) for offset in (-1, 0, 1)]
    else:
        days = list(islice(possible_days(when, today), 8))
    either = (not when.has_day or when.days == 0) and not _in_small_hours(times[-1], now)
    found = (at(day, seconds, now.tzinfo) for day in days for seconds in (times if either else times[:1]))
    return sorted(found, key=datetime.timestamp)


def _in_small_hours(seconds: float, now: datetime) -> bool:
    """Nobody means three in the morning by "at 3", unless they are still up."""
    return HOUR <= seconds < (LAST_HOUR_OF_NIGHT + 1) * HOUR and LAST_HOUR_OF_NIGHT < now.hour < 22


def _hours(hour: int, when: When) -> list[int]:
    at_night = when.part == "night" or (when.part == "evening" and hour in (0, 12))
    if at_night and (hour == 12 or (hour <= LAST_HOUR_OF_NIGHT and when.half != "pm")):
        return [24 + hour % 12]
    if when.half == "exact" or hour == 0 or hour > 12:
        return [hour]
    morning, evening = hour % 12, hour % 12 + 12
    if when.half:
        return [morning if when.half == "am" else evening]
    if when.part == "morning" and hour == 12 and (when.shift or 0) < 0:  # a quarter to twelve
        return [hour]
    if when.part == "midday":
        return [hour if hour >= 10 else evening]
    if when.part:
        return [morning if when.part == "morning" else evening]
    likely_late = morning <= LAST_HOUR_OF_NIGHT or (hour == 6 and not (when.minute or when.shift or when.repeats))
    return [evening, morning] if likely_late else [morning, evening]
