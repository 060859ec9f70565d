"""Speakable names and rooms from what devices call themselves: kitchen_ceiling is the ceiling light in the kitchen."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from assistant import locales
from assistant.config.devices import LONGEST_NAME
from assistant.home.binding import Found
from assistant.home.model import Room

MOST_WORDS_IN_A_ROOM = 3
CACHED_NAMES = 1024
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A hyphen or a point between digits belongs to a number.
_SEPARATOR = re.compile(r"[_/\\|#+:,()\[\]]|(?<!\d)[-.]|[-.](?!\d)|(?<=[a-z]{2})(?=[A-Z][a-z])")
_CHINESE = re.compile("[\u4e00-\u9fff]")


class Named(NamedTuple):
    name: str
    room: str | None
    aliases: tuple[str, ...]


@lru_cache(maxsize=CACHED_NAMES)
def spaced(name: str) -> str:
    return " ".join(_SEPARATOR.sub(" ", name).split())[:LONGEST_NAME]


@lru_cache(maxsize=CACHED_NAMES)
def key(name: str) -> str:
    """The same for Living room, living_room and livingroom."""
    return "".join(filter(str.isalnum, _folded(name)))


def mentions(name: str, topic: str) -> bool:
    """Whether a name fits one of the patterns in any language's naming.yaml."""
    return bool(_pattern(topic).search(_searchable(name)))


@lru_cache(maxsize=CACHED_NAMES)
def _searchable(name: str) -> str:
    return re.sub(r"\d+", " ", _folded(spaced(name)))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(_UMLAUTS)


def full_name(found: Found) -> str:
    """With the hardware's name, unless it holds that already."""
    name, owner = spaced(found.name), spaced(found.owner)
    if key(name) in map(key, owner.split()):
        return owner
    return name if key(owner) in key(name) else f"{owner} {name}"


def main_parts(distinct: Iterable[Found]) -> set[Found]:
    """The parts that are what their hardware is for: its one control or, failing that, its one alarm or sensor."""
    by_owner = defaultdict(list)
    for found in distinct:
        if found.owner and not found.is_setting:
            by_owner[found.owner].append(found)
    alone = set()
    for owner, parts in by_owner.items():
        main = (
            [part for part in parts if part.wiring.abilities]
            or [part for part in parts if part.kind == "binary_sensor"]
            or parts
        )
        if sorted(part.kind for part in main) == ["fan", "light"]:  # a ceiling fan, which may be named for either
            main = [part for part in main if (part.kind == "fan") == mentions(owner, "fan")]
        if len(main) == 1:
            alone.add(main[0])
    return alone


class Namer:
    def __init__(self, rooms: Iterable[Room], language: str) -> None:
        self._words = locales.Locale(language).data("naming")
        self._rooms = {key(room): room for room in _listed("rooms")}
        self._rooms |= {key(name): room.name for room in rooms for name in (*room.aliases, room.name)}

    def room(self, name: str) -> str:
        """As the user spells it, or else as it was first met."""
        return self._rooms.setdefault(key(name), spaced(name) or name)

    def name(self, found: Found, is_alone: bool) -> Named:
        """`is_alone`: it is what its hardware is for, so the hardware's name means it too."""
        own, owner, whole = spaced(found.name), spaced(found.owner), full_name(found)
        name = self._worded(found, whole if _is_generic(own) else own, is_alone) or found.kind
        named_room, rest = self._split(name)
        room = self.room(found.room) if found.room else named_room or self._split(owner)[0]
        aliases = [name, whole, own, owner if is_alone else ""]
        if named_room and room == named_room:
            name = self._without_room(name, rest, found)
            aliases += [] if _is_generic(rest) else [rest]
        if found.kind == "cover" and found.device_class == "garage" and (_is_generic(own) or not rest):
            aliases.append(self._words["garage_door"])
        # A room's name, or a bare "light", would capture sentences that are about something else.
        distinct = {key(alias): alias for alias in aliases if key(alias) not in _generic_words()}
        others = (alias for each, alias in distinct.items() if each != key(name) and each not in self._rooms)
        return Named(name, room, tuple(others))

    def _worded(self, found: Found, name: str, is_alone: bool) -> str:
        """What follows the hardware's name is put in the user's language, or left out where it adds nothing."""
        owner = spaced(found.owner)
        if not owner or not name.startswith(f"{owner} "):
            return name
        part = name.removeprefix(f"{owner} ").lower()
        is_implied = part == "contact" or part == owner.lower().rpartition(" ")[2]
        if is_alone and is_implied and key(owner) not in self._rooms:
            return owner
        return f"{owner} {self._words['parts'][part]}" if part in self._words["parts"] else name

    def _without_room(self, name: str, rest: str, found: Found) -> str:
        short = name if _is_generic(rest) else rest
        kind = self._words["parts"].get(found.kind, found.kind.replace("_", " "))
        if found.kind == "light" and not mentions(short, "light"):
            return str(self._words["light_name"].format(name=short))
        return short if rest or found.kind == "light" else f"{short} {kind}"

    def _split(self, name: str) -> tuple[str | None, str]:
        """The room with which a name starts or ends, and the rest."""
        words = name.split()
        for count in range(min(len(words), MOST_WORDS_IN_A_ROOM), 0, -1):
            if room := self._rooms.get(key("".join(words[:count]))):
                rest = words[count:]
                if len(rest) > 1 and rest[0].isdigit():  # bedroom 2 lamp
                    return self.room(f"{room} {rest[0]}"), " ".join(rest[1:])
                return room, " ".join(rest)
        for count in range(min(len(words) - 1, MOST_WORDS_IN_A_ROOM), 0, -1):
            if room := self._rooms.get(key("".join(words[-count:]))):
                return room, " ".join(words[:-count])
        return self._split_compound(name)

    def _split_compound(self, name: str) -> tuple[str | None, str]:
        """Chinese and German run a room and a thing together."""
        first = name.partition(" ")[0]
        for length in range(len(first) - 1, 1, -1) if first.isalpha() or _CHINESE.match(first) else ():
            if room := self._rooms.get(key(first[:length])):
                rest = name[length:].removeprefix("的")
                if _CHINESE.match(name):
                    return room, rest
                if things := [thing for thing in (rest, rest[1:]) if key(thing) and key(thing) in _generic_words()]:
                    return room, things[0]
        return None, name


def _is_generic(name: str) -> bool:
    return all(key(word).rstrip("0123456789") in _generic_words() for word in name.split())


@cache
def _generic_words() -> frozenset[str]:
    return frozenset(("", *map(key, _listed("generic"))))


def _listed(topic: str) -> list[str]:
    return [word for language in locales.languages() for word in locales.Locale(language).data("naming")[topic]]


@cache
def _pattern(topic: str) -> re.Pattern[str]:
    return re.compile("|".join(locales.Locale(each).data("naming")["patterns"][topic] for each in locales.languages()))
