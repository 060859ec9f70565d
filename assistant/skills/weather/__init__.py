"""The weather, from Open-Meteo."""

from assistant.skills.remote import Remote
from assistant.skills.weather.forecast import Forecast
from assistant.skills.weather.home import HomePlace
from assistant.skills.weather.places import Place, find_town
from assistant.tools import Outcome, Plan, Question, Turn, tool

__all__ = ["HomePlace", "Place", "find_town", "get_weather"]


@tool(read_only=True)
def get_weather(turn: Turn, location: str = "") -> Plan:
    """The weather. Omit location for home."""
    home, settings = turn.services.shared(HomePlace), turn.settings.weather
    if not location and not home.is_set:
        raise Question(turn.say("weather.which_town"), argument="location")

    async def look() -> Outcome:
        place = await (find_town(location, settings, turn.locale) if location else home.find())
        service = Remote(turn.locale, turn.say("weather.service"))
        forecast = await service.get_json(
            Forecast, settings.forecast_url, Forecast.query(place.latitude, place.longitude)
        )
        return Outcome(f"{place.label(turn.locale)}: {forecast.now().high} °C")

    return Plan(effect=look)
