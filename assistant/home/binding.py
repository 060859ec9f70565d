"""What every device becomes, wherever it was described: attributes, each bound to topics and a conversion."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from assistant.home import setpoints
from assistant.home.codecs import Codec
from assistant.home.model import Device, Kind, State

PresenceMode = Literal["all", "any", "latest"]

HEADING = "heading"
"""Beside a device's attributes: open, opening, closed, closing, stopped or jammed. To unlock is to open."""
INTERNAL = (HEADING, *setpoints.ENDS)
"""Followed like attributes, but not shown."""
TYPICAL_COMMANDS: tuple[State, ...] = (
    {"locked": False},
    {"open": True},
    {"position": 100},
    {"on": False},
    {"setpoint": 20},
    {setpoints.HEATING: 20},
    {"activity": "start"},
    {"press": True},
)


def shown(state: State) -> State:
    return {name: value for name, value in state.items() if name not in INTERNAL}


class Payload:
    """A message's body, parsed at most once however many devices read it."""

    def __init__(self, raw: bytes) -> None:
        self.text = raw.decode(errors="replace").strip()

    @cached_property
    def json(self) -> Any:
        """None if it is not JSON."""
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError):
            return None

    @property
    def fields(self) -> dict[str, Any]:
        if not isinstance(self.json, dict):
            raise ValueError("it is not a JSON object")
        return self.json


class Publish(NamedTuple):
    topic: str
    payload: str


class Feed(NamedTuple):
    """A topic on which a device reports. `read` raises ValueError for junk."""

    topic: str
    read: Callable[[Payload], State]


class Presence(NamedTuple):
    """A topic that tells whether a device is online. `read` gives None if a message does not say."""

    topic: str
    read: Callable[[Payload], bool | None]


@dataclass(frozen=True, eq=False)
class Wiring:
    """How to talk to one device."""

    abilities: frozenset[str] = frozenset()
    command: Callable[[State], Sequence[Publish]] = lambda _: ()
    reports: frozenset[str] = frozenset()
    feeds: tuple[Feed, ...] = ()
    presence: tuple[Presence, ...] = ()
    presence_mode: PresenceMode = "all"
    queries: tuple[Publish, ...] = ()
    """These make it report."""
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    scales: Mapping[str, Codec] = field(default_factory=dict)
    """By attribute. A device with three speeds reports the nearest, not the one that was asked for."""
    modes: tuple[str, ...] = ()
    always_answers: bool = False
    """It reports after every command, even one that changes nothing."""
    optimistic: bool = False
    """Its bridge reports a position as soon as it has passed the command on."""
    switches_on_by_level: bool = False
    """It has no command for on, and is sent a brightness instead."""
    expires_after: float | None = None
    """Seconds after which a reading is stale."""
    off_after: float | None = None
    """Seconds after which a sensor that said "on" is off again."""
    further_topics: frozenset[str] = frozenset()
    """Command topics beside those of its signature."""

    @cached_property
    def command_topics(self) -> set[str]:
        return {*(topic for topic, _ in self.signature), *map(str.lower, self.further_topics)}

    def toggles(self, values: State) -> bool:
        """Whether the opposite is asked for with the very same messages, as of a garage opener with one button."""
        name = next((name for name in ("open", "locked", "on") if name in self.abilities), None)
        if name is None or not values.keys() <= {name, "stop"}:
            return False
        try:
            return self.command(values) == self.command({name: not values.get(name)})
        except ValueError:
            return False

    @property
    def sources(self) -> list[Feed | Presence]:
        return [*self.feeds, *self.presence]

    @cached_property
    def signature(self) -> tuple[Publish, ...]:
        """One typical command. Two descriptions that share it are of the same device."""
        values = next((values for values in TYPICAL_COMMANDS if values.keys() <= self.abilities), None)
        try:
            return tuple(Publish(topic.lower(), text) for topic, text in self.command(values)) if values else ()
        except ValueError:
            return ()


@dataclass(frozen=True, eq=False)
class Found:
    """A device as it describes itself, before it is given a speakable name and its guards."""

    id: str
    name: str
    kind: Kind
    wiring: Wiring
    source: str
    device_class: str | None = None
    unit: str | None = None
    room: str | None = None
    is_setting: bool = False
    owner: str = ""
    """The name of the hardware of which it is a part."""
    hardware: frozenset[str] = frozenset()
    """That hardware's identifiers."""
    component: str = ""
    """Its type in Home Assistant, where an id is unique only within a type."""


@dataclass(frozen=True, eq=False)
class Binding:
    device: Device
    wiring: Wiring
