"""Shelly's own MQTT interfaces: plain topics on Gen1, and RPC from Gen2 on."""

import json
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from assistant.home import codecs
from assistant.home.binding import HEADING, Feed, Payload, Presence, Publish, Wiring
from assistant.home.families import home_assistant
from assistant.home.families.json_fields import Field, json_wiring
from assistant.home.model import Kind, State

MOTION = codecs.words({word: word for word in ("open", "opening", "closed", "closing", "stopped")})
GEN2_COMPONENTS = {"switch": "Switch", "light": "Light", "cct": "CCT", "cover": "Cover"}


def gen1(kind: Kind, device_id: str, channel: int, features: Collection[str]) -> Wiring:
    base = device_id if "/" in device_id else f"shellies/{device_id}"
    if kind == "cover":
        wiring = _gen1_roller(f"{base}/roller/{channel}")
    elif "brightness" in features:
        lamp = f"{base}/light/{channel}"
        fields = [
            Field("on", "turn", codecs.words({True: "on", False: "off"}), reported=False),
            Field("on", "ison", codecs.BOOLEAN, settable=False),
            Field("brightness", "brightness", codecs.PERCENT),
            *([Field("kelvin", "temp", codecs.KELVIN)] if "color_temperature" in features else []),
        ]
        wiring = json_wiring(fields, f"{lamp}/status", f"{lamp}/set")
    else:
        relay = f"{base}/relay/{channel}"
        keys = {"command_topic": f"{relay}/command", "state_topic": relay, "payload_on": "on", "payload_off": "off"}
        wiring = home_assistant.wire("switch", keys)
    return replace(wiring, presence=_presence(base), queries=(Publish(f"{base}/command", "update"),))


def _gen1_roller(roller: str) -> Wiring:
    keys = {
        "command_topic": f"{roller}/command",
        "set_position_topic": f"{roller}/command/pos",
        "position_topic": f"{roller}/pos",
        # Without calibration it reports -1.
        "position_template": "{{ value if value | int(-1) >= 0 }}",
        "payload_open": "open",
        "payload_close": "close",
        "payload_stop": "stop",
    }
    wiring = home_assistant.wire("cover", keys)
    motion = codecs.words({"opening": "open", "closing": "close", "stopped": "stop"})
    feed = Feed(roller, lambda payload: {HEADING: motion.decode(payload.text)})
    return replace(wiring, feeds=(*wiring.feeds, feed))


def gen2(kind: Kind, prefix: str, channel: int, features: Collection[str]) -> Wiring:
    if kind == "cover":
        component, abilities = "cover", {"open", "position", "stop"}
    elif "color_temperature" in features:
        component, abilities = "cct", {"on", "brightness", "kelvin"}
    else:
        component, abilities = ("light", {"on", "brightness"}) if "brightness" in features else ("switch", {"on"})
    key, replies = f"{component}:{channel}", f"{prefix}/assistant"

    def request(method: str, **parameters: Any) -> Publish:
        return Publish(f"{prefix}/rpc", json.dumps({"id": 1, "src": replies, "method": method, "params": parameters}))

    def command(values: State) -> list[Publish]:
        method, parameters = _gen2_call(values)
        return [request(f"{GEN2_COMPONENTS[component]}.{method}", id=channel, **parameters)]

    def read_within(envelope: str) -> Callable[[Payload], State]:
        return lambda payload: _gen2_state(codecs.dig(payload.fields, envelope, key))

    return Wiring(
        abilities=frozenset(abilities),
        command=command,
        reports=frozenset(abilities),
        feeds=(
            Feed(f"{prefix}/events/rpc", read_within("params")),
            Feed(f"{replies}/rpc", read_within("result")),
            Feed(f"{prefix}/status/{key}", lambda payload: _gen2_state(payload.fields)),
        ),
        presence=_presence(prefix),
        queries=(request("Shelly.GetStatus"),),
    )


def _gen2_call(values: State) -> tuple[str, dict[str, Any]]:
    if "position" in values:
        return "GoToPosition", {"pos": round(values["position"])}
    if "on" not in values:
        return ("Stop" if "stop" in values else "Open" if values["open"] else "Close"), {}
    levels = {
        key: round(values[name]) for name, key in (("brightness", "brightness"), ("kelvin", "ct")) if name in values
    }
    return "Set", {"on": values["on"], **levels}


def _gen2_state(status: Any) -> State:
    heading = MOTION.decode(codecs.dig(status, "state"))
    values = {
        "on": codecs.BOOLEAN.decode(codecs.dig(status, "output")),
        "brightness": codecs.PERCENT.decode(codecs.dig(status, "brightness")),
        "kelvin": codecs.number(codecs.dig(status, "ct")),
        "position": codecs.PERCENT.decode(codecs.dig(status, "current_pos")),
        "open": heading and heading != "closed",
        HEADING: heading,
    }
    return {attribute: value for attribute, value in values.items() if value is not None}


def _presence(base: str) -> tuple[Presence]:
    return (Presence(f"{base}/online", lambda payload: codecs.BOOLEAN.decode(payload.text)),)
