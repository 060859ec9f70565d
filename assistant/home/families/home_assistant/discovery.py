"""Announcements under homeassistant/, by entity and by device."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from assistant.config.home_assistant import ABBREVIATIONS, DEVICE_ABBREVIATIONS
from assistant.home.binding import Found
from assistant.home.codecs import short_text
from assistant.home.families import home_assistant
from assistant.home.families.home_assistant.entity import Entity

SOURCE = "Home Assistant discovery"
MOST_COMPONENTS = 500
INHERITED = re.compile("~|device|availability.*|payload_(not_)?available|state_topic|command_topic")
SETTING_CLASSES = ("restart", "update", "identify", "number", "select")

Config = dict[str, Any]


def entities_in(path: str, announcement: Config) -> Iterator[tuple[str, str, Config]]:
    """Each entity's own path, component and keys. `path` is what stands between the prefix and /config."""
    component, config = path.split("/")[0], _expanded(announcement, ABBREVIATIONS)
    if component != "device":
        yield path, component, config
        return
    shared = {key: value for key, value in config.items() if INHERITED.fullmatch(key)}
    components = config.get("components")
    for name, given in list(components.items())[:MOST_COMPONENTS] if isinstance(components, dict) else ():
        own = _expanded(given, ABBREVIATIONS)
        if len(own) > 1:  # one with only a platform has been removed
            yield f"{path}/{short_text(name)}", short_text(own.get("platform")), shared | own


def describe(path: str, component: str, config: Config) -> list[Found]:
    """Nothing for a component that cannot be spoken to. Raises ValueError for a broken one."""
    if component not in home_assistant.COMPONENTS or "migrate_discovery" in config or "migr_discvry" in config:
        return []
    config = _with_full_topics(config, config.get("~"))
    config["availability"] = [
        _with_full_topics(_expanded(entry, ABBREVIATIONS), config.get("~"))
        for entry in Entity(config).items("availability")
    ]
    entity, device = Entity(config), Entity(_expanded(config.get("device"), DEVICE_ABBREVIATIONS))
    declared_class = short_text(config.get("device_class")).lower() or None
    device_class = component if component in ("number", "select") else declared_class
    owner, hardware = short_text(device.config.get("name")), _hardware(device)
    default_name = (device_class or "").replace("_", " ") if "name" not in config else ""
    found = Found(
        id=_id(path, short_text(config.get("unique_id")), hardware),
        name=short_text(config.get("name")) or default_name or owner or path.rpartition("/")[2],
        kind=home_assistant.COMPONENTS[component][0],
        wiring=home_assistant.wire(component, config),
        source=SOURCE,
        device_class=device_class,
        unit=short_text(entity.unit) or None,
        room=short_text(device.config.get("suggested_area")) or None,
        is_setting=entity.is_setting or not entity.flag("enabled_by_default", True) or device_class in SETTING_CLASSES,
        owner=owner,
        hardware=hardware,
        component=component,
    )
    return [found]


def _expanded(given: Any, abbreviations: Mapping[str, str]) -> Config:
    return {abbreviations.get(key, key): value for key, value in given.items()} if isinstance(given, dict) else {}


def _with_full_topics(config: Config, base: Any) -> Config:
    def full(topic: Any) -> Any:
        if not (isinstance(topic, str) and isinstance(base, str)):
            return topic
        if topic.startswith("~"):
            return base + topic[1:]
        return topic[:-1] + base if topic.endswith("~") else topic

    return {key: full(value) if key.endswith("topic") else value for key, value in config.items()}


def _hardware(device: Entity) -> frozenset[str]:
    addresses = [pair[1] for pair in device.items("connections") if isinstance(pair, list) and len(pair) == 2]
    identifiers = (short_text(each).lower().replace(":", "") for each in [*device.items("identifiers"), *addresses])
    return frozenset(filter(None, identifiers))


def _id(path: str, unique_id: str, hardware: frozenset[str]) -> str:
    # ESPHome's default is the same on every board.
    if unique_id.startswith("ESP"):
        return f"{min(hardware)}/{unique_id}" if hardware else path
    return unique_id or path
