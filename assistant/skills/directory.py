"""The home's devices as a model needs to know them: by name, room and kind."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from assistant.home import Device
from assistant.home.model import Layout
from assistant.tools import Plan, Turn, tool

MOST_FOUND = 40
STEM = 5
IDEOGRAPHS = "\u3400-\u9fff"


@tool(read_only=True)
def find_devices(turn: Turn, words: str) -> Plan:
    """Look up devices' exact names by words from a name, room, floor or kind."""
    found = likely_devices(words, turn.home.layout)
    if not found:
        return Plan.answer(turn.say("tools.no_devices"))
    more = [turn.say("tools.more_devices", count=len(found) - MOST_FOUND)] if len(found) > MOST_FOUND else []
    return Plan.answer("\n".join([listing(found[:MOST_FOUND], turn.home.layout), *more]))


def listed_devices(layout: Layout) -> list[Device]:
    return [device for device in layout.devices.values() if not device.is_setting]


def listing(devices: Iterable[Device], layout: Layout) -> str:
    """A line for each room: `Kitchen (Downstairs): Ceiling/big light (light), Garden door (cover)`."""
    floors = {room.name: room.floor for room in layout.rooms}
    by_room: dict[str | None, list[str]] = {}
    for device in devices:
        names = "/".join((device.name, *device.aliases))
        kinds = [kind for kind in (device.device_class, device.kind) if kind and kind not in names.lower()]
        by_room.setdefault(device.room, []).append(_with_note(names, " ".join(kinds)))
    lines = [
        f"{_with_note(room, floors.get(room)) if room else 'No room'}: {', '.join(names)}"
        for room, names in by_room.items()
    ]
    if lines and layout.groups:
        lines.append(f"Groups: {', '.join(group.name for group in layout.groups)}")
    if lines and layout.scenes:
        lines.append(f"Scenes: {', '.join(scene.name for scene in layout.scenes)}")
    return "\n".join(" ".join(line.split()) for line in lines)


def likely_devices(text: str, layout: Layout, room: str | None = None) -> list[Device]:
    """Those that share words with the text or stand in the room, the likeliest first."""
    asked = terms(text)
    hits = {device: asked & known for device, known in _terms_by_device(layout).items()}
    sharing = Counter(term for found in hits.values() for term in found)
    scores = {device: sum(1 / sharing[term] for term in found) for device, found in hits.items()}
    here = {device for device in hits if room and (device.room or "").casefold() == room.casefold()}
    for device in here:
        scores[device] += 0.5 / len(here)
    return sorted((device for device in scores if scores[device]), key=lambda device: -scores[device])


def terms(text: str) -> set[str]:
    """Rough stems of the words. Chinese has no spaces, so there each pair of characters is a term."""
    words = re.findall(rf"\d+|[^\W\d_{IDEOGRAPHS}]+", text.casefold())
    pairs = re.findall(rf"(?=([{IDEOGRAPHS}]{{2}}))", text)
    return {word if word.isdigit() else word.removesuffix("s")[:STEM] for word in words} - {""} | set(pairs)


@lru_cache(maxsize=1)
def _terms_by_device(layout: Layout) -> dict[Device, set[str]]:
    places = {room.name: [room.name, room.floor, *room.aliases] for room in layout.rooms}
    found = {}
    for device in layout.devices.values():
        words = [device.name, *device.aliases]
        if not device.is_setting:
            words += filter(None, [device.kind, device.device_class, *places.get(device.room or "", ())])
        found[device] = terms(" ".join(words))
    return found


def _with_note(text: str, note: str | None) -> str:
    return f"{text} ({note})" if note else text
