"""The words that a recogniser should listen for."""

from functools import cache, lru_cache

from assistant.home import Layout
from assistant.locales import Locale
from assistant.locales.numbers import number_words
from assistant.skills.devices.vocabulary import phrases
from assistant.understanding import schedule
from assistant.understanding.parse import Expected


@lru_cache(maxsize=4)
def expected_in(layout: Layout, language: str, room: str | None) -> Expected:
    """First what is commanded from where the microphone stands; last what is only read, or only a setting."""
    devices = sorted(
        layout.devices.values(), key=lambda device: (device.is_setting, not device.abilities, device.room != room)
    )
    commanded = [device for device in devices if device.abilities and not device.is_setting]
    names = [
        *(device.name for device in commanded if device.room == room),
        *(room.name for room in layout.rooms),
        *(device.name for device in commanded),
        *(each.name for each in layout.scenes),
        *(each.name for each in layout.groups),
        *(room.floor for room in layout.rooms if room.floor),
        *(
            alias
            for named in (commanded, layout.rooms, layout.scenes, layout.groups)
            for each in named
            for alias in each.aliases
        ),
        *(device.name for device in devices),
    ]
    cues = tuple(Locale(language).data("sound")["cues"])
    return Expected(tuple(dict.fromkeys(names)), _common_words(language), cues)


@cache
def _common_words(language: str) -> frozenset[str]:
    locale = Locale(language)
    talk = locale.data("talk")
    lists = [*locale.data("vocabulary")["meanings"].values(), *talk["the_nth"]]
    lists += [talk[name] for name in ("yes", "no", "never_mind", "both", "all_of_them")]
    words = {word for listed in lists for phrase in phrases(listed) for word in phrase.replace("/", " ").split()}
    return frozenset(
        {word for word in words if word.isalpha()}
        | number_words(locale)
        | schedule.words(locale)
        | set(phrases(talk["as_written"]))
    )
