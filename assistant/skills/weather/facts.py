"""Conditions in people's terms and units. What the service left out is left unsaid."""

from typing import Literal

from assistant.locales import Locale
from assistant.skills.weather.forecast import Conditions

# WMO codes.
CODES_OF = {
    "rain": {*range(51, 68), 80, 81, 82, 95, 96, 99},
    "snow": {*range(71, 78), 85, 86},
    "storm": {95, 96, 99},
    "fog": {45, 48},
}
LIKELY_PERCENT, POSSIBLE_PERCENT = 50, 30
# In °C and km/h, with the level that applies from each value up.
WINDS = {62: "gale", 39: "strong", 20: "moderate", 0: "light"}
CLOTHES = {18: "no_coat", 8: "jacket", -273: "coat"}
FEELS_DIFFERENT_BY = 3
WINDY_FROM = 39
BURNING_UV = 3
KM_IN_A_MILE = 1.609344


def likelihood(event: str, conditions: Conditions) -> Literal["likely", "possible", "no"] | None:
    chance, codes = conditions.chance, conditions.codes
    if codes & CODES_OF[event]:
        return "likely" if event == "fog" or chance is None or chance >= LIKELY_PERCENT else "possible"
    if event in ("rain", "snow") and chance is not None and chance >= POSSIBLE_PERCENT and event == _falls(conditions):
        return "likely" if chance >= LIKELY_PERCENT else "possible"
    return "no" if codes or (event in ("rain", "snow") and chance is not None) else None


def _falls(conditions: Conditions) -> str:
    """The service gives one chance for rain and snow together."""
    if conditions.codes & CODES_OF["rain"]:
        return "rain"
    is_freezing = conditions.high is not None and conditions.high <= 0
    return "snow" if is_freezing or conditions.codes & CODES_OF["snow"] else "rain"


class Facts:
    def __init__(self, locale: Locale, imperial: bool) -> None:
        self._locale = locale
        self._imperial = imperial

    def at_present(self, about: str, now: Conditions) -> list[str]:
        if about in ("all", "temperature", "coat"):
            facts = [self._sky(now) if about == "all" else None, self._temperature(now), self._feels(now)]
        elif about in ("wind", "humidity"):
            facts = [self._wind(now, "wind_now") if about == "wind" else self._humidity(now)]
        else:
            event = "rain" if about == "umbrella" else about
            absent = event in CODES_OF and likelihood(event, now) == "no"
            facts = [self._say(f"none_now_{event}") if absent else None, self._sky(now)]
        return list(filter(None, facts))

    def over_time(self, about: str, span: Conditions) -> list[str]:
        match about:
            case "all":
                wind = self._wind(span, "wind") if (span.wind or 0) >= WINDY_FROM else None
                facts = [self._sky(span), self._temperature(span), self._chance(span), wind]
            case "temperature":
                facts = [self._temperature(span)]
            case "coat":
                facts = [self._temperature(span), self._feels(span), self._chance(span)]
            case "wind":
                facts = [self._wind(span, "wind")]
            case "humidity":
                facts = [self._humidity(span)]
            case "sun":
                facts = [self._sky(span), None if span.uv is None else self._say("uv", index=round(span.uv))]
            case _:
                facts = self._event("rain" if about == "umbrella" else about, span)
        return list(filter(None, facts))

    def advice(self, about: str, span: Conditions) -> str:
        rain = likelihood("rain", span)
        coldest = span.low if span.feels is None else span.feels
        if about == "umbrella" and rain:
            return self._say(f"umbrella_{rain}")
        if about == "coat" and coldest is not None:
            clothes = _level(CLOTHES, coldest)
            return self._say("raincoat" if rain == "likely" and clothes != "coat" else clothes)
        return self._say("sunscreen") if about == "sun" and (span.uv or 0) >= BURNING_UV else ""

    def _event(self, event: str, span: Conditions) -> list[str | None]:
        level = likelihood(event, span)
        if level == "no":
            snows = event == "rain" and likelihood("snow", span) != "no"
            return [self._say(f"no_{event}"), *(self._event("snow", span) if snows else [])]
        if level is None:
            return []
        has_chance = event in ("rain", "snow") and span.chance
        percent = self._say("percent", percent=round(span.chance or 0)) if has_chance else None
        return [self._say(level, event=self._say(event)), percent]

    def _sky(self, span: Conditions) -> str | None:
        name: str | None = self._locale.data("weather")["skies"].get(str(span.sky))
        return name

    def _temperature(self, span: Conditions) -> str | None:
        if span.low is None or span.high is None:
            return None if span.high is None else self._say("up_to", degrees=self._degrees(span.high))
        low, high = self._in_units(span.low), self._degrees(span.high)
        return high if low == self._in_units(span.high) else self._say("range", low=low, high=high)

    def _feels(self, span: Conditions) -> str | None:
        if span.feels is None or span.low is None or abs(span.feels - span.low) < FEELS_DIFFERENT_BY:
            return None
        return self._say("feels", degrees=self._degrees(span.feels))

    def _chance(self, span: Conditions) -> str | None:
        if span.chance is None or span.chance < POSSIBLE_PERCENT:
            return None
        return self._say(f"chance_of_{_falls(span)}", percent=round(span.chance))

    def _wind(self, span: Conditions, key: str) -> str | None:
        if span.wind is None:
            return None
        speed = f"{round(span.wind / KM_IN_A_MILE)} mph" if self._imperial else f"{round(span.wind)} km/h"
        return self._say(key, kind=self._say(_level(WINDS, span.wind)), speed=speed)

    def _humidity(self, span: Conditions) -> str | None:
        return None if span.humidity is None else self._say("humidity", percent=round(span.humidity))

    def _in_units(self, celsius: float) -> int:
        return round(celsius * 1.8 + 32 if self._imperial else celsius)

    def _degrees(self, celsius: float) -> str:
        return self._say("degrees", number=self._in_units(celsius), unit="°F" if self._imperial else "°C")

    def _say(self, name: str, **values: object) -> str:
        return self._locale.say(f"weather.{name}", **values)


def _level(levels: dict[int, str], value: float) -> str:
    return next((name for least, name in levels.items() if value >= least), levels[min(levels)])
