"""devices.yaml."""

import re
import unicodedata
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, create_model, model_validator

from assistant.config import home_assistant
from assistant.config.fields import Percent
from assistant.config.section import Section
from assistant.config.topics import Filter, Topic

MOST_DEVICES = 5000
LONGEST_NAME = 100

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
KINDS: tuple[Kind, ...] = get_args(Kind)
Feature = Literal["brightness", "color", "color_temperature", "speed", "position"]
Preset = Literal["tasmota", "shelly_gen1", "shelly_gen2", "wled", "valetudo"]


def _checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.replace("\u200b", "").split()))
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise ValueError(f"a name has 1 to {LONGEST_NAME} printable characters")
    return name


def _split_at_commas(value: Any) -> Any:
    return [item.strip() for item in re.split("[,，、]", value) if item.strip()] if isinstance(value, str) else value


def _split_features(value: Any) -> Any:
    return _split_at_commas(value.lower() if isinstance(value, str) else value)


def _from_hex(value: Any) -> Any:
    """Without quotes, #ff8800 is a comment, and nothing arrives here."""
    if isinstance(value, list | tuple):
        return value
    if not re.fullmatch("#?[0-9a-fA-F]{6}", value := str(value)):
        raise ValueError('a colour is [red, green, blue] or, in quotes, such as "#ff8800"')
    return tuple(bytes.fromhex(value.lstrip("#")))


Name = Annotated[str, AfterValidator(_checked_name)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_split_at_commas)]
ClassName = Annotated[str, AfterValidator(lambda name: "_".join(name.lower().split()))]
Channel = Annotated[int, Field(ge=0, le=255)]
Number = Annotated[float, Field(allow_inf_nan=False)]


class RoomEntry(Section):
    name: Name
    floor: Name | None = None
    aliases: Names = ()


def _room_from_name(given: Any) -> Any:
    return {"name": given} if isinstance(given, str | int) else given


class Traits(Section):
    """What may be said about any device."""

    room: Name | None = None
    aliases: Names = ()
    class_: ClassName | None = Field(default=None, alias="class")
    """Home Assistant's device class: garage, gate, door, window, blind, temperature, ..."""
    confirm: bool | None = None
    """true: every command waits for a yes. false: not even unlocking or opening it does."""
    unattended: bool = False
    """Let rules and commands for later unlock or open it."""
    everything: bool | None = None
    """Whether "everything" reaches it. Default: only lights, fans and media players."""


class Availability(Section):
    topic: Filter
    value_template: str | None = None
    payload_available: str | None = None
    payload_not_available: str | None = None


class _Deferred(Section):
    # These models are large, and building each one on import would slow every start.
    model_config = ConfigDict(defer_build=True)


def _type_of(key: str) -> Any:
    if key.endswith("_topic"):
        return Topic if "command" in key or key.startswith("set_") else Filter
    if key in home_assistant.FLAGS:
        return bool
    if key in home_assistant.NUMBERS:
        return Number
    return tuple[str, ...] if key in home_assistant.LISTS else str


if TYPE_CHECKING:
    HomeAssistantKeys = Section
else:
    _KEYS = home_assistant.TEXTS | home_assistant.FLAGS | home_assistant.NUMBERS | home_assistant.LISTS
    HomeAssistantKeys = create_model(
        "HomeAssistantKeys", __base__=_Deferred, **{key: (_type_of(key) | None, None) for key in sorted(_KEYS)}
    )


class DeviceEntry(Traits, HomeAssistantKeys):
    model_config = ConfigDict(json_schema_extra={"patternProperties": {f"^({home_assistant.IGNORED.pattern})$": {}}})

    name: Name | None = None
    type: Kind | None = None
    topic: Topic | None = None
    """It reports JSON here, and takes JSON at topic/set. With a preset: the topic that is set in the device."""
    preset: Preset | None = None
    channel: int | None = Field(default=None, ge=0, le=64)
    """With a preset: which output, as the device numbers them."""
    features: Annotated[tuple[Feature, ...], BeforeValidator(_split_features)] = ()
    unit: Name | None = None
    field: str = "value"
    """The JSON field that holds a sensor's value."""
    light_schema: Literal["default", "basic", "json", "template", "state"] | None = Field(default=None, alias="schema")
    availability: tuple[Availability, ...] = ()
    device: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_ignored_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if not home_assistant.IGNORED.fullmatch(key)}

    def home_assistant_keys(self) -> dict[str, Any]:
        given = self.model_dump(mode="json", exclude_unset=True, by_alias=True)
        if self.light_schema is None and given.get("platform") in _OLD_PLATFORMS:
            given["schema"] = _OLD_PLATFORMS[given["platform"]]
        return {key: value for key, value in given.items() if key not in _OWN_KEYS}


_OLD_PLATFORMS = {"mqtt_json": "json", "mqtt_template": "template"}
_OWN_KEYS = {"type", "topic", "preset", "channel", "features", "unit", "field", "class", *Traits.model_fields}


class DiscoveredEntry(Traits):
    id: str
    """As `assistant devices --json` shows it."""
    name: Name | None = None
    type: Literal["light", "switch", "fan"] | None = None
    """What a relay feeds."""
    hidden: bool = False


class GroupEntry(Section):
    name: Name
    aliases: Names = ()
    devices: Names = Field(min_length=1)
    """Each by its name, its room and name, or its id."""


class SceneStep(Section):
    device: Name
    """Its name, its room and name, its id, or a group."""
    on: bool | None = None
    brightness: Percent | None = None
    color: Annotated[tuple[Channel, Channel, Channel] | None, BeforeValidator(_from_hex, str | list[int])] = None
    kelvin: int | None = Field(default=None, ge=1000, le=20000)
    speed: Percent | None = None
    open: bool | None = None
    position: Percent | None = None
    locked: bool | None = None
    setpoint: Number | None = None
    mode: ClassName | None = None
    playback: Literal["play", "pause", "stop"] | None = None
    volume: Percent | None = None
    muted: bool | None = None
    activity: Literal["start", "pause", "stop", "dock"] | None = None
    press: Literal[True] | None = None

    @property
    def values(self) -> dict[str, Any]:
        return self.model_dump(exclude={"device"}, exclude_none=True)


class SceneEntry(Section):
    name: Name
    aliases: Names = ()
    devices: tuple[SceneStep, ...] = Field(min_length=1)


Pasted = dict[Kind, tuple[DeviceEntry, ...]]

if TYPE_CHECKING:
    PastedPlatforms = Section
else:
    # Older snippets have `light:` at the top, and `platform: mqtt` in each entry.
    PastedPlatforms = create_model(
        "PastedPlatforms", __base__=_Deferred, **dict.fromkeys(KINDS, (tuple[DeviceEntry, ...], ()))
    )


class DevicesFile(PastedPlatforms):
    rooms: tuple[Annotated[RoomEntry, BeforeValidator(_room_from_name, RoomEntry | str)], ...] = ()
    devices: tuple[DeviceEntry, ...] = Field(default=(), max_length=MOST_DEVICES)
    mqtt: tuple[Pasted, ...] = ()
    """A block pasted from Home Assistant's configuration.yaml."""
    discovered: tuple[DiscoveredEntry, ...] = ()
    """Changes to devices that announce themselves."""
    groups: tuple[GroupEntry, ...] = ()
    scenes: tuple[SceneEntry, ...] = ()
