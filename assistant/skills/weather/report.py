"""The answer to a question about the weather: which hours it concerns, and how it is put together."""

from datetime import date, datetime, timedelta
from typing import Literal

from assistant.locales import Locale
from assistant.skills.periods import Period, period_of, whole_days
from assistant.skills.times import TimeWording, When
from assistant.skills.times.sun import sun_time
from assistant.skills.times.when import HOUR
from assistant.skills.weather.facts import CODES_OF, Facts, likelihood
from assistant.skills.weather.forecast import DAYS, Conditions, Forecast, together
from assistant.skills.weather.places import Place
from assistant.tools import Refusal

About = Literal[
    "all", "temperature", "rain", "snow", "storm", "fog", "wind", "humidity", "sun", "umbrella", "coat",
    "sunrise", "sunset",
]  # fmt: skip

ABOUT_THE_PRESENT = ("all", "temperature", "wind", "humidity")
COMING_HOURS = When(span=12 * HOUR)
MOST_DAYS_ONE_BY_ONE = 3


class Report:
    def __init__(self, locale: Locale, place: Place, now: datetime, imperial: bool) -> None:
        """`now` is in the place's own zone, where tomorrow may not be ours."""
        self._locale = locale
        self._place = place
        self._now = now
        self._times = TimeWording(locale, now)
        self._facts = Facts(locale, imperial)

    def at_present(self, forecast: Forecast, about: About) -> str:
        now = forecast.now()
        lines = [self._line(self._locale.say("weather.now"), self._facts.at_present(about, now))]
        today = forecast.on(self._now.date(), self._now)
        if about == "all" and (facts := self._facts.over_time("all", today)):
            lines.append(self._line(self._times.day(self._now.date()), facts, with_place=False))
        return self._locale.paragraph([*lines, self._facts.advice(about, now)])

    def outlook(self, forecast: Forecast, about: About, when: When | None) -> str:
        if when is None and about in ABOUT_THE_PRESENT:
            return self.at_present(forecast, about)
        period = period_of(when or COMING_HOURS, self._now, self._locale)
        if period.end <= self._now:
            raise Refusal(self._locale.say("weather.past"))
        if period.start.date() >= self._now.date() + timedelta(DAYS):
            raise Refusal(self._locale.say("weather.too_far", count=DAYS))
        if period.days:
            days = [day for day in period.days if 0 <= (day - self._now.date()).days < DAYS]
            by_day = {day: forecast.on(day, self._now) for day in days}
            lines, whole = self._days(about, by_day), together(list(by_day.values()))
        else:
            whole = forecast.between(max(period.start, self._now), period.end)
            lines = [self._line(period.label, self._facts.over_time(about, whole))]
        return self._locale.paragraph([*lines, self._facts.advice(about, whole)])

    def sun_time(self, event: str, when: When | None) -> str:
        day = self._now.date() if when is None else period_of(when, self._now, self._locale).start.date()
        moment = self._sun(event, day)
        if when is None and moment and moment < self._now:
            day += timedelta(1)
            moment = self._sun(event, day)
        heading = self._heading(self._times.day(day))
        key = f"weather.{event}" if moment else f"weather.no_{event}"
        return self._locale.paragraph([self._locale.say(key, when=heading, clock=moment and self._times.clock(moment))])

    def _sun(self, event: str, day: date) -> datetime | None:
        assert self._now.tzinfo
        return sun_time(event, day, (self._place.latitude, self._place.longitude), self._now.tzinfo)

    def _days(self, about: About, by_day: dict[date, Conditions]) -> list[str]:
        known = {day: facts for day, each in by_day.items() if (facts := self._facts.over_time(about, each))}
        if not known:
            raise Refusal(self._locale.say("weather.no_data"))
        if len(known) <= MOST_DAYS_ONE_BY_ONE:
            return [self._line(self._times.day(day), known[day], with_place=n == 0) for n, day in enumerate(known)]
        return [self._summary(about, whole_days(list(known), self._times), by_day)]

    def _summary(self, about: About, period: Period, by_day: dict[date, Conditions]) -> str:
        whole = together(list(by_day.values()))
        event = "rain" if about == "umbrella" else about
        if event in CODES_OF:
            facts = self._days_with(event, by_day) or [self._locale.say(f"weather.no_{event}")]
        elif about == "all":
            wet_days = [*self._days_with("rain", by_day), *self._days_with("snow", by_day)]
            facts = [*self._facts.over_time("temperature", whole), *(wet_days or [self._locale.say("weather.no_rain")])]
        else:
            facts = self._facts.over_time(about, whole)
        return self._line(period.label, facts)

    def _days_with(self, event: str, by_day: dict[date, Conditions]) -> list[str]:
        facts = []
        for level in ("likely", "possible"):
            days = [self._times.day(day) for day, each in by_day.items() if likelihood(event, each) == level]
            if days:
                fact = self._locale.say(f"weather.{level}", event=self._locale.say(f"weather.{event}"))
                facts.append(self._locale.say("weather.on_days", fact=fact, days=self._locale.all_of(days)))
        return facts

    def _line(self, when: str, facts: list[str], with_place: bool = True) -> str:
        if not facts:
            raise Refusal(self._locale.say("weather.no_data"))
        listed = self._locale.say("weather.between_facts").join(facts)
        return self._locale.say("weather.line", when=self._heading(when) if with_place else when, facts=listed)

    def _heading(self, when: str) -> str:
        place = self._place.label(self._locale)
        return self._locale.say("weather.at_place", when=when, place=place) if place else when
