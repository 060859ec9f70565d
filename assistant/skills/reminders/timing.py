"""From what was said about a time to when something is due. What is unclear is settled, or asked about."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from assistant.skills.reminders.item import Kind
from assistant.skills.reminders.repeat import Repeat
from assistant.skills.times import TimeWording, When, days_of, next_moment, read_when
from assistant.skills.times.moments import at, moments, times_of_day
from assistant.skills.times.reading import MAX_CHARACTERS
from assistant.skills.times.sun import Coordinates
from assistant.skills.times.when import DAY, HOUR, MINUTE
from assistant.skills.weather import HomePlace
from assistant.tools import BadCall, Choice, Question, Refusal, Turn

Words = Annotated[str, Field(max_length=MAX_CHARACTERS)]
Answer = SkipJsonSchema[Words]
"""What the person adds when asked about the time."""

JUST_PAST = 10 * MINUTE
NEW_DAY_FROM_HOUR = 4
EARLY_ALARM_HOURS = (2, 3)


@dataclass(frozen=True)
class Timing:
    due: float
    zone: str | None = None
    """None for a countdown."""
    repeat: Repeat | None = None


def read(turn: Turn, words: str, answer: str = "") -> When:
    """The words, with the answer to a question about them laid over. Raises BadCall."""
    said = When()
    for text in filter(str.strip, (words, answer)):
        if (when := read_when(text, turn.locale)) is None:
            raise BadCall(turn.say("reminders.bad_time", text=text))
        if when == When(part="night") and said.hour in EARLY_ALARM_HOURS:
            when = When(half="am")  # "tomorrow at 3", then "at night", is not the night after
        said = (replace(said, part=None, shift=None) if when.half == "exact" else said).overlaid(when)
    return said


def needs_the_sun(when: When) -> bool:
    return any(each and each.sun for each in (when, when.until, *(when.also or ())))


def home_place(turn: Turn) -> Coordinates | None:
    place = turn.services.shared(HomePlace).known
    return (place.latitude, place.longitude) if place else None


class OneTime:
    """Settles a time that comes once, or raises Question or Refusal. With `answered`, it asks less."""

    def __init__(self, turn: Turn, kind: Kind, answered: bool = False) -> None:
        self._turn = turn
        self._kind = kind
        self._answered = answered
        self._now = turn.now()
        self._zone = turn.settings.zone
        self._words = TimeWording(turn.locale, self._now)

    def end_of(self, when: When, start: float) -> float:
        """Of something that lasts for a `length`, or `until` a time."""
        if when.length is not None:
            return start + when.length
        assert when.until
        begun = datetime.fromtimestamp(start, self._zone)
        if when.until.sun:
            return self._by_the_sun(when.until, begun)
        ends = [end.timestamp() for end in moments(when.until, begun)]
        if not when.until.has_day:  # "until 3" is the very next 3 o'clock
            days = (begun.date(), begun.date() + timedelta(1))
            ends += [at(day, time, self._zone).timestamp() for day in days for time in times_of_day(when.until)]
        if (end := min((end for end in ends if end > start), default=None)) is None:
            raise self._refusal("passed")
        return end

    def _once(self, when: When) -> Timing:
        seconds = next((each for each in (when.after, when.span) if each is not None), None)
        if seconds is not None and not (when.days or when.weekdays or when.day):
            if seconds < 1:
                raise self._refusal("no_time")
            return Timing(self._now.timestamp() + seconds)
        if seconds is not None:
            raise self._refusal("no_such_time")
        if when.sun:
            return Timing(self._by_the_sun(when, self._now), self._zone.key)
        self._check_has_hour(when)
        self._check_weekday_fits(when)
        when = self._which_tomorrow(when)
        self._check_not_just_past(when)
        moment = next_moment(self._as_alarm(when), self._now)
        if moment is None and when.hour is None and when.days == 0 and not self._answered:
            raise Question(self._turn.say("reminders.what_time"), argument="at")
        if moment is None:
            raise self._refusal("passed" if days_of(when, self._now.date()) else "no_such_time")
        return Timing(moment.timestamp(), self._zone.key)

    def _check_has_hour(self, when: When) -> None:
        """A reminder for a day, or for the morning, comes at a usual hour. Nothing else is left to chance."""
        if when == When():
            raise Question(self._turn.say(f"reminders.when_{self._kind}"), argument="when")
        if when.hour is None and not (self._kind == "reminder" and (when.has_day or when.part or when.every)):
            raise Question(self._turn.say("reminders.what_time"), argument="at")

    def _check_weekday_fits(self, when: When) -> None:
        """If the coming 12th is a Tuesday, "Monday the 12th" is more likely a slip than months away."""
        if when.day and when.weekdays:
            coming = days_of(replace(when, weekdays=None), self._now.date())
            if coming and coming[0].weekday() not in when.weekdays:
                text = self._turn.say("reminders.other_weekday", date=self._words.full_date(coming[0]))
                raise Question(text, argument="when")

    def _which_tomorrow(self, when: When) -> When:
        if when.days != 1 or self._now.hour >= NEW_DAY_FROM_HOUR or self._answered:
            return when
        today = self._now.date()
        seconds = times_of_day(self._as_alarm(when))[0]
        if at(today, seconds, self._zone) <= self._now:
            return when
        if self._kind == "alarm" and seconds < 12 * HOUR:
            return replace(when, days=0, part="morning")
        names = [self._words.weekday((today.weekday() + days) % 7) for days in (0, 1)]
        choices = [Choice(names[0], {"at": today.isoformat()}), Choice(names[1], {"at": "tomorrow"})]
        raise Question(self._turn.say("reminders.which_day", today=names[0], tomorrow=names[1]), choices, "at")

    def _check_not_just_past(self, when: When) -> None:
        if when.hour is None or self._answered or replace(when, days=when.days or None).has_day:
            return
        for moment in moments(when, self._now):
            if 0 <= self._now.timestamp() - moment.timestamp() <= JUST_PAST:
                again = moment + timedelta(1)
                text = self._turn.say(
                    "reminders.just_past", clock=self._words.clock(moment), again=self._words.moment(again)
                )
                choice = Choice(self._words.day(again.date()), {"at": f"{again:%Y-%m-%dT%H:%M}"})
                raise Question(text, [choice], "at")

    def _as_alarm(self, when: When) -> When:
        """An alarm for 7 is for the morning, unless the other 7 o'clock is near."""
        if self._kind != "alarm" or when.half or when.part or when.days == 0:
            return when
        if when.hour in EARLY_ALARM_HOURS and (when.has_day or when.repeats) and not self._answered:
            raise Question(self._turn.say("reminders.night_or_day"), argument="at")
        if when.hour not in range(4, 12):
            return when
        morning = replace(when, half="am")
        evening = None if when.has_day or when.repeats else next_moment(replace(when, half="pm"), self._now)
        if evening is None or evening.date() != self._now.date():
            return morning
        wait = evening.timestamp() - self._now.timestamp()
        if wait <= 15 * MINUTE or (evening.hour < 18 and wait <= 4 * HOUR):
            return replace(when, half="pm")
        if wait <= 3 * HOUR and not self._answered:
            raise Question(self._turn.say("reminders.which_half"), argument="at")
        return morning

    def _by_the_sun(self, when: When, now: datetime) -> float:
        days = days_of(when, now.date())
        daily = Repeat(days[0] if days else now.date(), sun=when.sun, shift=when.shift or 0, place=self._place())
        due = daily.after(now.timestamp(), self._zone)
        if due is None or due > at(daily.first, 2 * DAY, self._zone).timestamp():
            raise self._refusal("no_sun")
        if when.has_day and datetime.fromtimestamp(due, self._zone).date() not in days:
            raise self._refusal("passed")
        return due

    def _place(self) -> Coordinates:
        if (place := home_place(self._turn)) is None:
            raise self._refusal("no_place")
        return place

    def _refusal(self, key: str) -> Refusal:
        return Refusal(self._turn.say(f"reminders.{key}"))
