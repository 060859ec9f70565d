"""What a Zigbee device offers. Exposes seldom say whether they are settings, so allow-lists choose."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from assistant.home import codecs, setpoints
from assistant.home.codecs import Codec, short_text
from assistant.home.families.json_fields import Field, lock_fields, opening_fields
from assistant.home.model import Kind

REPORTED, SETTABLE, GETTABLE = 1, 2, 4
MOST_EXPOSES = 500
FAN_SPEEDS = ("low", "medium", "high")

# The expose's name, and its device class.
SENSORS = {
    **{name: name for name in ("temperature", "humidity", "illuminance", "pressure", "power", "energy", "battery")},
    **{name: name for name in ("pm25", "pm10")},
    "co2": "carbon_dioxide",
    "voc": "volatile_organic_compounds",
    "soil_moisture": "moisture",
    "current_temperature": "temperature",
    "outdoor_temperature": "temperature",
}
BINARY_SENSORS = {
    **{name: name for name in ("occupancy", "presence", "smoke", "gas", "carbon_monoxide", "vibration", "tamper")},
    "contact": "opening",
    "garage_door_contact": "garage_door",
    "water_leak": "moisture",
}
DIAGNOSTICS = ("battery", "tamper")
CLOSED_IF_TRUE = codecs.words({True: False, False: True})
SWITCHES = ("state", "alarm", "child_lock")

Expose = dict[str, Any]


@dataclass
class Part:
    """One thing that a device offers."""

    kind: Kind
    key: str
    """Tells it from the device's other parts."""
    label: str = ""
    fields: list[Field] = field(default_factory=list)
    device_class: str | None = None
    unit: str | None = None
    is_setting: bool = False
    endpoint: str = ""
    gettable: list[str] = field(default_factory=list)
    most_queries: int = 2
    traits: dict[str, Any] = field(default_factory=dict)

    @property
    def is_main(self) -> bool:
        return not self.label

    def add(self, attribute: str, feature: Expose | None, codec: Codec) -> None:
        if feature:
            self.fields.append(
                Field(attribute, feature["property"], codec, _can(feature, SETTABLE), _can(feature, REPORTED))
            )


def objects(value: Any) -> list[Expose]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def parts_of(definition: Expose, inverted: bool) -> Iterator[Part]:
    exposes = objects(definition.get("exposes"))[:MOST_EXPOSES]
    has_main = any(short_text(expose.get("type")) in COMPOSITES for expose in exposes)
    about = short_text(definition.get("description")).lower()
    for expose in exposes:
        kind = short_text(expose.get("type"))
        part = _composite(kind, expose, inverted) if kind in COMPOSITES else _single(expose, about, has_main)
        if part and any(each.settable or each.reported for each in part.fields):
            part.endpoint = short_text(expose.get("endpoint"))
            yield part


def _composite(kind: str, expose: Expose, inverted: bool) -> Part | None:
    features = {short_text(each.get("name")): each for each in objects(expose.get("features")) if _property(each)}
    if not features:
        return None
    part_kind, build = COMPOSITES[kind]
    part = Part(part_kind, _property(features.get("state") or next(iter(features.values()))))
    if kind == "cover" and inverted and "position" in features:
        features["position"] = features["position"] | {"value_min": 100, "value_max": 0}
    build(part, features)
    gettable = {each["property"] for each in features.values() if _can(each, GETTABLE)}
    part.gettable = [each.key for each in part.fields if each.key in gettable][: part.most_queries]
    return part


def _switch(part: Part, features: dict[str, Expose]) -> None:
    part.add("on", features.get("state"), _binary(features.get("state", {})))
    if part.kind == "switch" and not part.key.startswith("state"):
        part.label, part.is_setting = part.key, True


def _light(part: Part, features: dict[str, Expose]) -> None:
    _switch(part, features)
    part.add("brightness", features.get("brightness"), _scale(features.get("brightness", {}), 254, from_zero=True))
    if whites := features.get("color_temp"):
        part.add("kelvin", whites, codecs.MIREDS)
        part.traits["ranges"] = {"kelvin": codecs.kelvin_range(whites.get("value_min"), whites.get("value_max"))}
    if "color_xy" in features:
        part.add("color", features["color_xy"], codecs.XY_OBJECT)
    else:
        part.add("color", features.get("color_hs"), codecs.colors(("hue", "saturation"), codecs.hs_from_rgb))


def _fan(part: Part, features: dict[str, Expose]) -> None:
    _switch(part, features)
    part.add("speed", features.get("speed"), _scale(features.get("speed", {}), 254, from_zero=True))
    speeds = [each for each in FAN_SPEEDS if each in _values(features.get("mode", {}))]
    if speeds and "speed" not in features:
        levels, names = codecs.levels(1, len(speeds)), codecs.words(dict(enumerate(speeds, 1)))
        codec = Codec(lambda word: levels.decode(names.decode(word)), lambda speed: names.encode(levels.encode(speed)))
        part.add("speed", features["mode"], codec)


def _cover(part: Part, features: dict[str, Expose]) -> None:
    if "state" in features:
        part.fields += opening_fields(features["state"]["property"])
    part.add("position", features.get("position"), _scale(features.get("position", {}), 100))
    part.traits["optimistic"] = True


def _lock(part: Part, features: dict[str, Expose]) -> None:
    if state := features.get("state"):
        bolt = _property(features.get("lock_state", {})) or "lock_state"
        part.fields += lock_fields(
            state["property"], bolt, state.get("value_on", "LOCK"), state.get("value_off", "UNLOCK")
        )
    if not part.key.startswith("state"):  # such as a child lock
        part.kind, part.label, part.is_setting, part.fields = "switch", part.key, True, []
        part.add("on", state, _binary(state or {}))


def _climate(part: Part, features: dict[str, Expose]) -> None:
    heating = features.get("occupied_heating_setpoint") or features.get("current_heating_setpoint")
    cooling = features.get("occupied_cooling_setpoint")
    if heating and cooling and _can(heating, SETTABLE) and _can(cooling, SETTABLE):
        _setpoints(part, {setpoints.HEATING: heating, setpoints.COOLING: cooling})
        part.most_queries = 4  # the mode and the temperature decide between the two
    elif only := heating or cooling:
        _setpoints(part, {"setpoint": only})
    part.add("temperature", features.get("local_temperature"), codecs.NUMBER)
    mode = features.get("system_mode", {})
    part.add("mode", mode, codecs.words({value: value for value in _values(mode)}))
    part.traits["modes"] = _values(mode) if _can(mode, SETTABLE) else ()


def _setpoints(part: Part, features: dict[str, Expose]) -> None:
    ranges = part.traits["ranges"] = {}
    for attribute, feature in features.items():
        part.add(attribute, feature, codecs.NUMBER)
        part.unit = short_text(feature.get("unit")) or None
        low, high = codecs.number(feature.get("value_min")), codecs.number(feature.get("value_max"))
        if low is not None and high is not None:
            ranges[attribute] = low, high
    if len(ranges) == len(features):
        lows, highs = zip(*ranges.values(), strict=True)
        ranges["setpoint"] = min(lows), max(highs)


COMPOSITES: dict[str, tuple[Kind, Callable[[Part, dict[str, Expose]], None]]] = {
    "light": ("light", _light),
    "switch": ("switch", _switch),
    "fan": ("fan", _fan),
    "cover": ("cover", _cover),
    "lock": ("lock", _lock),
    "climate": ("climate", _climate),
}


def _single(expose: Expose, about: str, has_main: bool) -> Part | None:
    name, key, is_binary = short_text(expose.get("name")), _property(expose), expose.get("type") == "binary"
    if not key:
        return None
    if _can(expose, SETTABLE):
        return _opener(expose, about) or (_plain_switch(expose, has_main) if is_binary and name in SWITCHES else None)
    classes = BINARY_SENSORS if is_binary else SENSORS
    if name not in classes:
        return None
    is_setting = name in DIAGNOSTICS or expose.get("category") == "diagnostic"
    unit = short_text(expose.get("unit")) or None
    part = Part("binary_sensor" if is_binary else "sensor", key, name, [], classes[name], unit, is_setting)
    codec = _binary(expose) if is_binary else codecs.NUMBER
    # This one is true when closed, whatever it declares.
    part.add("value", expose, CLOSED_IF_TRUE if name == "garage_door_contact" else codec)
    return part


def _plain_switch(expose: Expose, has_main: bool) -> Part:
    name = expose["name"]
    label = name
    if name == "state":
        label = "power" if has_main else ""
    part = Part("switch", expose["property"], label, is_setting=name == "child_lock")
    part.add("on", expose, _binary(expose))
    return part


def _opener(expose: Expose, about: str) -> Part | None:
    """Garage and gate openers have no type of their own."""
    name, key = expose.get("name"), expose["property"]
    device_class = "garage" if "garage" in about else "gate" if about.startswith("gate ") else None
    if not device_class or name not in ("trigger", "door"):
        return None
    if "close (= false)" in short_text(expose.get("description")):
        contact = Field("open", "garage_door_contact", CLOSED_IF_TRUE, settable=False)
        return Part("cover", key, "", [Field("open", key, codecs.BOOLEAN, reported=False), contact], device_class)
    # One pulse opens, stops or closes it, so it is never told to close.
    pulse = codecs.words({True: next(iter(_values(expose)), True)})
    return Part("button", key, "", [Field("press", key, pulse, reported=False)], device_class)


def _can(expose: Expose, access: int) -> bool:
    return isinstance(expose.get("access"), int) and bool(expose["access"] & access)


def _property(expose: Expose) -> str:
    key = expose.get("property")
    return key if isinstance(key, str) and key == short_text(key) else ""


def _values(expose: Expose) -> tuple[str, ...]:
    values = expose.get("values")
    return tuple(map(short_text, values[:MOST_EXPOSES])) if isinstance(values, list) else ()


def _binary(expose: Expose) -> Codec:
    return codecs.words({True: expose.get("value_on", "ON"), False: expose.get("value_off", "OFF")})


def _scale(expose: Expose, full: int, from_zero: bool = False) -> Codec:
    low, high = codecs.number(expose.get("value_min")), codecs.number(expose.get("value_max"))
    return codecs.percent(full if high is None else high, 0 if from_zero else low or 0)
