"""`preset:` in devices.yaml: a maker's topics from one line."""

import json
from dataclasses import replace

from assistant.config.devices import DeviceEntry, Preset
from assistant.home import codecs
from assistant.home.binding import Feed, Payload, Presence, Publish, Wiring
from assistant.home.families import home_assistant, shelly, tasmota
from assistant.home.model import Kind, State

RELAY_KINDS: tuple[Kind, ...] = ("switch", "light", "fan", "cover")
KINDS: dict[Preset, tuple[Kind, ...]] = {
    "tasmota": (*RELAY_KINDS, "sensor"),
    "shelly_gen1": RELAY_KINDS,
    "shelly_gen2": RELAY_KINDS,
    "wled": ("light",),
    "valetudo": ("vacuum",),
}
FEATURES: dict[Preset, set[str]] = {
    "tasmota": {"brightness", "color", "color_temperature", "speed", "position"},
    "shelly_gen1": {"brightness", "color_temperature", "position"},
    "shelly_gen2": {"brightness", "color_temperature", "position"},
    "wled": {"brightness", "color"},
    "valetudo": set(),
}
WLED_LEVELS = codecs.percent(255)


def wire(preset: Preset, kind: Kind, topic: str, entry: DeviceEntry) -> Wiring:
    match preset:
        case "tasmota":
            return _tasmota(kind, tasmota.Board.with_defaults(topic), entry)
        case "shelly_gen1":
            return shelly.gen1(kind, topic, entry.channel or 0, entry.features)
        case "shelly_gen2":
            return shelly.gen2(kind, topic, entry.channel or 0, entry.features)
        case "wled":
            return _wled(topic if "/" in topic else f"wled/{topic}")
        case "valetudo":
            return _valetudo(topic if "/" in topic else f"valetudo/{topic}")


def _tasmota(kind: Kind, board: tasmota.Board, entry: DeviceEntry) -> Wiring:
    if kind == "sensor":
        return tasmota.sensor(board, entry.field.split(".", 1))
    if kind == "cover":
        return tasmota.shutter(board, entry.channel or 1)
    return tasmota.fan(board) if "speed" in entry.features else tasmota.light(board, entry.channel or 1, entry.features)


def _wled(base: str) -> Wiring:
    def command(values: State) -> list[Publish]:
        body = {"on": values["on"]}
        if "brightness" in values:
            body["bri"] = WLED_LEVELS.encode(values["brightness"])
        colors = [Publish(f"{base}/col", "#" + bytes(values["color"]).hex().upper())] if "color" in values else []
        return [*colors, Publish(f"{base}/api", json.dumps(body))]

    def read_level(payload: Payload) -> State:
        if (level := WLED_LEVELS.decode(payload.text)) is None:
            return {}
        return {"on": True, "brightness": level} if level else {"on": False}

    def read_color(payload: Payload) -> State:
        return {"color": codecs.rgb(*bytes.fromhex(payload.text.lstrip("#").zfill(6)[-6:]))}

    abilities = frozenset({"on", "brightness", "color"})
    return Wiring(
        abilities=abilities,
        command=command,
        reports=abilities,
        feeds=(Feed(f"{base}/g", read_level), Feed(f"{base}/c", read_color)),
        presence=(Presence(f"{base}/status", lambda payload: codecs.ONLINE.decode(payload.text)),),
    )


def _valetudo(base: str) -> Wiring:
    keys = {
        "command_topic": f"{base}/BasicControlCapability/operation/set",
        "state_topic": f"{base}/StatusStateAttribute/status",
        "payload_start": "START",
        "payload_pause": "PAUSE",
        "payload_stop": "STOP",
        "payload_return_to_base": "HOME",
    }
    online = codecs.words({True: "ready", False: "lost"}, {"disconnected": False})
    presence = Presence(f"{base}/$state", lambda payload: online.decode(payload.text))
    return replace(home_assistant.wire("vacuum", keys), presence=(presence,))
