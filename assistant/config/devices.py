"""devices.yaml."""

from typing import Literal

from pydantic import Field

from assistant.config.mqtt import Topic
from assistant.config.section import Section

Kind = Literal[
    "light",
    "switch",
    "fan",
    "cover",
    "valve",
    "lock",
    "climate",
    "media_player",
    "vacuum",
    "button",
    "sensor",
    "binary_sensor",
]


class RoomEntry(Section):
    name: str
    floor: str | None = None
    aliases: tuple[str, ...] = ()


class DeviceEntry(Section):
    name: str
    type: Kind
    topic: Topic
    room: str | None = None
    aliases: tuple[str, ...] = ()
    features: tuple[Literal["brightness", "color", "color_temperature", "speed", "position"], ...] = ()
    device_class: str | None = Field(default=None, alias="class")
    unit: str | None = None
    field: str = "value"
    confirm: bool | None = None
    unattended: bool = False
    everything: bool | None = None


class DevicesFile(Section):
    rooms: tuple[RoomEntry, ...] = ()
    devices: tuple[DeviceEntry, ...] = ()
