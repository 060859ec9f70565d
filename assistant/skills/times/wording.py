"""Times in words, as seen from one moment."""

from collections.abc import Sequence
from datetime import date, datetime, time

from assistant.locales import Locale
from assistant.skills.times.when import DAY, HOUR, MINUTE

UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}
NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


class TimeWording:
    def __init__(self, locale: Locale, now: datetime) -> None:
        self.locale = locale
        self.now = now
        self._names = locale.data("times")["names"]

    def duration(self, seconds: float, most_units: int = 3) -> str:
        """As in "1 hour and 5 minutes"."""
        parts: list[str] = []
        rest = round(seconds)
        for unit, size in UNITS.items():
            count, rest = divmod(rest, size)
            if count or (size == 1 and not parts):
                parts.append(self.locale.say(f"times.{unit}", count=count))
        joiner = self._names.get("between_units")
        return self.locale.all_of(parts[:most_units]) if joiner is None else joiner.join(parts[:most_units])

    def clock(self, moment: datetime | time) -> str:
        """As in "7:05 pm"."""
        hour, minute = moment.hour, moment.minute
        half = next(name for first, name in reversed(self._names["halves"].items()) if hour >= int(first))
        key = "times.clock" if minute else "times.clock_hour"
        return self.locale.say(key, hour=hour, hour12=hour % 12 or 12, minute=minute, half=half)

    def full_date(self, day: date, year: bool = False) -> str:
        """As in "Friday, January 8". The year is named if it is not this one."""
        key = "times.date_with_year" if year or day.year != self.now.year else "times.date"
        return self.locale.say(key, weekday=self.weekday(day.weekday()), **self.date_values(day))

    def date_values(self, day: date) -> dict[str, object]:
        return {"day": day.day, "month": self._names["months"][day.month - 1], "year": day.year}

    def day(self, day: date) -> str:
        """As in "tomorrow", "on Friday" or "on Friday, January 22"."""
        ahead = (day - self.now.date()).days
        if ahead in NEAR_DAYS:
            return self.locale.say(f"times.{NEAR_DAYS[ahead]}")
        return self.locale.say("times.on", day=self.weekday(day.weekday()) if 0 < ahead < 7 else self.full_date(day))

    def moment(self, moment: datetime | float) -> str:
        """As in "yesterday at 7:05 pm". A number is seconds since the epoch."""
        local = self.local(moment)
        return self.locale.say("times.moment", day=self.day(local.date()), clock=self.clock(local))

    def local(self, moment: datetime | float) -> datetime:
        return datetime.fromtimestamp(moment.timestamp() if isinstance(moment, datetime) else moment, self.now.tzinfo)

    def weekday(self, number: int) -> str:
        return str(self._names["weekdays"][number])

    def weekdays(self, numbers: Sequence[int]) -> str:
        return self.locale.all_of(map(self.weekday, numbers))

    def ordinal(self, number: int) -> str:
        return str(self._names["ordinals"].get(str(number)) or self.locale.say("times.ordinal", number=number))
