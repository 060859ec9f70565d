"""The skills that reach a service or the desktop."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from assistant.config.section import Section


def _web_address(url: str) -> str:
    if not url.startswith(("https://", "http://")):
        raise ValueError("should be an address that starts with https://")
    return url


Url = Annotated[str, AfterValidator(_web_address)]


class WeatherSettings(Section):
    location: str | None = None
    """The home's town, such as "Cambridge, UK"."""
    latitude: float | None = Field(None, ge=-90, le=90)
    """With longitude, the home's exact place. The town is then never looked up."""
    longitude: float | None = Field(None, ge=-180, le=180)
    forecast_url: Url = "https://api.open-meteo.com/v1/forecast"
    geocoding_url: Url = "https://geocoding-api.open-meteo.com/v1/search"
    api_key_env: str | None = None
    """The secret that holds the key of a paid Open-Meteo plan."""

    @model_validator(mode="after")
    def _both_coordinates(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both latitude and longitude, or neither")
        return self


class EmailSettings(Section):
    pass


class CalendarSettings(Section):
    pass


class NewsSettings(Section):
    pass


class PriceSettings(Section):
    pass


class DesktopSettings(Section):
    pass
