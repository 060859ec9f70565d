"""The weather, from Open-Meteo."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from assistant.skills.periods import understood
from assistant.skills.phrases import one_line
from assistant.skills.weather.home import HomePlace
from assistant.skills.weather.places import Place, find_town
from assistant.skills.weather.report import About, Report
from assistant.skills.weather.service import WeatherService
from assistant.tools import Outcome, Plan, Question, Turn, tool

__all__ = ["HomePlace", "Place", "find_town", "get_weather"]

LONGEST_NAME = 100
NOW = "now"

Words = Annotated[str, Field(max_length=LONGEST_NAME)]


@tool(read_only=True)
def get_weather(turn: Turn, location: Words = "", when: Words = "", about: About = "all") -> Plan:
    """Weather. Omit location for home. when: e.g. tonight, Friday, 5 days."""
    location, when = _town(location, turn), when.strip()
    is_now = when.casefold() == NOW
    asked = understood(when, turn.locale) if when and not is_now else None
    if not location and not turn.services.shared(HomePlace).is_set:
        raise Question(turn.say("weather.which_town"), argument="location")

    async def look() -> Outcome:
        service = turn.services.shared(WeatherService)
        place = await service.place(location)
        imperial = turn.settings.units == "imperial"
        if about in ("sunrise", "sunset"):
            report = Report(turn.locale, place, datetime.now(place.timezone or turn.settings.zone), imperial)
            return Outcome(report.sun_time(about, asked))
        forecast = await service.forecast(place)
        report = Report(turn.locale, place, datetime.now(forecast.timezone), imperial)
        return Outcome(report.at_present(forecast, about) if is_now else report.outlook(forecast, about, asked))

    return Plan(effect=look)


def _town(said: str, turn: Turn) -> str:
    """People answer "which town?" with "in Leeds"."""
    name = one_line(said, LONGEST_NAME)
    first, _, rest = name.partition(" ")
    return rest if rest and first.casefold() in turn.locale.data("weather")["before_town"] else name
