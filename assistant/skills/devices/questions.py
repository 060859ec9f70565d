"""Answers about the home, from what its devices last reported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from assistant.home import Device, Kind
from assistant.home.wording import Wording
from assistant.skills.devices.resolver import Need
from assistant.tools import Turn

Ask = Literal["state", "whether", "any", "which", "count"]
Condition = Literal[
    "on", "off", "open", "closed", "locked", "unlocked", "playing", "paused", "muted", "docked", "offline", "online"
]  # fmt: skip
MOST_DESCRIBED = 6
MOST_LISTED = 8
MOST_DATA = 50
Facts = dict[Device, Any]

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
_MAIN = {
    "cover": "open",
    "valve": "open",
    "lock": "locked",
    "climate": "mode",
    "vacuum": "activity",
    "sensor": "value",
    "binary_sensor": "value",
}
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
        sensors = [f"{kind}.{name}" for kind in ("sensor", "binary_sensor") for name in self._classes]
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
        if self.reading:
            if device.kind in ("sensor", "binary_sensor"):
                return "value" if device.device_class in (*self._classes, None) else None
            attribute = _HELD_IN.get(self.reading, {}).get(device.kind)
            return attribute if attribute == "temperature" or attribute in device.abilities else None
        main = _MAIN.get(device.kind, "on")
        match self._positive:
            case "locked":
                return main if device.kind == "lock" else None
            case "playing" | "paused":
                return {"media_player": "playback", "vacuum": "activity"}.get(device.kind)
            case "muted":
                return "muted" if device.kind == "media_player" else None
            case "docked":
                return main if device.kind == "vacuum" else None
            case "on" | "open" if device.kind == "sensor":
                return None
        return main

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
            if device.kind not in ("sensor", "binary_sensor"):
                return 0
            if device.device_class is None:
                return 9
            flag_for_a_number = device.kind == "binary_sensor" and self.reading == "battery" and not self.condition
            return self._classes.index(device.device_class) + flag_for_a_number + (self.reading == "brightness")
        opens = device.kind in ("cover", "valve") or device.device_class in _OPENINGS
        if self._positive == "open":
            return 0 if opens else 1
        if self._positive == "on":
            return 1 if device.kind in ("cover", "lock") else 0
        return 1 if device.kind in ("sensor", "binary_sensor") else 0


def answer(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> str:
    wording = Wording(turn.locale, turn.home, turn.room, MOST_LISTED)
    if inquiry.condition in ("offline", "online"):
        return _about_availability(devices, turn, wording)
    if inquiry.ask == "count" and not inquiry.has_test:
        return turn.say("devices.there_are", count=len(devices), names=wording.names(devices))
    facts = _facts(inquiry, devices, turn)
    doubts = wording.doubts([(device, inquiry.attribute(device) or "") for device in devices if device not in facts])
    if not facts:
        return turn.locale.paragraph(doubts)
    opening, told = _gist(inquiry, devices, facts, turn)
    if len(told) > MOST_LISTED and (opening == "devices.none" or (opening, inquiry.ask) == ("devices.no", "any")):
        return turn.say(f"{opening}_of_many", count=len(told))
    first, *rest = _described(inquiry, told, wording, turn)
    first = turn.say(opening, statement=first, count=len(told)) if opening else first
    return turn.locale.paragraph([first, *rest, *doubts])


def verdict(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> bool | None:
    """Yes or no, or None where a device that has not been heard from could decide it."""
    facts = _facts(inquiry, devices, turn)
    deciding = inquiry.ask == "any"
    if any(inquiry.holds(device, value) == deciding for device, value in facts.items()):
        return deciding
    return not deciding if len(facts) == len(devices) else None


def subject(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> Sequence[Device]:
    """What "them" means afterwards: the lights that are on, and not all that were asked about."""
    if inquiry.ask not in ("any", "which", "count") or not inquiry.has_test:
        return devices
    facts = _facts(inquiry, devices, turn)
    return [device for device, value in facts.items() if inquiry.holds(device, value)] or devices


def _gist(inquiry: Inquiry, devices: Sequence[Device], facts: Facts, turn: Turn) -> tuple[str | None, Facts]:
    """The reply that opens the answer, if any, and the facts to tell."""
    if inquiry.ask == "state" or not inquiry.has_test:
        return None, facts
    holding = {device: value for device, value in facts.items() if inquiry.holds(device, value)}
    if inquiry.ask in ("which", "count"):
        if not holding:
            return "devices.none" if len(facts) == len(devices) else None, facts
        return "devices.so_many" if inquiry.ask == "count" and len(holding) <= MOST_LISTED else None, holding
    match verdict(inquiry, devices, turn):
        case True:
            return "devices.yes", holding
        case False:
            failing = {device: value for device, value in facts.items() if device not in holding}
            return "devices.no", failing | holding if len(facts) <= MOST_DESCRIBED else failing
    return None, facts


def data_about(devices: Sequence[Device], turn: Turn) -> list[dict[str, Any]]:
    return [
        {"name": device.name, "room": device.room, **({"unit": device.unit} if device.unit else {})}
        | (dict(turn.home.state(device)) if turn.home.available(device) else {"offline": True})
        for device in devices[:MOST_DATA]
    ]


def _facts(inquiry: Inquiry, devices: Sequence[Device], turn: Turn) -> Facts:
    """The values that can be relied on."""
    readings = {device: turn.home.reading(device, inquiry.attribute(device) or "") for device in devices}
    return {
        d: r.value for d, r in readings.items() if r and r.value is not None and not r.stale and turn.home.available(d)
    }


def _described(inquiry: Inquiry, facts: Facts, wording: Wording, turn: Turn) -> list[str]:
    if inquiry.reading == "temperature":
        # A thermostat and its own sensor say the same thing.
        facts = dict({(device.room, value): (device, value) for device, value in reversed(facts.items())}.values())
    states = {}
    for device, value in facts.items():
        attribute = inquiry.attribute(device) or ""
        if attribute in ("brightness", "speed", "color", "kelvin") and turn.home.state(device).get("on") is False:
            attribute, value = "on", False
        whole = not inquiry.reading and inquiry.ask == "state" and len(facts) <= MOST_DESCRIBED
        states[device] = wording.whole_state(device) if whole else wording.state(device, attribute, value)
    if inquiry.reading == "temperature" and len(states) <= MOST_DESCRIBED:
        return [wording.temperature(device, value) for device, value in facts.items()]
    return wording.statements(states)


def _about_availability(devices: Sequence[Device], turn: Turn, wording: Wording) -> str:
    offline = [device for device in devices if not turn.home.available(device)]
    if not offline:
        return turn.say("devices.none_offline")
    return turn.locale.paragraph(wording.doubts([(device, "") for device in offline]))
