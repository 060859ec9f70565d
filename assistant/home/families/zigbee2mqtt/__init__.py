"""The devices that Zigbee2MQTT lists."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from assistant.config.topics import is_topic
from assistant.home import codecs
from assistant.home.binding import Found, Payload, Presence, Publish
from assistant.home.codecs import dig, short_text
from assistant.home.families.json_fields import json_wiring
from assistant.home.families.zigbee2mqtt.exposes import Expose, Part, objects, parts_of

SOURCE = "Zigbee2MQTT"


def describe(base: str, device: Expose, inverted: frozenset[str]) -> list[Found]:
    """Raises ValueError if the entry is junk."""
    definition, name = device.get("definition"), device.get("friendly_name")
    address = short_text(device.get("ieee_address"))
    if not isinstance(definition, dict) or device.get("disabled") or device.get("type") == "Coordinator":
        return []
    if not (address and isinstance(name, str) and name and is_topic(f"{base}/{name}/availability")):
        raise ValueError("a device has no address, or a name that cannot be a topic")
    parts = list(parts_of(definition, address in inverted))
    topic, owner = f"{base}/{name}", short_text(name)
    presence = (
        Presence(f"{base}/bridge/state", _read_availability),
        Presence(f"{topic}/availability", _read_availability),
    )
    return [
        Found(
            id=f"{address}/{part.key}" if suffix else address,
            name=f"{owner} {suffix}".strip(),
            kind=part.kind,
            wiring=json_wiring(
                part.fields,
                topic,
                f"{topic}/set",
                presence=presence,
                queries=tuple(Publish(f"{topic}/get", json.dumps({key: ""})) for key in part.gettable),
                always_answers=True,
                **part.traits,
            ),
            source=SOURCE,
            device_class=part.device_class,
            unit=part.unit,
            is_setting=part.is_setting,
            owner=owner,
            hardware=frozenset({f"zigbee2mqtt_{address}".lower()}),
        )
        for part, suffix in zip(parts, _suffixes(parts), strict=True)
    ]


def listed(payload: Payload | None) -> list[Expose]:
    if payload and not isinstance(payload.json, list):
        raise ValueError("it is not a JSON list")
    return objects(payload.json) if payload else []


def inverted_covers(info: Any) -> frozenset[str]:
    """The addresses of the covers for which 0 is open."""
    devices = dig(info, "config", "devices")
    options = devices.items() if isinstance(devices, dict) else ()
    return frozenset(address for address, each in options if dig(each, "invert_cover") is True)


def _suffixes(parts: list[Part]) -> Iterator[str]:
    """What tells each part's name from the others'. A device's only main part goes by the device's name."""
    kinds = Counter(part.kind for part in parts if part.is_main)
    for part in parts:
        if not part.is_main:
            yield f"{part.label} {part.endpoint}".strip()
        elif kinds.total() == 1:
            yield ""
        else:
            yield part.kind if kinds[part.kind] == 1 else part.endpoint or part.key


def _read_availability(payload: Payload) -> bool | None:
    online: bool | None = codecs.ONLINE.decode(
        payload.json.get("state") if isinstance(payload.json, dict) else payload.text
    )
    return online
