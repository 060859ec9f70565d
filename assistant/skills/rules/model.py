"""Rules and routines as data. Commands stay in words, so that "for five minutes" counts from when they run."""

import re
from dataclasses import dataclass, field
from datetime import time
from typing import Any, ClassVar, Literal

from assistant.store.rules import Kind


@dataclass(frozen=True)
class Check:
    """A test of one attribute of one device."""

    device: str
    attribute: str
    test: Literal["is", "above", "below"]
    value: bool | float

    def holds_for(self, value: Any) -> bool:
        if self.test == "is":
            return value is self.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        return value > self.value if self.test == "above" else value < self.value


@dataclass(frozen=True)
class Condition:
    """One of: any of some checks, the dark or the daylight, or a span of the day, which may pass midnight."""

    checks: tuple[Check, ...] = ()
    dark: bool | None = None
    hours: tuple[time, time] | None = None


@dataclass(frozen=True)
class Trigger:
    """It fires when any of its checks comes to hold, and has held for `seconds`."""

    checks: tuple[Check, ...] = ()
    seconds: float = 0
    conditions: tuple[Condition, ...] = ()

    @property
    def needs_sun(self) -> bool:
        return any(condition.dark is not None for condition in self.conditions)


@dataclass(frozen=True)
class Rule:
    kind: ClassVar[Kind] = "rule"

    key: str
    text: str
    """As it was read back."""
    trigger: Trigger
    do: tuple[str, ...] = ()
    say: str = ""
    announce: bool = False
    """Tell what set it off."""
    room: str | None = None
    name: str = ""
    in_yaml: bool = False
    problem: str | None = None
    """Why one from the YAML file cannot work."""

    @property
    def label(self) -> str:
        return self.name or self.text


@dataclass(frozen=True)
class Routine:
    kind: ClassVar[Kind] = "routine"

    name: str
    text: str
    do: tuple[str, ...] = ()
    say: str = ""
    states: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Saved values, by device id."""
    aliases: tuple[str, ...] = ()
    in_yaml: bool = False

    @property
    def key(self) -> str:
        return phrase_key(self.name)


def phrase_key(words: str) -> str:
    """Equal for "Good night!" and "goodnight"."""
    return re.sub(r"[\W_]+", "", words.casefold())
