"""The devices and groups that have announced themselves, in any family's way."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TypeVar

from paho.mqtt.client import topic_matches_sub

from assistant.broker import Broker
from assistant.config.mqtt import MqttSettings
from assistant.home.announcements import LARGEST_DEVICE_LIST, Announcements
from assistant.home.binding import Found, Payload
from assistant.home.families import tasmota_discovery, zigbee2mqtt
from assistant.home.families.home_assistant import discovery as home_assistant
from assistant.home.families.zigbee2mqtt.groups import EndpointNames, ZigbeeGroup, endpoint_names, groups_in

MOST_FOUND = 20_000

Kept = TypeVar("Kept")


class Discovery:
    def __init__(self, broker: Broker, settings: MqttSettings, on_change: Callable[[], None]) -> None:
        self._settings = settings
        self._on_change = on_change
        self._announcements = Announcements(broker)
        self._count = 0
        # By topic, and only for as long as its announcement stands.
        self._found: dict[str, list[Found]] = {}
        self._groups: dict[str, list[ZigbeeGroup]] = {}
        self._endpoint_names: dict[str, EndpointNames] = {}
        self._inverted: dict[str, frozenset[str]] = {}
        self._tasmota: dict[str, str] = {}
        zigbee = settings.zigbee2mqtt_topic
        self._bridge = f"{zigbee if '/' in zigbee else '+'}/bridge"
        self._listen()
        # Devices that do not retain their announcements repeat them on hearing this.
        broker.on_ready(partial(broker.publish, f"{settings.discovery_prefix}/status", "online"))

    def found(self) -> Iterator[Found]:
        """The latest announcement comes first."""
        return chain.from_iterable(reversed(self._found.values()))

    def groups(self) -> Iterator[tuple[ZigbeeGroup, EndpointNames]]:
        for topic, groups in self._groups.items():
            names = self._endpoint_names.get(_sibling(topic, "devices"), {})
            yield from ((group, names) for group in groups)

    def _listen(self) -> None:
        listen, prefix = self._announcements.listen, self._settings.discovery_prefix
        listen(f"{self._bridge}/info", self._zigbee_info, LARGEST_DEVICE_LIST)
        listen(f"{self._bridge}/devices", self._zigbee_devices, LARGEST_DEVICE_LIST)
        listen(f"{self._bridge}/groups", self._zigbee_groups)
        listen(f"{prefix}/+/+/config", self._home_assistant)
        listen(f"{prefix}/+/+/+/config", self._home_assistant)
        listen("tasmota/discovery/+/config", self._tasmota_part)
        listen("tasmota/discovery/+/sensors", self._tasmota_part)

    def _replace(self, topic: str, descriptions: Iterable[Callable[[], list[Found]]]) -> None:
        """One broken device does not take the others on its topic with it."""
        found: list[Found] = []
        room = MOST_FOUND - self._count + len(self._found.get(topic, ()))
        for describe in descriptions:
            try:
                found += [each for each in describe() if not self._touches_our_topics(each)]
            except ValueError as error:
                self._announcements.complaints.once(topic, str(error))
            if len(found) > room:
                raise ValueError(f"that would make more than {MOST_FOUND:,} devices")
        earlier = self._found.pop(topic, [])
        self._count += len(found) - len(earlier)
        if found:
            self._found[topic] = found
        if found or earlier:
            self._on_change()

    def _touches_our_topics(self, found: Found) -> bool:
        """A second subscription that covers the text interface could make the broker deliver each request twice."""
        ours = [f"{self._settings.prefix}/{name}" for name in ("ask", "say")]
        topics = [source.topic for source in found.wiring.sources]
        wildcards = [topic for topic in topics if "+" in topic or "#" in topic]
        commands_us = any(message.topic in ours for message in found.wiring.signature)
        return commands_us or any(topic_matches_sub(wildcard, topic) for wildcard in wildcards for topic in ours)

    def _home_assistant(self, topic: str, payload: Payload | None) -> None:
        path = topic.removeprefix(f"{self._settings.discovery_prefix}/").removesuffix("/config")
        entities = home_assistant.entities_in(path, payload.fields) if payload else ()
        self._replace(topic, (partial(home_assistant.describe, *entity) for entity in entities))

    def _tasmota_part(self, topic: str, payload: Payload | None) -> None:
        """A board's two parts are kept as text, which is far smaller than what it is parsed to."""
        _keep(self._tasmota, topic, payload.text if payload and payload.fields else "")
        config, sensors = (json.loads(self._tasmota.get(_sibling(topic, part), "{}")) for part in ("config", "sensors"))
        descriptions = [partial(tasmota_discovery.describe, config, sensors)] if config else []
        self._replace(_sibling(topic, "config"), descriptions)

    def _zigbee_devices(self, topic: str, payload: Payload | None) -> None:
        base = topic.removesuffix("/bridge/devices")
        devices, inverted = zigbee2mqtt.listed(payload), self._inverted.get(_sibling(topic, "info"), frozenset())
        self._replace(topic, (partial(zigbee2mqtt.describe, base, device, inverted) for device in devices))
        _keep(self._endpoint_names, topic, endpoint_names(devices[:MOST_FOUND]))

    def _zigbee_groups(self, topic: str, payload: Payload | None) -> None:
        _keep(self._groups, topic, groups_in(zigbee2mqtt.listed(payload)))
        self._on_change()

    def _zigbee_info(self, topic: str, payload: Payload | None) -> None:
        inverted = zigbee2mqtt.inverted_covers(payload.fields if payload else {})
        if inverted != self._inverted.get(topic, frozenset()):
            _keep(self._inverted, topic, inverted)
            # The list is too large to keep.
            self._announcements.fetch_again(f"{self._bridge}/devices", _sibling(topic, "devices"))


def _sibling(topic: str, last_level: str) -> str:
    return f"{topic.rpartition('/')[0]}/{last_level}"


def _keep(by_topic: dict[str, Kept], topic: str, value: Kept) -> None:
    if value:
        by_topic[topic] = value
    else:
        by_topic.pop(topic, None)
