"""Numbers to set, and changes by an amount, within each device's own range."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.home import Device, State
from assistant.home.wording import Wording, in_fahrenheit
from assistant.tools import Refusal, Turn

Setting = Literal["brightness", "volume", "speed", "position", "temperature", "color_temperature"]
Unit = Literal["percent", "share", "celsius", "fahrenheit"]
"""A share is a percentage that was said as a word. To change by one is to change by that much of the present level."""
Extent = Literal["little", "lot", "min", "max"]

# For each setting, the attribute that it is of each kind. The first kind is meant when no device is named.
ATTRIBUTES: dict[str | None, dict[str, str]] = {
    "brightness": {"light": "brightness"},
    "volume": {"media_player": "volume"},
    "speed": {"fan": "speed"},
    "position": {"cover": "position", "valve": "position"},
    "temperature": {"climate": "setpoint", "light": "kelvin"},
    "color_temperature": {"light": "kelvin"},
}
ATTRIBUTES[None] = {kind: name for kinds in reversed(ATTRIBUTES.values()) for kind, name in kinds.items()}

DIRECTIONS = {"increase": 1, "decrease": -1}
LOWEST_KELVIN = 1500
_STEPS = {"brightness": 20, "speed": 25, "position": 25, "volume": 10, "setpoint": 1, "kelvin": 600}
_STEP_SIZES = {"little": 0.5, "lot": 2}
_KELVIN = (LOWEST_KELVIN, 9000)
_CELSIUS, _FAHRENHEIT = (5, 35), (41, 95)


@dataclass(frozen=True)
class Level:
    setting: str | None = None
    value: float | None = None
    direction: int = 0
    """1 or -1 for a change by an amount."""
    unit: str | None = None
    extent: str | None = None

    def plain_values(self, device: Device) -> State | None:
        """What it comes to for a device that is only on or off, or only open or closed."""
        attribute = "open" if device.kind in ("cover", "valve") else "on"
        if attribute not in device.abilities or device.kind not in ATTRIBUTES[self.setting]:
            return None
        if self.setting in ("temperature", "color_temperature", "volume"):
            return None
        if self.extent == "max" or (not self.direction and self.value in (0, 100)):
            return {attribute: self.value != 0}
        if self.direction and self.value is None and (attribute == "open" or self.direction > 0):
            return None if attribute == "open" and self.extent else {attribute: self.direction > 0}
        return None


def attribute_for(level: Level, device: Device) -> str | None:
    attribute = ATTRIBUTES[level.setting].get(device.kind)
    if device.device_class == "number":
        return "setpoint"
    is_percentage = level.unit in ("percent", "share")
    if attribute not in device.abilities or (is_percentage and attribute in ("setpoint", "kelvin")):
        return None
    if attribute == "kelvin" and not level.direction and level.value is not None and level.value < LOWEST_KELVIN / 2:
        return None
    return attribute


def level_values(level: Level, device: Device, among: Sequence[Device], turn: Turn) -> State:
    attribute = attribute_for(level, device)
    if attribute is None:
        return level.plain_values(device) or {}
    low, high = _range(attribute, device, turn)
    if level.extent in ("min", "max"):
        if attribute == "setpoint" and device.device_class != "number":
            raise _refusal_with_range(attribute, device, turn)  # an air conditioner on "high" is at its coldest
        is_high = (level.extent == "max") != _runs_backwards(level, attribute)
        return {attribute: high if is_high else _lowest(attribute, low)}
    if level.direction:
        return _moved(level, attribute, device, among, turn)
    assert level.value is not None
    value = _in_devices_unit(level.value, level, attribute, device, turn)
    if not low <= value <= high and attribute != "kelvin":
        raise _refusal_with_range(attribute, device, turn)
    return {attribute: _rounded(min(max(value, low), high), attribute)}


def _refusal_with_range(attribute: str, device: Device, turn: Turn) -> Refusal:
    wording = Wording(turn.locale, turn.home, turn.room)
    low, high = (wording.amount(device, attribute, limit) for limit in _range(attribute, device, turn))
    return Refusal(turn.say("devices.out_of_range", name=wording.name(device), low=low, high=high))


def _moved(level: Level, attribute: str, device: Device, among: Sequence[Device], turn: Turn) -> State:
    state = turn.home.state(device)
    name = Wording(turn.locale, turn.home, turn.room).name(device)
    if attribute == "position" and level.value is None and level.extent is None:
        return (
            {"open": level.direction > 0} if "open" in device.abilities else {"position": 100 * (level.direction > 0)}
        )
    if attribute in ("brightness", "speed", "kelvin") and state.get("on") is False:
        if level.direction < 0 or any(turn.home.state(each).get("on") for each in among):
            raise Refusal(turn.say("devices.is_off", name=name))
        if attribute != "kelvin":
            return {"on": True} if level.value is None else {attribute: min(max(level.value, 1), 100)}
    if attribute == "volume" and state.get("muted") and level.direction > 0 and level.value is None:
        return {"muted": False}
    if (current := state.get(attribute)) is None:
        raise Refusal(turn.say("devices.level_unknown", name=name))
    direction = -level.direction if _runs_backwards(level, attribute) else level.direction
    low, high = _range(attribute, device, turn)
    step = _step(level, attribute, device, turn) * (current / 100 if level.unit == "share" else 1)
    value = min(max(current + direction * step, _lowest(attribute, low)), high)
    # A device that stands beyond its limits is not moved the wrong way.
    return {attribute: _rounded(max(value, current) if direction > 0 else min(value, current), attribute)}


def _runs_backwards(level: Level, attribute: str) -> bool:
    """Warmer light is fewer kelvin."""
    return attribute == "kelvin" and level.setting == "temperature"


def _rounded(value: float, attribute: str) -> float:
    return round(value, 2) if attribute == "setpoint" else math.ceil(value)


def _step(level: Level, attribute: str, device: Device, turn: Turn) -> float:
    if level.value is not None:
        zero = _in_devices_unit(0, level, attribute, device, turn)
        return abs(_in_devices_unit(level.value, level, attribute, device, turn) - zero)
    step = _STEPS[attribute] * _STEP_SIZES.get(level.extent or "", 1)
    return step * 2 if attribute == "setpoint" and _uses_fahrenheit(device, turn) else step


def _lowest(attribute: str, low: float) -> float:
    """Dimming never switches off."""
    return {"brightness": 1, "speed": 10}.get(attribute, low)


def _range(attribute: str, device: Device, turn: Turn) -> tuple[float, float]:
    if attribute in device.ranges:
        return device.ranges[attribute]
    if attribute == "setpoint" and device.device_class != "number":
        return _FAHRENHEIT if _uses_fahrenheit(device, turn) else _CELSIUS
    return _KELVIN if attribute == "kelvin" else (0, 100)


def _uses_fahrenheit(device: Device, turn: Turn) -> bool:
    return in_fahrenheit(device) if device.unit else turn.settings.units == "imperial"


def _in_devices_unit(value: float, level: Level, attribute: str, device: Device, turn: Turn) -> float:
    if attribute != "setpoint" or device.device_class == "number":
        return value
    wanted = _uses_fahrenheit(device, turn)
    # No room is kept at 70 °C or at 21 °F, so a bare number says which it is.
    said = level.unit == "fahrenheit" if level.unit else wanted
    if not level.unit and not level.direction and turn.settings.units == "imperial":
        said = value >= _FAHRENHEIT[0]
    if said == wanted:
        return value
    return round(value * 1.8 + 32) if wanted else round((value - 32) / 1.8 * 2) / 2
