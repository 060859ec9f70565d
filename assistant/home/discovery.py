"""Listens for devices that announce themselves."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from paho.mqtt.client import topic_matches_sub

from assistant.broker import Broker, Message
from assistant.config.mqtt import MqttSettings
from assistant.home.binding import Found, Payload
from assistant.home.codecs import short_text
from assistant.home.complaints import Complaints
from assistant.home.families import tasmota_discovery, zigbee2mqtt
from assistant.home.families.home_assistant import discovery as home_assistant
from assistant.home.families.zigbee2mqtt import ZigbeeGroup

LARGEST_ANNOUNCEMENT = 256 * 1024
LARGEST_DEVICE_LIST = 32 * 1024 * 1024
MOST_FOUND = 20_000
RETURN_SECONDS = 60.0
"""After an outage, how long a device has to announce itself again."""

Adopt = Callable[[str, Payload | None], None]

log = logging.getLogger(__name__)


class Discovery:
    def __init__(self, broker: Broker, settings: MqttSettings, on_change: Callable[[], None]) -> None:
        self.groups: dict[str, list[ZigbeeGroup]] = {}
        self.endpoint_names: dict[str, dict[str, str]] = {}
        self._broker = broker
        self._settings = settings
        self._on_change = on_change
        self._complaints = Complaints(log)
        self._found: dict[str, list[Found]] = {}
        self._count = 0
        self._digests: dict[str, bytes] = {}
        self._heard: dict[str, tuple[float, Adopt]] = {}
        self._replayed_at = 0.0
        self._inverted: dict[str, frozenset[str]] = {}
        self._tasmota: dict[str, dict[str, Any]] = {}
        self._subscribe()
        broker.on_ready(self._greet)

    def found(self) -> Iterator[Found]:
        """The latest announcement comes first."""
        return (found for announced in reversed(self._found.values()) for found in announced)

    def _greet(self) -> None:
        """Devices that do not retain their announcements repeat them on hearing this."""
        self._broker.publish(f"{self._settings.discovery_prefix}/status", "online")
        asyncio.get_running_loop().call_later(RETURN_SECONDS, self._forget_removed, self._broker.connected_at)

    def _forget_removed(self, connected_at: float) -> None:
        """What was removed during an outage. A broker that has lost all that it retained proves nothing."""
        if self._broker.connected and self._broker.connected_at == connected_at <= self._replayed_at:
            for topic, (heard_at, adopt) in list(self._heard.items()):
                if heard_at < connected_at:
                    self._receive(adopt, 0, Message(topic, b"", retained=False))

    def _subscribe(self) -> None:
        prefix, zigbee = self._settings.discovery_prefix, self._settings.zigbee2mqtt_topic
        bridge = f"{zigbee if '/' in zigbee else '+'}/bridge"
        self._device_lists = f"{bridge}/devices", partial(self._receive, self._zigbee_devices, LARGEST_DEVICE_LIST)
        self._broker.subscribe(f"{bridge}/info", partial(self._receive, self._zigbee_info, LARGEST_DEVICE_LIST))
        self._broker.subscribe(*self._device_lists)
        for topic, adopt in {
            f"{bridge}/groups": self._zigbee_groups,
            f"{prefix}/+/+/config": self._home_assistant,
            f"{prefix}/+/+/+/config": self._home_assistant,
            "tasmota/discovery/+/config": self._tasmota_part,
            "tasmota/discovery/+/sensors": self._tasmota_part,
        }.items():
            self._broker.subscribe(topic, partial(self._receive, adopt, LARGEST_ANNOUNCEMENT))

    def _receive(self, adopt: Adopt, largest: int, message: Message) -> None:
        """An empty message removes what the topic announced. Junk leaves it as it was."""
        digest = hashlib.sha256(message.payload).digest()
        if message.retained:
            self._replayed_at = time.time()
        if message.topic in self._heard:
            self._heard[message.topic] = time.time(), adopt
        if self._digests.get(message.topic) == digest:
            return
        try:
            if len(message.payload) > largest:
                raise ValueError(f"it is larger than {largest} bytes")
            if message.payload and message.topic not in self._digests and len(self._digests) >= MOST_FOUND:
                raise ValueError(f"there are {MOST_FOUND} announcements already")
            adopt(message.topic, Payload(message.payload) if message.payload else None)
        except (ValueError, RecursionError) as error:
            self._complaints.once(message.topic, str(error))
            return
        if message.payload:
            self._digests[message.topic] = digest
            self._heard[message.topic] = time.time(), adopt
        else:
            self._heard.pop(message.topic, None)
            self._digests.pop(message.topic, None)

    def _replace(self, topic: str, descriptions: Iterable[Callable[[], list[Found]]]) -> None:
        """One broken device does not take the others on its topic with it."""
        found: list[Found] = []
        room = MOST_FOUND - self._count + len(self._found.get(topic, ()))
        for describe in descriptions:
            try:
                found += [each for each in describe() if not self._touches_our_topics(each)]
            except ValueError as error:
                self._complaints.once(topic, str(error))
            if len(found) > room:
                raise ValueError(f"that would make more than {MOST_FOUND} devices")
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
        board = topic.rpartition("/")[0]
        if payload:
            self._tasmota[topic] = payload.fields
        else:
            self._tasmota.pop(topic, None)
        config, sensors = (self._tasmota.get(f"{board}/{part}", {}) for part in ("config", "sensors"))
        self._replace(board, [partial(tasmota_discovery.describe, config, sensors)] if config else [])

    def _zigbee_devices(self, topic: str, payload: Payload | None) -> None:
        base = topic.removesuffix("/bridge/devices")
        devices, inverted = zigbee2mqtt.listed(payload), self._inverted.get(base, frozenset())
        self._replace(topic, (partial(zigbee2mqtt.describe, base, device, inverted) for device in devices))
        for device in devices[:MOST_FOUND]:
            if names := zigbee2mqtt.endpoint_names(device):
                self.endpoint_names[short_text(device.get("ieee_address"))] = names

    def _zigbee_groups(self, topic: str, payload: Payload | None) -> None:
        self.groups[topic] = zigbee2mqtt.groups_in(zigbee2mqtt.listed(payload))
        self._on_change()

    def _zigbee_info(self, topic: str, payload: Payload | None) -> None:
        base = topic.removesuffix("/bridge/info")
        inverted = zigbee2mqtt.inverted_covers(payload.fields if payload else {})
        if inverted != self._inverted.get(base, frozenset()):
            self._inverted[base] = inverted
            # The list is too large to keep, so it is fetched again.
            if self._digests.pop(f"{base}/bridge/devices", None):
                self._broker.subscribe(*self._device_lists)
