"""What a command means for each kind of device."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from assistant.home import Change, Device, State
from assistant.home.colors import COLORS, WHITES, color_after
from assistant.skills.devices.levels import ATTRIBUTES, Level, attribute_for, level_values
from assistant.skills.devices.resolver import Need
from assistant.tools import Refusal, Turn

Action = Literal[
    "on", "off", "toggle", "set", "increase", "decrease", "open", "close", "stop", "lock", "unlock",
    "play", "pause", "next", "previous", "mute", "unmute", "start", "clean", "dock", "press",
]  # fmt: skip
ANOTHER_COLOR = "different"

_SWITCHED = ("light", "switch", "fan", "media_player")
_ON = {kind: {"on": True} for kind in _SWITCHED}
_OFF = {kind: {"on": False} for kind in _SWITCHED}
_OPEN = {kind: {"open": True} for kind in ("cover", "valve")}
_CLOSE = {kind: {"open": False} for kind in ("cover", "valve")}
_START = {"vacuum": {"activity": "start"}}
_HALT = {"cover": {"stop": True}}

# For each action, what it does to each kind: first where that is its plain meaning, then where it is a way of speaking.
_MEANINGS: dict[str, tuple[dict[str, Any], ...]] = {
    "on": (
        _ON | _START | {"valve": {"open": True}, "climate": {"mode": None}, "button": {"press": True}},
        _OPEN | {"lock": {"locked": True}},
    ),
    "off": (_OFF | {"valve": {"open": False}, "climate": {"mode": "off"}, "vacuum": {"activity": "dock"}}, _CLOSE),
    "open": (_OPEN, _ON | _START | {"lock": {"locked": False}, "climate": {"mode": None}, "button": {"press": True}}),
    "close": (
        _CLOSE,
        _OFF | {"lock": {"locked": True}, "climate": {"mode": "off"}, "vacuum": {"activity": "dock"}},
    ),
    "start": (
        _ON | _START | {"media_player": {"playback": "play"}, "valve": {"open": True}, "button": {"press": True}},
        {"climate": {"mode": None}},
    ),
    "stop": (
        _HALT | {"media_player": {"playback": "stop"}, "vacuum": {"activity": "stop"}, "valve": {"open": False}},
        _OFF | {"climate": {"mode": "off"}},
    ),
    "pause": (
        {"media_player": {"playback": "pause"}, "vacuum": {"activity": "pause"}},
        _HALT | {"valve": {"open": False}, "fan": {"on": False}, "climate": {"mode": "off"}},
    ),
    "play": ({"media_player": {"playback": "play"}}, _START),
    "next": ({"media_player": {"playback": "next"}},),
    "previous": ({"media_player": {"playback": "previous"}}, {"vacuum": {"activity": "dock"}}),
    "mute": ({"media_player": {"muted": True}},),
    "unmute": ({"media_player": {"muted": False}},),
    "lock": ({"lock": {"locked": True}},),
    "unlock": ({"lock": {"locked": False}},),
    "clean": (_START,),
    "dock": ({"vacuum": {"activity": "dock"}},),
    "press": ({"button": {"press": True}},),
    "toggle": (_ON, _OPEN),
}
_IMPLIED = {
    **dict.fromkeys(("play", "pause", "stop", "next", "previous", "mute", "unmute"), "media_player"),
    **dict.fromkeys(("lock", "unlock"), "lock"),
    **dict.fromkeys(("clean", "dock"), "vacuum"),
}
_IMPLIED_IN_A_ROOM = {"open": ["cover.garage"], "close": ["cover.garage"], "start": ["media_player"]}


@dataclass(frozen=True)
class Command:
    action: str
    level: Level | None = None
    color: str | None = None
    """A name in COLORS or WHITES, or ANOTHER_COLOR."""
    mode: str | None = None
    about: str | None = None
    """The setting that was spoken of, which says what kind of device is meant."""
    usual_mode: str | None = None
    """What "on" means for a thermostat, going by what it was called: the heating heats."""

    def need(self, turn: Turn) -> Need:
        implied = self._implied_kind()
        likely = self._likely(turn) if implied == "media_player" else []
        return Need(
            self._fit,
            implied=[implied] if implied else [],
            implied_in_a_room=_IMPLIED_IN_A_ROOM.get(self.action, ["light"]),
            likely=likely,
            in_use=likely[0] if likely else None,
            shared=implied == "climate",
            roams=self.action in ("clean", "dock"),
        )

    def changes(self, devices: list[Device], turn: Turn) -> list[Change]:
        """Raises Refusal only if none of the devices can be changed."""
        changes, refusals = [], []
        for device in devices:
            try:
                changes.append(Change(device, self._values(device, devices, turn)))
            except Refusal as refusal:
                refusals.append(refusal)
        if not changes:
            raise refusals[0]
        return changes

    def _implied_kind(self) -> str | None:
        if self.color:
            return "light"
        if self.mode:
            return "climate"
        if self.about:
            return next(iter(ATTRIBUTES[self.about]))
        return _IMPLIED.get(self.action)

    def _likely(self, turn: Turn) -> list[Callable[[Device], bool]]:
        def is_in(attribute: str, value: object) -> Callable[[Device], bool]:
            return lambda device: device.kind == "media_player" and turn.home.state(device).get(attribute) == value

        first = {"play": is_in("playback", "pause"), "unmute": is_in("muted", True)}
        playing = is_in("playback", "play")
        return [first.get(self.action, playing), playing, is_in("on", True)]

    def _fit(self, device: Device) -> int | None:
        if self.color:
            able = {"color", "kelvin"} if self.color in WHITES else {"color"}
            return 0 if able & device.abilities else None
        if self.mode:
            return 0 if self.mode in device.modes else None
        if self.level:
            if attribute_for(self.level, device):
                return 0
            return 1 if self.level.plain_values(device) else None
        return next((rank for rank, _ in self._meanings(device)), None)

    def _meanings(self, device: Device) -> list[tuple[int, State]]:
        if device.kind == "button" and device.guarded and self.action == "close":
            return [(1, {"press": True})]  # one push moves a garage door either way
        ranked = enumerate(meaning.get(device.kind) for meaning in _MEANINGS[self.action])
        return [(rank, values) for rank, values in ranked if values and _able(device, values)]

    def _values(self, device: Device, among: list[Device], turn: Turn) -> State:
        if not (self.level or self.color or self.mode):
            return self._action_values(device, among, turn)
        values = dict(level_values(self.level, device, among, turn)) if self.level else {}
        if self.color:
            values |= _color_values(self.color, device, turn.home.state(among[0]))
        return values | ({"mode": self.mode} if self.mode else {})

    def _action_values(self, device: Device, among: list[Device], turn: Turn) -> State:
        values = self._meanings(device)[0][1]
        if self.action == "toggle":
            (attribute,) = values
            return {attribute: not any(turn.home.state(each).get(attribute) for each in among)}
        if values == {"mode": None}:
            usual = self.usual_mode if self.usual_mode in device.modes else None
            return {"mode": usual or _mode_for_on(device, turn.home.state(device))}
        if self.action == "start" and "playback" in values and turn.home.state(device).get("on") is False:
            return {"on": True}
        if "open" in values and "open" not in device.abilities:
            return {"position": 100 * values["open"]}
        return values


def _able(device: Device, values: State) -> bool:
    return values.keys() <= device.abilities or ("open" in values and "position" in device.abilities)


def _mode_for_on(device: Device, state: State) -> str:
    if state.get("mode") not in (None, "off"):
        return str(state["mode"])
    preferred = ("auto", "heat_cool", "heat", "cool") if "cool" in device.modes else ("heat", "auto")
    return next((mode for mode in (*preferred, *device.modes) if mode in device.modes and mode != "off"), "heat")


def _color_values(color: str, device: Device, state: State) -> State:
    if color == ANOTHER_COLOR:
        return {"color": color_after(state.get("color"))}
    if color in COLORS and "color" in device.abilities:
        return {"color": COLORS[color]}
    kelvin, mixed = WHITES[color]
    return {"kelvin": kelvin} if "kelvin" in device.abilities else {"color": mixed}
