"""What every device becomes, wherever it was described: attributes, each bound to topics and a conversion."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from assistant.home.model import Device, State

HEADING = "heading"
"""Beside a device's attributes: True while it opens or unlocks, False while it closes or locks, else None."""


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
    presence_mode: Literal["all", "any", "latest"] = "all"
    queries: tuple[Publish, ...] = ()
    """These make it report."""
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    steps: Mapping[str, float] = field(default_factory=dict)
    """The smallest change of an attribute, where that is coarse."""
    modes: tuple[str, ...] = ()
    always_answers: bool = False
    """It reports after every command, even one that changes nothing."""
    optimistic: bool = False
    """Its bridge reports a position as soon as it has passed the command on."""
    expires_after: float | None = None
    """Seconds after which a reading is stale."""


@dataclass(frozen=True, eq=False)
class Binding:
    device: Device
    wiring: Wiring
