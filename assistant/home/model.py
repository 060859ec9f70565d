"""Rooms, devices and their states, in people's units.

| attribute   | value                                                 | of                                    |
| ----------- | ----------------------------------------------------- | ------------------------------------- |
| on          | bool                                                  | light, switch, fan, media_player      |
| brightness  | 0-100                                                 | light                                 |
| color       | (red, green, blue), each 0-255                        | light                                 |
| kelvin      | colour temperature                                    | light                                 |
| speed       | 0-100                                                 | fan                                   |
| open        | bool                                                  | cover, valve                          |
| position    | 0-100, where 100 is open                              | cover, valve                          |
| stop        | True; a command only                                  | cover, valve                          |
| locked      | bool                                                  | lock                                  |
| setpoint    | degrees, in the device's unit                         | climate                               |
| mode        | off, heat, cool, auto, ...                            | climate                               |
| temperature | degrees, in the device's unit; a reading only         | climate                               |
| playback    | play, pause, stop; as a command also next, previous   | media_player                          |
| volume      | 0-100                                                 | media_player                          |
| muted       | bool                                                  | media_player                          |
| activity    | start, pause, stop, dock                              | vacuum                                |
| press       | True; a command only                                  | button                                |
| value       | a number or text, or for a binary_sensor a bool       | sensor, binary_sensor                 |
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from assistant.config.devices import Kind as Kind

State = Mapping[str, Any]
PERCENTAGES = ("brightness", "speed", "position", "volume")
IMPLY_ON = frozenset({"brightness", "speed", "color", "kelvin"})
"""Setting one of these also switches the device on."""
KEEPS_OUT: State = {"locked": True, "open": False, "position": 0, "stop": True, "on": False}


@dataclass(frozen=True)
class Room:
    name: str
    floor: str | None = None
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Device:
    id: str
    """Stays the same across restarts and renames."""
    name: str
    kind: Kind
    room: str | None = None
    aliases: tuple[str, ...] = ()
    device_class: str | None = None
    unit: str | None = None
    abilities: frozenset[str] = frozenset()
    """The attributes that a command may carry."""
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """The device's own limits for `setpoint` and `kelvin`, where it has them."""
    modes: tuple[str, ...] = ()
    guarded: bool = False
    """It lets people into the house."""
    confirm: bool = False
    """Every command waits for a yes."""
    unattended: bool = False
    """Rules and commands for later may unlock or open it, guarded as it is."""
    in_everything: bool = False
    is_setting: bool = False
    """A setting or diagnostic, which only its exact name reaches."""
    source: str = "devices.yaml"


@dataclass(frozen=True)
class Change:
    device: Device
    values: State

    @property
    def lets_in(self) -> bool:
        """Whether this may unlock or open something that is guarded."""
        return self.device.guarded and any(KEEPS_OUT.get(name) != value for name, value in self.values.items())


@dataclass(frozen=True)
class Group:
    name: str
    members: tuple[Device, ...]
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    name: str
    changes: tuple[Change, ...]
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Layout:
    """What the home holds. It never changes: an edit or an announcement makes a new one."""

    devices: Mapping[str, Device] = field(default_factory=dict)
    """By id."""
    rooms: tuple[Room, ...] = ()
    groups: tuple[Group, ...] = ()
    scenes: tuple[Scene, ...] = ()


@dataclass(frozen=True)
class Reading:
    value: Any
    at: float
    """When it was reported, in seconds since the epoch."""
    stale: bool = False
    """Old enough to mislead."""


@dataclass(frozen=True)
class Report:
    """One attribute of a device took a new value."""

    device: Device
    attribute: str
    old: Any
    new: Any
    live: bool
    """False for a retained message and for most first values, which tell of no change that happened now."""
    commanded: bool = False
    """It answers a command of ours."""


class Status(StrEnum):
    DONE = "done"
    ALREADY = "already"
    UNDER_WAY = "under_way"
    SENT = "sent"  # to a device that has no way to report
    OFFLINE = "offline"
    NO_ANSWER = "no_answer"
    NOT_DONE = "not_done"  # it cannot do that, or it answered with something else
    NO_BROKER = "no_broker"


@dataclass(frozen=True)
class Result:
    change: Change
    status: Status
    before: State

    @property
    def ok(self) -> bool:
        return self.status in (Status.DONE, Status.ALREADY, Status.UNDER_WAY, Status.SENT)
