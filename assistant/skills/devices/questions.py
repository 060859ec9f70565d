"""What a question asks of each kind of device."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from assistant.home import Device, Kind
from assistant.skills.devices.resolver import Need

Ask = Literal["state", "whether", "any", "which", "count"]
Condition = Literal[
    "on", "off", "open", "closed", "locked", "unlocked", "playing", "paused", "muted", "docked", "offline", "online"
]  # fmt: skip

# For each reading that has a name, the attribute that holds it in each kind. A sensor has it by its class.
_HELD_IN = {
    "temperature": {"climate": "temperature"},
    "setpoint": {"climate": "setpoint"},
    "mode": {"climate": "mode"},
    "brightness": {"light": "brightness"},
    "color": {"light": "color"},
    "color_temperature": {"light": "kelvin"},
    "speed": {"fan": "speed"},
    "position": {"cover": "position", "valve": "position"},
    "volume": {"media_player": "volume"},
}
_CLASSES = {
    "motion": ("motion", "occupancy", "presence"),
    "occupancy": ("occupancy", "presence", "motion"),
    "energy": ("energy", "power"),
    "power": ("power", "energy"),
    "brightness": ("illuminance",),
    "moisture": ("moisture",),
    "humidity": ("humidity", "moisture"),
    "air": ("aqi", "carbon_dioxide", "pm25", "volatile_organic_compounds"),
    "pressure": ("pressure", "atmospheric_pressure"),
}
# What a number is compared with, if the question does not say.
_LEVELS = {
    "light": "brightness",
    "fan": "speed",
    "media_player": "volume",
    "cover": "position",
    "climate": "temperature",
}
_MAIN = {
    "cover": "open",
    "valve": "open",
    "lock": "locked",
    "climate": "mode",
    "vacuum": "activity",
    "sensor": "value",
    "binary_sensor": "value",
}
# The conditions that only some kinds can be in, and the attribute that tells.
_TOLD_BY = {
    "locked": {"lock": "locked"},
    "playing": {"media_player": "playback", "vacuum": "activity"},
    "paused": {"media_player": "playback", "vacuum": "activity"},
    "muted": {"media_player": "muted"},
    "docked": {"vacuum": "activity"},
}
_SENSORS = ("sensor", "binary_sensor")
_UNCLASSED = 9
"""The fit of a sensor that does not say what it measures: behind all that do."""
_OPENINGS = ("door", "window", "garage_door", "opening")
_OPPOSITES = {"off": "on", "closed": "open", "unlocked": "locked"}


@dataclass(frozen=True)
class Inquiry:
    ask: str = "state"
    reading: str | None = None
    condition: str | None = None
    above: float | None = None
    below: float | None = None

    @property
    def has_test(self) -> bool:
        return bool(self.condition) or self.above is not None or self.below is not None

    def need(self) -> Need:
        sensors = [f"{kind}.{name}" for kind in _SENSORS for name in self._classes]
        by_condition = {"locked": ["lock"], "playing": ["media_player"], "paused": ["media_player"]}
        by_condition |= {name: list(get_args(Kind)) for name in ("offline", "online")}
        by_condition["on"] = ["light", "fan", "switch", "media_player"]
        by_condition["open"] = ["cover", *(f"binary_sensor.{name}" for name in _OPENINGS)]
        implied = [*_HELD_IN.get(self.reading or "", ()), *sensors] or by_condition.get(self._positive, [])
        is_temperature = self.reading in ("temperature", "setpoint")
        house_wide = self.ask in ("any", "which", "count")
        return Need(
            self._fit,
            implied if self.reading or house_wide else (),
            implied,
            likely=[lambda device: device.kind == "climate"] if is_temperature and not house_wide else [],
            shared=is_temperature,
            reads=True,
            house_wide=house_wide,
        )

    def attribute(self, device: Device) -> str | None:
        """The one that answers the question, or None if the device cannot."""
        if device.kind == "button":
            return None
        if self.reading and device.kind in _SENSORS:
            return "value" if device.device_class in (*self._classes, None) else None
        is_compared = self.has_test and not self.condition and device.kind != "sensor"
        if self.reading or is_compared:
            attribute = (_HELD_IN.get(self.reading, {}) if self.reading else _LEVELS).get(device.kind)
            return attribute if attribute == "temperature" or attribute in device.abilities else None
        if self._positive in _TOLD_BY:
            return _TOLD_BY[self._positive].get(device.kind)
        is_a_number = device.kind == "sensor" and self._positive in ("on", "open")
        return None if is_a_number else _MAIN.get(device.kind, "on")

    def holds(self, device: Device, value: Any) -> bool:
        if not self.condition and not isinstance(value, bool):
            is_number = isinstance(value, int | float)
            return (
                is_number and (self.above is None or value > self.above) and (self.below is None or value < self.below)
            )
        exact = {"playing": ("play", "start"), "paused": ("pause",), "docked": ("dock",)}
        if self.condition in exact:
            return value in exact[self.condition]
        active = value == "start" if device.kind == "vacuum" else value not in (False, "off", 0)
        if device.kind == "lock" and self._positive == "open":
            active = not active
        return active != (self.condition in _OPPOSITES)

    @property
    def _positive(self) -> str:
        return _OPPOSITES.get(self.condition or "", self.condition or "")

    @property
    def _classes(self) -> Sequence[str]:
        return _CLASSES.get(self.reading, (self.reading,)) if self.reading else ()

    def _fit(self, device: Device) -> int | None:
        if self.condition in ("offline", "online"):
            return 0
        if self.attribute(device) is None:
            return None
        if self.reading:
            return self._fit_of_sensor(device) if device.kind in _SENSORS else 0
        if self._positive == "open":
            is_preferred = device.kind in ("cover", "valve") or device.device_class in _OPENINGS
        else:
            is_preferred = device.kind not in (("cover", "lock") if self._positive == "on" else _SENSORS)
        return 0 if is_preferred else 1

    def _fit_of_sensor(self, device: Device) -> int:
        if device.device_class is None:
            return _UNCLASSED
        is_flag_for_a_number = device.kind == "binary_sensor" and self.reading == "battery" and not self.condition
        is_behind_lights = self.reading == "brightness"
        return self._classes.index(device.device_class) + is_flag_for_a_number + is_behind_lights
