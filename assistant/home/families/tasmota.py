"""Tasmota's outputs and sensors, for its preset and for its own discovery."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.home import codecs
from assistant.home.binding import HEADING, Feed, Payload, Presence, Publish, Wiring
from assistant.home.codecs import Codec, dig
from assistant.home.model import State

FAN_SPEEDS = codecs.levels(1, 3)
DIRECTIONS = codecs.words({"opening": 1, "closing": -1, "stopped": 0})
HSB = Codec(lambda text: codecs.rgb_from_hs(*text.split(",")[:2]) if isinstance(text, str) and "," in text else None)

Commands = Callable[[State], Sequence[tuple[str, object]]]
Read = Callable[[Mapping[str, Any]], State]


@dataclass(frozen=True)
class Board:
    """Each topic ends in a slash."""

    command: str
    stat: str
    tele: str
    power: Codec = codecs.ON_OFF
    presence: Codec | None = codecs.ONLINE
    replies_by_name: bool = False
    """Replies come on the command's own topic instead of RESULT."""
    dims_while_off: bool = False
    narrow_whites: bool = False

    @classmethod
    def with_defaults(cls, topic: str) -> "Board":
        return cls(f"cmnd/{topic}/", f"stat/{topic}/", f"tele/{topic}/")


def relay(board: Board, number: int) -> Wiring:
    return light(board, number, ())


def light(board: Board, number: int, features: Collection[str], dimmer: str = "Dimmer") -> Wiring:
    power_keys = [f"POWER{number}", *(["POWER"] if number == 1 else [])]
    known = {
        "brightness": ("brightness", dimmer, codecs.PERCENT),
        "color_temperature": ("kelvin", "CT", codecs.MIREDS),
        "color": ("color", "HSBColor", HSB),
    }
    fields = [known[feature] for feature in known if feature in features]

    def commands(values: State) -> list[tuple[str, object]]:
        sent = [(key, codec.encode(values[name])) for name, key, codec in fields if name in values and name != "color"]
        if "color" in values:
            sent += zip(("HSBColor1", "HSBColor2"), codecs.hs_from_rgb(values["color"]), strict=True)
        if "brightness" not in values or board.dims_while_off:
            sent.append((f"Power{number}", board.power.encode(values["on"])))
        return sent

    def read(body: Mapping[str, Any]) -> State:
        sources = [*(("on", key, board.power) for key in power_keys), *fields]
        return {name: codec.decode(body[key]) for name, key, codec in sources if key in body}

    def read_bare(payload: Payload) -> State:
        return {} if (on := board.power.decode(payload.text)) is None else {"on": on}

    wiring = _wiring(board, {"on", *(name for name, _, _ in fields)}, commands, read)
    whites = codecs.kelvin_range(200, 380) if board.narrow_whites else codecs.kelvin_range(153, 500)
    return replace(
        wiring,
        feeds=(*wiring.feeds, *(Feed(board.stat + key, read_bare) for key in power_keys)),
        ranges={"kelvin": whites} if "kelvin" in wiring.abilities else {},
    )


def fan(board: Board) -> Wiring:
    def commands(values: State) -> list[tuple[str, object]]:
        return [("FanSpeed", FAN_SPEEDS.encode(values["speed"]) if "speed" in values else int(values["on"]))]

    def read(body: Mapping[str, Any]) -> State:
        speed = FAN_SPEEDS.decode(body.get("FanSpeed"))
        return {} if speed is None else {"on": speed > 0, "speed": speed or None}

    return replace(_wiring(board, {"on", "speed"}, commands, read), scales={"speed": FAN_SPEEDS})


def shutter(board: Board, number: int, inverted: bool = False) -> Wiring:
    scale = codecs.percent(0, 100) if inverted else codecs.PERCENT

    def commands(values: State) -> list[tuple[str, object]]:
        if "position" in values:
            return [(f"ShutterPosition{number}", scale.encode(values["position"]))]
        verb = "Stop" if "stop" in values else "Open" if values["open"] else "Close"
        return [(f"Shutter{verb}{number}", "")]

    def read(body: Mapping[str, Any]) -> State:
        position, direction = (dig(body, f"Shutter{number}", key) for key in ("Position", "Direction"))
        return {"position": scale.decode(position), HEADING: DIRECTIONS.decode(direction)}

    wiring = _wiring(board, {"open", "position", "stop"}, commands, read, sensors=True)
    return replace(wiring, always_answers=False)


def sensor(board: Board, path: Sequence[str]) -> Wiring:
    wiring = _wiring(board, set(), lambda _: (), lambda body: {"value": codecs.number(dig(body, *path))}, sensors=True)
    return replace(wiring, reports=frozenset({"value"}))


def _wiring(board: Board, attributes: set[str], commands: Commands, read: Read, sensors: bool = False) -> Wiring:
    def read_payload(payload: Payload) -> State:
        body = dig(payload.json, "StatusSNS") or payload.json
        values = read(body) if isinstance(body, dict) else {}
        return {attribute: value for attribute, value in values.items() if value is not None}

    topics = [board.stat + ("+" if board.replies_by_name else "RESULT")]
    topics += [board.tele + "SENSOR", board.stat + "STATUS10"] if sensors else [board.tele + "STATE"]
    presence = board.presence
    return Wiring(
        abilities=frozenset(attributes),
        command=lambda values: [Publish(board.command + name, str(value)) for name, value in commands(values)],
        reports=frozenset(attributes),
        feeds=tuple(Feed(topic, read_payload) for topic in topics),
        presence=(Presence(board.tele + "LWT", lambda payload: presence.decode(payload.text)),) if presence else (),
        queries=(Publish(board.command + "STATUS", "10") if sensors else Publish(board.command + "STATE", ""),),
        always_answers=True,
    )
