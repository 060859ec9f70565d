"""Requests to Open-Meteo, as few as will do."""

from assistant.skills.phrases import folded
from assistant.skills.remote import Memo, Remote
from assistant.skills.weather.forecast import Forecast
from assistant.skills.weather.home import HomePlace
from assistant.skills.weather.places import Place, find_town
from assistant.tools import Services

FORECAST_SECONDS = 600
PLACE_SECONDS = 86_400


class WeatherService:
    def __init__(self, services: Services) -> None:
        self._settings = services.settings.weather
        self._locale = services.locale
        self._home = services.shared(HomePlace)
        self._places: Memo[Place] = Memo(PLACE_SECONDS)
        self._forecasts: Memo[Forecast] = Memo(FORECAST_SECONDS)

    async def place(self, location: str) -> Place:
        """The home, unless another place is named."""
        home_town = (self._settings.location or "").split(",")[0]
        if not location or (home_town and folded(location) == folded(home_town)):
            return await self._home.find()
        near = self._home.known
        return await self._places.get(location, lambda: find_town(location, self._settings, self._locale, near))

    async def forecast(self, place: Place) -> Forecast:
        remote = Remote(self._locale, self._locale.say("weather.service"))
        query = Forecast.query(place.latitude, place.longitude)
        return await self._forecasts.get(place, lambda: remote.get_json(Forecast, self._settings.forecast_url, query))
