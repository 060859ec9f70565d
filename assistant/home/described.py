"""The devices that devices.yaml defines, and the errors in it that only show once they are wired."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from assistant.config.devices import KINDS, DeviceEntry, DevicesFile, Traits
from assistant.config.document import Location
from assistant.config.files import Findings, read_yaml
from assistant.config.topics import is_filter
from assistant.home import entrances, gatherings, setpoints, templates
from assistant.home.binding import Binding, Wiring
from assistant.home.codecs import short_text
from assistant.home.families import home_assistant, presets, short_form
from assistant.home.families.home_assistant.entity import Entity
from assistant.home.model import Device, Kind
from assistant.home.naming import key

IN_EVERYTHING: tuple[Kind, ...] = ("light", "fan", "media_player")
FEATURES: dict[Kind, tuple[str, ...]] = {
    "light": ("brightness", "color", "color_temperature"),
    "fan": ("speed",),
    "cover": ("position",),
    "valve": ("position",),
}
BESIDE_A_TOPIC = (
    "name",
    "device_class",
    "unit_of_measurement",
    "unique_id",
    "expire_after",
    "off_delay",
    "platform",
    "device",
)


@dataclass(frozen=True)
class Described:
    file: DevicesFile
    bindings: tuple[Binding, ...] = ()


class Mistake(ValueError):
    def __init__(self, where: str, text: str) -> None:
        super().__init__(text)
        self.where = where


def read_devices(path: Path) -> Described:
    """Raises UserError, with every error in the file."""
    bindings: dict[str, Binding] = {}

    def check(file: DevicesFile) -> Findings:
        for location, kind, entry in _entries(file):
            yield from _template_faults(location, entry)
            try:
                binding = _bind(kind, entry)
            except ValueError as error:
                yield (*location, getattr(error, "where", "")), str(error)
                continue
            if (rival := bindings.get(binding.device.id)) and rival.device.kind != kind:  # they share a unique_id
                binding = replace(binding, device=replace(binding.device, id=f"{binding.device.id}/{kind}"))
            if (first := bindings.setdefault(binding.device.id, binding)) is not binding:
                yield location, f"this is the same device as {first.device.name}; a second name goes in aliases"
        yield from _repeated(file)
        yield from gatherings.faults(file, [binding.device for binding in bindings.values()])

    return Described(read_yaml(path, DevicesFile, check), tuple(bindings.values()))


def make_device(wiring: Wiring, traits: Traits, is_entrance: bool, **fields: Any) -> Device:
    """From what the user said about it, and the fields that depend on where it was described."""
    guarded = is_entrance and traits.confirm is not False
    by_default = fields["kind"] in IN_EVERYTHING and not is_entrance and not fields.get("is_setting")
    return Device(
        abilities=setpoints.as_one(wiring.abilities),
        ranges=wiring.ranges,
        modes=wiring.modes,
        guarded=guarded,
        confirm=bool(traits.confirm) and not guarded,
        unattended=traits.unattended,
        in_everything=by_default if traits.everything is None else traits.everything,
        **fields,
    )


def _entries(file: DevicesFile) -> Iterator[tuple[Location, Kind | None, DeviceEntry]]:
    for index, entry in enumerate(file.devices):
        yield ("devices", index), entry.type, entry
    for kind in KINDS:
        for index, entry in enumerate(getattr(file, kind)):
            yield (kind, index), kind, entry
    for block, pasted in enumerate(file.mqtt):
        for kind, entries in pasted.items():
            for index, entry in enumerate(entries):
                yield ("mqtt", block, kind, index), kind, entry


def _bind(kind: Kind | None, entry: DeviceEntry) -> Binding:
    keys = entry.home_assistant_keys()
    hardware = entry.device or {}
    name = entry.name or short_text(hardware.get("name"))
    if not name or kind is None:
        raise ValueError("a device needs a type, such as light" if name else "a device needs a name")
    wiring = _wire_by_topic(kind, entry.topic, entry, keys) if entry.topic else _wire_by_keys(kind, entry, keys)
    device_class = entry.class_ or str(keys.get("device_class") or "").lower() or None
    names = [name, *entry.aliases]
    if kind == "cover":
        device_class = device_class or entrances.class_by_name(names, entrances.PLAINLY_OUTER)
    is_named_as_opener = kind in entrances.RELAYS and bool(entrances.class_by_name(names))
    device = make_device(
        wiring,
        entry,
        is_named_as_opener or entrances.is_entrance(kind, device_class),
        id=_id(kind, entry, keys, wiring),
        name=name,
        kind=kind,
        room=entry.room or short_text(hardware.get("suggested_area")) or None,
        aliases=entry.aliases,
        device_class=device_class,
        unit=entry.unit or Entity(keys).unit,
        is_setting=Entity(keys).is_setting,
    )
    return Binding(device, wiring)


def _wire_by_topic(kind: Kind, topic: str, entry: DeviceEntry, keys: dict[str, Any]) -> Wiring:
    if stray := next((name for name in keys if name not in BESIDE_A_TOPIC and "availab" not in name), None):
        raise Mistake(stray, "has no effect beside topic; use either topic, or state_topic and command_topic")
    possible = [each for each in FEATURES.get(kind, ()) if not entry.preset or each in presets.FEATURES[entry.preset]]
    if not set(entry.features) <= set(possible):
        raise Mistake("features", f"this {kind} can have {', '.join(possible) or 'no features'}")
    if entry.preset and kind not in presets.KINDS[entry.preset]:
        raise Mistake("type", f"with {entry.preset}, should be one of {', '.join(presets.KINDS[entry.preset])}")
    if entry.channel is not None and not entry.preset:
        raise Mistake("channel", "needs a preset")
    if topic.endswith("/set") and not entry.preset:
        raise Mistake("topic", "give the topic on which it reports; /set is added for commands")
    if entry.preset:
        wiring = presets.wire(entry.preset, kind, topic, entry)
    else:
        wiring = short_form.wire(kind, topic, entry.features, entry.field)
    if not all(is_filter(source.topic) for source in wiring.sources):
        raise Mistake("topic", "is too long")
    return Entity(keys).with_availability(wiring)


def _wire_by_keys(kind: Kind, entry: DeviceEntry, keys: dict[str, Any]) -> Wiring:
    if entry.preset or not any(name.endswith("_topic") for name in keys):
        raise ValueError("a device needs a topic, or Home Assistant's command_topic or state_topic")
    if stray := next((name for name in ("features", "field", "channel") if name in entry.model_fields_set), None):
        raise Mistake(stray, "needs topic; with Home Assistant's keys, those keys say what it can do")
    return home_assistant.wire(kind, keys)


def _id(kind: Kind, entry: DeviceEntry, keys: dict[str, Any], wiring: Wiring) -> str:
    """From how it is reached, so that reminders and rules outlive a new name or room."""
    if unique_id := keys.get("unique_id"):
        return str(unique_id)
    if entry.topic:
        details = (entry.preset, entry.channel, entry.field if entry.field != "value" else None)
        return ":".join(str(part) for part in (kind, entry.topic, *details) if part is not None)
    reached_by = wiring.signature or [keys.get(name) for name in ("state_topic", "value_template", "payload_on")]
    return f"{kind}:{hashlib.sha256(json.dumps(reached_by).encode()).hexdigest()[:12]}"


def _template_faults(location: Location, entry: DeviceEntry) -> Findings:
    sources: dict[Location, Any] = {
        (name,): getattr(entry, name) for name in entry.model_fields_set if name.endswith("_template")
    }
    sources |= {
        ("availability", index, "value_template"): each.value_template for index, each in enumerate(entry.availability)
    }
    for place, source in sources.items():
        if source and (fault := templates.fault_in(source)):
            yield (*location, *place), fault


def _repeated(file: DevicesFile) -> Findings:
    listed = {
        "rooms": [key(room.name) for room in file.rooms],
        "groups": [key(group.name) for group in file.groups],
        "scenes": [key(scene.name) for scene in file.scenes],
        "discovered": [entry.id for entry in file.discovered],
    }
    for section, names in listed.items():
        first: dict[str, int] = {}
        for index, name in enumerate(names):
            if first.setdefault(name, index) != index:
                yield (section, index), "this one is listed above already"
