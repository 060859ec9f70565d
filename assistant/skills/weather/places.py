"""From a town's name to its place, through Open-Meteo's geocoding."""

import re
from collections.abc import Iterator
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from assistant.config.skills import WeatherSettings
from assistant.locales import Locale
from assistant.skills.phrases import folded
from assistant.skills.remote import Remote
from assistant.tools import Refusal

RESULTS = 30
LONGEST_REGION_WORDS = 2
LONGEST_ABBREVIATION = 3
KNOWN_BY_COUNTRY_FROM = 200_000
KNOWN_BY_STATE = ("US", "CA", "AU")
_CHINESE = re.compile("[\u4e00-\u9fff]")


class Place(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str = ""
    latitude: float
    longitude: float
    timezone: ZoneInfo | None = None
    feature_code: str = ""
    country_code: str = ""
    country: str = ""
    admin1: str = ""
    admin2: str = ""
    population: int = 0

    def label(self, locale: Locale) -> str:
        """With its region, since that is the only sign that the wrong Springfield was found."""
        by_state = self.country_code in KNOWN_BY_STATE or self.population < KNOWN_BY_COUNTRY_FROM
        regions = (self.admin1, self.country) if by_state else (self.country,)
        region = next((region for region in regions if region and folded(region) != folded(self.name)), None)
        return locale.say("weather.place", name=self.name, region=region) if region else self.name


class _Found(BaseModel):
    results: list[Place] = []  # absent when nothing matches


async def find_town(text: str, settings: WeatherSettings, locale: Locale, near: Place | None = None) -> Place:
    """The place that a person most likely means. Raises Refusal, with the reason in their language."""
    service = Remote(locale, locale.say("weather.service"))
    # The language also decides which names are searched.
    own_language = "en" if locale.language == "zh" else locale.language
    for language in ["zh"] if _CHINESE.search(text) else dict.fromkeys([own_language, "en"]):
        for name, region, searches in _readings(text):
            places = []
            for search in searches:
                query: dict[str, str | float] = {"name": search, "count": RESULTS, "language": language}
                found = await service.get_json(_Found, settings.geocoding_url, query)
                places += [place for place in found.results if "," in search or _lies_in(place, region)]
            if places:
                return max(places, key=lambda place: _likelihood(place, name, near))
    raise Refusal(locale.say("weather.no_such_place", place=text))


def _readings(text: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each way to split the text into a name and a region, with what to search for."""
    name, _, region = (part.strip() for part in text.replace("，", ",").partition(","))
    if _CHINESE.search(name):
        name = re.sub(r"^(中国)?(.{2,3}省)?(?=..)|(?<=..)市$", "", name.replace(" ", ""))
        yield name, region, [f"{name}市", name]  # two characters must match exactly, and cities end in 市
        return
    if not region:
        yield name, "", [name]
    words = name.split()
    counts = range(1, min(LONGEST_REGION_WORDS + 1, len(words)))
    splits = [(name, region)] if region else [(" ".join(words[:-n]), " ".join(words[-n:])) for n in counts]
    for town, area in splits:
        yield town, area, [f"{town}, {area}"]
        yield town, area, [town]  # not every server reads a region, and none reads every spelling of one


def _lies_in(place: Place, region: str) -> bool:
    areas = [folded(area) for area in (place.admin1, place.admin2, place.country, place.country_code)]
    return all(any(_names(folded(part), area) for area in areas) for part in region.split(","))


def _names(said: str, area: str) -> bool:
    if len(said) <= LONGEST_ABBREVIATION:
        return re.match(".*".join(said), area) is not None  # TX, UK, USA
    return said in area


def _likelihood(place: Place, name: str, near: Place | None) -> float:
    """The search matches the start of any name, so Bath also finds the larger Bathinda."""
    wanted, found = folded(name), folded(place.name.removesuffix("市"))
    if found == wanted:
        fit = 1.0
    elif found.startswith(wanted) and wanted != folded(re.split(r"[ -]", place.name)[0]):
        fit = 0.0001
    else:
        fit = 0.2  # its first word, or its name in another language
    is_settled = place.feature_code.startswith(("PPL", "PCL"))
    is_near = near is not None and near.country_code == place.country_code
    return (place.population + 100) * fit * (1 if is_settled else 0.01) * (5 if is_near else 1)
