"""Open-Meteo's forecast, and what it comes to over a day or part of one. All in °C and km/h."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, timezone
from functools import cached_property
from statistics import mean
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

DAYS = 14
FIRST_WET_CODE = 51
DAYTIME = range(7, 22)

Series = list[float | None]


@dataclass(frozen=True)
class Conditions:
    """The service may leave out any value."""

    sky: int | None = None
    """The WMO code that best describes the time as a whole."""
    codes: frozenset[int] = frozenset()
    """Every code that occurs in it."""
    low: float | None = None
    high: float | None = None
    feels: float | None = None
    """The coldest that it feels."""
    chance: float | None = None
    """Of rain or snow, in percent."""
    wind: float | None = None
    humidity: float | None = None
    uv: float | None = None


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Current(_Part):
    weather_code: int | None = None
    temperature_2m: float | None = None
    apparent_temperature: float | None = None
    wind_speed_10m: float | None = None
    relative_humidity_2m: float | None = None


class _Hourly(_Part):
    time: list[datetime] = []
    weather_code: list[int | None] = []
    temperature_2m: Series = []
    apparent_temperature: Series = []
    precipitation_probability: Series = []
    wind_speed_10m: Series = []
    relative_humidity_2m: Series = []
    uv_index: Series = []


class _Daily(_Part):
    time: list[date] = []
    weather_code: list[int | None] = []
    temperature_2m_min: Series = []
    temperature_2m_max: Series = []
    precipitation_probability_max: Series = []
    wind_speed_10m_max: Series = []


class Forecast(_Part):
    timezone: ZoneInfo
    utc_offset_seconds: int
    current: _Current = _Current()
    hourly: _Hourly = _Hourly()
    daily: _Daily = _Daily()

    @staticmethod
    def query(latitude: float, longitude: float) -> dict[str, str | float]:
        parts: dict[str, type[_Part]] = {"current": _Current, "hourly": _Hourly, "daily": _Daily}
        wanted = {key: ",".join(name for name in part.model_fields if name != "time") for key, part in parts.items()}
        return {"latitude": latitude, "longitude": longitude, "timezone": "auto", "forecast_days": DAYS, **wanted}

    def now(self) -> Conditions:
        now = self.current
        return Conditions(
            now.weather_code,
            frozenset(_known([now.weather_code])),
            now.temperature_2m,
            now.temperature_2m,
            now.apparent_temperature,
            wind=now.wind_speed_10m,
            humidity=now.relative_humidity_2m,
        )

    def between(self, start: datetime, end: datetime) -> Conditions:
        return self._over([n for n, hour in enumerate(self._hours) if start - timedelta(hours=1) < hour < end])

    def on(self, day: date, after: datetime) -> Conditions:
        """The whole day's temperatures, with the sky and the rain of the waking hours that are still to come."""
        if day not in self.daily.time:
            return Conditions()
        daily, index = self.daily, [self.daily.time.index(day)]
        since = after - timedelta(hours=1)
        hours = {n: hour for n, hour in enumerate(self._hours) if hour.date() == day and hour > since}
        waking = self._over([n for n, hour in hours.items() if hour.hour in DAYTIME] or list(hours))
        # The day's own code is its worst, so an hour of mist at dawn would make the day foggy.
        codes = waking.codes or frozenset(_at(daily.weather_code, index))
        return replace(
            waking,
            sky=_first(waking.sky, *codes),
            codes=codes,
            low=_first(*_at(daily.temperature_2m_min, index), waking.low),
            high=_first(*_at(daily.temperature_2m_max, index), waking.high),
            chance=_first(waking.chance, *_at(daily.precipitation_probability_max, index)),
            wind=_first(waking.wind, *_at(daily.wind_speed_10m_max, index)),
        )

    @cached_property
    def _hours(self) -> list[datetime]:
        # The whole answer is in today's offset, even past a change of the clocks.
        offset = timezone(timedelta(seconds=self.utc_offset_seconds))
        return [hour.replace(tzinfo=offset).astimezone(self.timezone) for hour in self.hourly.time]

    def _over(self, hours: Sequence[int]) -> Conditions:
        hourly = self.hourly
        codes = _at(hourly.weather_code, hours)
        return Conditions(
            _summary(_typical, codes),
            frozenset(codes),
            _summary(min, _at(hourly.temperature_2m, hours)),
            _summary(max, _at(hourly.temperature_2m, hours)),
            _summary(min, _at(hourly.apparent_temperature, hours)),
            _summary(max, _at(hourly.precipitation_probability, hours)),
            _summary(max, _at(hourly.wind_speed_10m, hours)),
            _summary(mean, _at(hourly.relative_humidity_2m, hours)),
            _summary(max, _at(hourly.uv_index, hours)),
        )


def together(days: Sequence[Conditions]) -> Conditions:
    return Conditions(
        _summary(_commonest, _known(day.sky for day in days)),
        frozenset(code for day in days for code in day.codes),
        _summary(min, _known(day.low for day in days)),
        _summary(max, _known(day.high for day in days)),
        _summary(min, _known(day.feels for day in days)),
        _summary(max, _known(day.chance for day in days)),
        _summary(max, _known(day.wind for day in days)),
        _summary(mean, _known(day.humidity for day in days)),
        _summary(max, _known(day.uv for day in days)),
    )


def _typical(codes: Sequence[int]) -> int:
    """Any rain or snow is worth a mention; otherwise it is the sky of most hours."""
    return max(codes) if max(codes) >= FIRST_WET_CODE else _commonest(codes)


def _commonest(codes: Sequence[int]) -> int:
    return Counter(codes).most_common(1)[0][0]


def _known(values: Iterable[Any]) -> list[Any]:
    return [value for value in values if value is not None]


def _at(series: Sequence[Any], indexes: Sequence[int]) -> list[Any]:
    return _known(series[n] for n in indexes if n < len(series))


def _first(*values: Any) -> Any:
    return next(iter(_known(values)), None)


def _summary(combine: Callable[[list[Any]], Any], values: list[Any]) -> Any:
    return combine(values) if values else None
