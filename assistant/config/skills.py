"""The skills that reach a service or the desktop."""

from assistant.config.section import Section


class WeatherSettings(Section):
    location: str | None = None
    forecast_url: str = "https://api.open-meteo.com/v1/forecast"
    geocoding_url: str = "https://geocoding-api.open-meteo.com/v1/search"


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
