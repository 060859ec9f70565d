"""One entity's keys, and the wiring that is gathered from them."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from paho.mqtt.client import topic_matches_sub

from assistant.config.topics import is_filter, is_topic
from assistant.home import codecs, templates
from assistant.home.binding import Feed, Payload, Presence, PresenceMode, Publish, Wiring
from assistant.home.codecs import Codec
from assistant.home.model import State

MOST_LIST_ITEMS = 32
UNKNOWN = ("none", "nan", "unknown", "unavailable")
"""How devices say that they have no value at present."""
PRESENCE_MODES: dict[str, PresenceMode] = {"all": "all", "any": "any"}

Writer = Callable[[State], Sequence[Publish]]


class Entity:
    """Firmware is loose with types: numbers come as text, and payloads as numbers or booleans."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        self.traits: dict[str, Any] = {}
        """Further fields of the Wiring."""
        self.writers: list[Writer] = []
        self.abilities: set[str] = set()
        self.scales: dict[str, Codec] = {}
        self._reports: set[str] = set()
        self._readers: dict[str, list[Callable[[Payload], State]]] = {}

    @property
    def is_setting(self) -> bool:
        return self.text("entity_category") in ("config", "diagnostic")

    @property
    def unit(self) -> str | None:
        degrees = self.text("temperature_unit").lstrip("°").upper()
        return self.text("unit_of_measurement") or (f"°{degrees}" if degrees in ("C", "F") else None)

    def text(self, key: str, default: str = "") -> str:
        return self.payload(key, default) or ""

    def payload(self, key: str, default: str | None) -> str | None:
        """It may be empty. None for a key that is there but null, and so switched off."""
        if (value := self.config.get(key, default)) is None:
            return None
        return json.dumps(value) if isinstance(value, dict | list) else str(value)

    def number(self, key: str, default: float) -> float:
        value = codecs.number(self.config.get(key))
        return default if value is None else value

    def flag(self, key: str, default: bool = False) -> bool:
        value = codecs.ON_OFF.decode(self.config.get(key))
        return default if value is None else bool(value)

    def items(self, key: str) -> list[Any]:
        value = self.config.get(key)
        if isinstance(value, list):
            return value[:MOST_LIST_ITEMS]
        return [value] if value else []

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(filter(None, (codecs.short_text(item).lower() for item in self.items(key))))

    def topic(self, key: str, is_valid: Callable[[str], bool] = is_topic) -> str:
        topic = self.text(key)
        if topic and not is_valid(topic):
            raise ValueError(f"its {key} is not a valid topic")
        return topic

    def sends(
        self,
        attribute: str,
        topic_key: str,
        template_key: str,
        codec: Codec,
        variables: Callable[[Any], Mapping[str, Any]] = lambda _: {},
    ) -> None:
        """Bind an attribute to a command topic, if the entity has that topic."""
        topic, template = self.topic(topic_key), self.text(template_key)

        def write(values: State) -> list[Publish]:
            if attribute not in values or (value := codec.encode(values[attribute])) is None:
                return []
            if template and not (value := templates.render(template, {"value": value, **variables(values[attribute])})):
                raise ValueError(f"its {template_key} gives nothing to send")
            return [Publish(topic, str(value))]

        if topic:
            self.writers.append(write)
            self.abilities.add(attribute)
            self.scales[attribute] = codec

    def hears(self, topic_key: str, template_key: str, /, **decoders: Codec) -> None:
        """Bind attributes to a state topic, if the entity has that topic."""
        template = self.text(template_key)

        def read(payload: Payload) -> State:
            text = templates.extract(template, payload)
            values = {attribute: codec.decode(text) for attribute, codec in decoders.items()} if text else {}
            return {
                attribute: value for attribute, value in values.items() if value is not None or text.lower() in UNKNOWN
            }

        self.reads(self.topic(topic_key, is_filter), read, *decoders)

    def reads(self, topic: str, read: Callable[[Payload], State], *attributes: str) -> None:
        if topic:
            self._readers.setdefault(topic, []).append(read)
            # On a command topic we hear ourselves, which confirms nothing.
            if not any(topic_matches_sub(topic, commanded) for commanded in self._command_topics()):
                self._reports.update(attributes)

    def _command_topics(self) -> frozenset[str]:
        keys = (key for key in self.config if key.endswith(("command_topic", "set_position_topic")))
        return frozenset(filter(None, map(self.text, keys)))

    def wiring(self) -> Wiring:
        if not self.abilities and not self._readers:
            raise ValueError("it has no topic to command or to read")
        writers = self.writers
        wiring = Wiring(
            abilities=frozenset(self.abilities),
            command=lambda values: [message for write in writers for message in write(values)],
            reports=frozenset(self._reports),
            feeds=tuple(Feed(topic, _together(readers)) for topic, readers in self._readers.items()),
            scales=self.scales,
            further_topics=self._command_topics() if self.abilities else frozenset(),
            **self.traits,
        )
        return self.with_availability(wiring)

    def with_availability(self, wiring: Wiring) -> Wiring:
        return replace(
            wiring,
            off_after=self.number("off_delay", 0) or None,
            presence=wiring.presence + self._presence(),
            presence_mode=PRESENCE_MODES.get(self.text("availability_mode"), "latest"),
            expires_after=self.number("expire_after", 0) or None,
        )

    def _presence(self) -> tuple[Presence, ...]:
        single = {"topic": self.config.get("availability_topic"), "value_template": self.text("availability_template")}
        inherited = {key: self.text(key) for key in ("payload_available", "payload_not_available") if self.text(key)}
        entries = [
            Entity(inherited | entry) for entry in [*self.items("availability"), single] if isinstance(entry, dict)
        ]
        return tuple(_presence_of(entry) for entry in entries if entry.text("topic"))


def _together(readers: list[Callable[[Payload], State]]) -> Callable[[Payload], State]:
    return lambda payload: {attribute: value for read in readers for attribute, value in read(payload).items()}


def _presence_of(entry: Entity) -> Presence:
    template = entry.text("value_template")
    online, offline = entry.text("payload_available", "online"), entry.text("payload_not_available", "offline")
    codec = codecs.words({True: online, False: offline})
    return Presence(entry.topic("topic", is_filter), lambda payload: codec.decode(templates.extract(template, payload)))
