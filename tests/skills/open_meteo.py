"""Open-Meteo's two endpoints on loopback, with made-up weather and the real service's quirks.

with OpenMeteo() as meteo:
    await house.start(weather=meteo.settings(location="Beijing"))
"""

from datetime import datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

from tests.skills.web import Answer, Web

FIELDS = ("latitude", "longitude", "timezone", "country_code", "country", "admin1", "population", "feature_code")
US = ("US", "United States")
# Names by language, then FIELDS. The order is no guide to which is meant.
TOWNS = [
    ({"zh": "北京"}, 30.7, 108.7, "Asia/Shanghai", "CN", "中国", "重庆", None, "PPL"),
    ({"en": "Beijing", "zh": "北京市"}, 39.9, 116.4, "Asia/Shanghai", "CN", "China", None, 18_000_000, "PPL"),
    ({"en": "Berlin", "zh": "柏林"}, 52.5, 13.4, "Europe/Berlin", "DE", "Germany", "Berlin", 3_400_000, "PPLC"),
    ({"en": "Leeds Airport"}, 53.9, -1.7, "Europe/London", "GB", "United Kingdom", "England", None, "AIRP"),
    ({"en": "Leeds"}, 53.8, -1.5, "Europe/London", "GB", "United Kingdom", "England", 190_000, "PPL"),
    ({"en": "Bathinda"}, 30.2, 74.9, "Asia/Kolkata", "IN", "India", "Punjab", 285_000, "PPL"),
    ({"en": "Bath"}, 51.4, -2.4, "Europe/London", "GB", "United Kingdom", "England", 94_000, "PPL"),
    ({"en": "Portland"}, 45.5, -122.7, "America/Los_Angeles", *US, "Oregon", 650_000, "PPL"),
    ({"en": "Portland"}, 43.7, -70.3, "America/New_York", *US, "Maine", 68_000, "PPL"),
    ({"en": "San Francisco"}, 37.8, -122.4, "America/Los_Angeles", *US, "California", 860_000, "PPL"),
    ({"en": "Auckland"}, -36.8, 174.8, "Pacific/Auckland", "NZ", "New Zealand", "Auckland", 1_500_000, "PPL"),
    ({"en": "Tromsø"}, 69.6, 19.0, "Europe/Oslo", "NO", "Norway", None, 39_000, "PPL"),
]  # fmt: skip
COUNTRIES = {("zh", "China"): "中国", ("zh", "Germany"): "德国", ("de", "Germany"): "Deutschland"}
DAILY = {
    "weather_code": ("weather_code", max),
    "temperature_2m_min": ("temperature_2m", min),
    "temperature_2m_max": ("temperature_2m", max),
    "precipitation_probability_max": ("precipitation_probability", max),
    "wind_speed_10m_max": ("wind_speed_10m", max),
}


def fair(moment):
    """Clear and calm: 10 degrees, and 20 from noon to six."""
    degrees = 20.0 if 12 <= moment.hour < 18 else 10.0
    return {
        "weather_code": 0,
        "temperature_2m": degrees,
        "apparent_temperature": degrees,
        "precipitation_probability": 0,
        "wind_speed_10m": 8.0,
        "relative_humidity_2m": 55,
        "uv_index": 1.0,
    }


class OpenMeteo(Web):
    def __init__(self):
        super().__init__()
        self.weather = lambda moment: {}  # how a local hour differs from fair weather
        self.pages = {"/v1/forecast": self._forecast, "/v1/search": self._search}

    def settings(self, **more):
        return {"forecast_url": self.url("/v1/forecast"), "geocoding_url": self.url("/v1/search"), **more}

    def _search(self, query):
        """Like the published server, it reads no region after a comma."""
        wanted, language, results = query["name"].casefold(), query.get("language", "en"), []
        for names, *values in TOWNS:
            name = names.get(language) or names.get("en", "")
            if name.casefold() == wanted or (len(wanted) > 2 and name.casefold().startswith(wanted)):
                town = {key: value for key, value in zip(FIELDS, values, strict=True) if value is not None}
                country = COUNTRIES.get((language, town["country"]), town["country"])
                results.append(town | {"id": len(results), "name": name, "country": country})
        return {"generationtime_ms": 0.2} | ({"results": results[: int(query.get("count", 10))]} if results else {})

    def _forecast(self, query):
        if int(query.get("forecast_days", 7)) > 16:
            return Answer({"error": True, "reason": "Forecast days is invalid."}, 400)
        nearest = min(
            TOWNS, key=lambda town: abs(town[1] - float(query["latitude"])) + abs(town[2] - float(query["longitude"]))
        )
        zone = ZoneInfo(nearest[3] if query.get("timezone") == "auto" else query.get("timezone", "GMT"))
        now = datetime.now(zone)
        midnight = datetime.combine(now.date(), time(), timezone(now.utcoffset()))  # one offset for the whole answer
        hours = [midnight + timedelta(hours=n) for n in range(24 * int(query.get("forecast_days", 7)))]
        values = [self._at(hour.astimezone(zone)) for hour in hours]
        days = [values[n : n + 24] for n in range(0, len(values), 24)]
        return {
            "timezone": zone.key,
            "utc_offset_seconds": int(now.utcoffset().total_seconds()),
            "current": {"time": f"{now:%Y-%m-%dT%H:%M}", "interval": 900}
            | {name: self._at(now)[name] for name in query["current"].split(",")},
            "hourly": {"time": [f"{hour:%Y-%m-%dT%H:%M}" for hour in hours]}
            | {name: [each[name] for each in values] for name in query["hourly"].split(",")},
            "daily": {"time": [f"{hour:%Y-%m-%d}" for hour in hours[::24]]}
            | {name: [_of_day(day, *DAILY[name]) for day in days] for name in query["daily"].split(",")},
        }

    def _at(self, moment):
        return fair(moment) | self.weather(moment)


def _of_day(hours, name, combine):
    return combine((hour[name] for hour in hours if hour[name] is not None), default=None)
