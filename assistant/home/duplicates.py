"""A device that is described twice is one device."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from assistant.home.binding import Binding, Found, Wiring
from assistant.home.families import zigbee2mqtt
from assistant.home.families.home_assistant.discovery import SOURCE as SECOND_HAND
from assistant.home.model import Kind

_ZIGBEE_GROUP = re.compile(r"zigbee2mqtt_\d+_\d+")


def with_distinct_ids(announced: Iterable[Found], defined: Sequence[Binding]) -> list[Found]:
    """Of entities of several types that share an id, one keeps it, whichever was announced first."""
    announced = list(announced)
    keepers: dict[str, str] = {binding.device.id: binding.device.kind for binding in defined}
    for found in sorted((each for each in announced if each.component), key=_claim_to_an_id):
        keepers.setdefault(found.id, found.component)
    return [
        replace(found, id=f"{found.id}/{found.component}")
        if found.component and keepers[found.id] != found.component
        else found
        for found in announced
    ]


def _claim_to_an_id(found: Found) -> tuple[bool, bool, str]:
    """A guard stays with an id, so what may be guarded comes first; then whatever takes commands."""
    return found.kind not in ("lock", "cover"), not found.wiring.abilities, found.component


def without_duplicates(announced: Sequence[Found], defined: Sequence[Binding]) -> Iterator[Found]:
    """devices.yaml comes first, then a maker's own scheme, then Home Assistant's."""
    ids = {binding.device.id for binding in defined}
    marks = {mark for each in defined for mark in _marks(each.device.kind, each.wiring, each.device.device_class)}
    commanded = {topic for each in defined for topic, _ in each.wiring.signature}
    guarded = {topic for each in defined if each.device.guarded for topic in each.wiring.command_topics}
    for found in _first_hand_first(announced):
        own_marks = _marks(found.kind, found.wiring, found.device_class)
        topics = found.wiring.command_topics
        is_whole_device = found.source == zigbee2mqtt.SOURCE and "/" not in found.id
        if found.id in ids or own_marks & marks or (is_whole_device and topics & commanded):
            continue
        # Zigbee2MQTT also takes a bare value one level below its command topic.
        if guarded & (topics | {topic.rpartition("/")[0] for topic in topics}):
            continue
        ids.add(found.id)
        marks |= own_marks if found.wiring.signature else set()
        yield found


def _first_hand_first(announced: Sequence[Found]) -> Iterator[Found]:
    first_hand = [found for found in announced if found.source != SECOND_HAND]
    yield from first_hand
    hardware = {identifier for found in first_hand for identifier in found.hardware}
    has_zigbee_list = any(found.source == zigbee2mqtt.SOURCE for found in first_hand)
    for found in announced:
        is_listed_group = has_zigbee_list and any(map(_ZIGBEE_GROUP.fullmatch, found.hardware))
        if found.source == SECOND_HAND and not found.hardware & hardware and not is_listed_group:
            yield found


def _marks(kind: Kind, wiring: Wiring, device_class: str | None) -> set[object]:
    """What two descriptions of one device have in common."""
    if wiring.signature:
        # To Tasmota, Power is Power1.
        return {tuple((re.sub("/power$", "/power1", topic), payload) for topic, payload in wiring.signature)}
    return {(kind, feed.topic, device_class) for feed in wiring.feeds}
