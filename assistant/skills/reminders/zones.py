"""The time zone of a place, with no network: from the Unicode CLDR's names, which Babel carries."""

from collections.abc import Iterator
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from assistant.locales import Locale
from assistant.skills.phrases import folded


def zone_of(place: str, locale: Locale) -> ZoneInfo | None:
    """Of a city, country, state or zone. In "Orlando, Florida" and "Paris, Texas" the region decides."""
    known = _places(locale.language)
    words = place.replace(",", " ").split()
    for first in range(len(words)):
        if key := known.get(folded("".join(words[first:]))):
            town = known.get(folded("".join(words[:first])))
            return ZoneInfo(town if town and _country(town) == _country(key) else key)
    return None


def _country(zone: str) -> str | None:
    from babel.core import get_global

    return get_global("zone_territories").get(zone)


@cache
def _places(language: str) -> dict[str, str]:
    zones = available_timezones()
    return {folded(name): zone for name, zone in _names(language, zones) if zone in zones}


def _names(language: str, zones: set[str]) -> Iterator[tuple[str, str]]:
    """Later ones overrule earlier ones."""
    import babel
    from babel.core import get_global

    for zone in sorted(zones):
        yield zone, zone
        if zone.count("/") and not zone.startswith(("Etc/", "US/", "Canada/", "Brazil/", "Mexico/", "Chile/")):
            yield zone.rpartition("/")[2], zone
    for code in dict.fromkeys(["en", language]):
        names = babel.Locale(code)
        yield from ((entry["city"], zone) for zone, entry in names.time_zones.items() if "city" in entry)
        for country, its_zones in get_global("territory_zones").items():
            if len(its_zones) == 1 and country in names.territories:
                yield names.territories[country], its_zones[0]
        for zone, listed in Locale(code).data("schedule")["places"].items():
            yield from ((name, zone) for name in listed.split(","))
