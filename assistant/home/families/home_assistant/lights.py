"""The light's three schemas: a topic for each value, one JSON object, or templates."""

from collections.abc import Callable
from typing import Any

from assistant.config.topics import is_filter
from assistant.home import codecs, templates
from assistant.home.binding import Payload, Publish
from assistant.home.codecs import Codec, Rgb
from assistant.home.families.home_assistant import components
from assistant.home.families.home_assistant.entity import Entity
from assistant.home.families.json_fields import Field, json_wiring
from assistant.home.model import State

CHANNELS = ("red", "green", "blue")
FULL_BYTE = codecs.percent(255)


def light(entity: Entity) -> None:
    schemas = {"json": _json_schema, "template": _template_schema}
    wire = schemas.get(entity.text("schema").lower(), _default_schema)
    wire(entity)
    if "kelvin" in entity.abilities:
        low, high = codecs.kelvin_range(entity.config.get("min_mireds"), entity.config.get("max_mireds"))
        entity.traits["ranges"] = {"kelvin": (entity.number("min_kelvin", low), entity.number("max_kelvin", high))}


def _default_schema(entity: Entity) -> None:
    order = entity.text("on_command_type", "last")
    components.switch(entity)
    power, entity.writers = entity.writers, []
    _default_color(entity)
    _bind(entity, "kelvin", "color_temp", _whites(entity))
    _bind(entity, "brightness", "brightness", _brightness(entity))
    if order == "brightness" and "brightness" in entity.abilities:
        entity.traits["switches_on_by_level"] = True
        power = [_only_for_off(write) for write in power]
    entity.writers = [*power, *entity.writers] if order == "first" else [*entity.writers, *power]


def _only_for_off(write: Callable[[State], Any]) -> Callable[[State], Any]:
    return lambda values: write(values) if values.get("on") is False else []


def _bind(entity: Entity, attribute: str, key: str, codec: Codec, **more: Any) -> None:
    entity.sends(attribute, f"{key}_command_topic", f"{key}_command_template", codec, **more)
    entity.hears(f"{key}_state_topic", f"{key}_value_template", **{attribute: codec})


def _default_color(entity: Entity) -> None:
    forms = {
        "rgb": _commas(codecs.rgb, tuple),
        "rgbw": _commas(codecs.rgb, lambda color: (*color, 0)),
        "rgbww": _commas(codecs.rgb, lambda color: (*color, 0, 0)),
        "hs": _commas(lambda *parts: codecs.rgb_from_hs(*parts[:2]), codecs.hs_from_rgb),
        "xy": _commas(lambda *parts: codecs.rgb_from_xy(*parts[:2]), codecs.xy_from_rgb),
    }
    if form := next((form for form in forms if entity.text(f"{form}_command_topic")), None):
        _bind(entity, "color", form, forms[form], variables=_color_variables)


def _commas(decode: Callable[..., Rgb | None], encode: Callable[[Rgb], tuple[float, ...]]) -> Codec:
    return Codec(
        lambda text: decode(*text.split(",", 5)) if "," in text else None,
        lambda color: ",".join(map(str, encode(color))),
    )


def _color_variables(color: Rgb) -> dict[str, float]:
    names = (*CHANNELS, "hue", "sat", "x", "y", "white", "cold_white", "warm_white")
    return dict(zip(names, (*color, *codecs.hs_from_rgb(color), *codecs.xy_from_rgb(color), 0, 0, 0), strict=True))


def _brightness(entity: Entity) -> Codec:
    return codecs.percent(entity.number("brightness_scale", 255))


def _whites(entity: Entity) -> Codec:
    return codecs.KELVIN if entity.flag("color_temp_kelvin") else codecs.MIREDS


def _json_schema(entity: Entity) -> None:
    modes = {
        *entity.words("supported_color_modes"),
        *filter(entity.flag, ("brightness", "color_temp", "rgb", "hs", "xy")),
    }
    colors = {
        "rgb": codecs.RGB_OBJECT,
        "rgbw": codecs.colors(("r", "g", "b", "w"), lambda color: (*color, 0)),
        "rgbww": codecs.colors(("r", "g", "b", "c", "w"), lambda color: (*color, 0, 0)),
        "hs": codecs.colors(("h", "s"), codecs.hs_from_rgb),
        "xy": codecs.XY_OBJECT,
    }
    fields = [Field("on", "state", codecs.ON_OFF)]
    if modes - {"onoff"}:
        fields.append(Field("brightness", "brightness", _brightness(entity)))
    if "color_temp" in modes:
        fields.append(Field("kelvin", "color_temp", _whites(entity)))
    fields += [Field("color", "color", codec) for mode, codec in colors.items() if mode in modes][:1]
    wiring = json_wiring(fields, entity.topic("state_topic", is_filter), entity.topic("command_topic"))
    entity.writers.append(wiring.command)
    entity.abilities |= wiring.abilities
    entity.scales |= wiring.scales
    for feed in wiring.feeds:
        entity.reads(feed.topic, feed.read, *wiring.reports)


def _template_schema(entity: Entity) -> None:
    topic, whites = entity.topic("command_topic"), _whites(entity)
    on, off = entity.text("command_on_template"), entity.text("command_off_template")
    if not (topic and on and off):
        raise ValueError("it needs command_topic, command_on_template and command_off_template")
    encoders: dict[str, Callable[[Any], State]] = {
        "brightness": lambda level: {"brightness": FULL_BYTE.encode(level)},
        "kelvin": lambda kelvin: {"color_temp": whites.encode(kelvin)},
        "color": _color_variables,
    }

    def write(values: State) -> list[Publish]:
        variables: dict[str, Any] = {"state": values["on"]}
        for attribute in encoders.keys() & values.keys():
            variables |= encoders[attribute](values[attribute])
        payload = templates.render(on if values["on"] else off, variables)
        return [Publish(topic, payload)] if payload else []

    signs = {"brightness": ("brightness",), "kelvin": ("color_temp",), "color": ("green", "hue")}
    entity.abilities |= {"on", *(attribute for attribute, words in signs.items() if any(word in on for word in words))}
    entity.writers.append(write)
    _template_state(entity, whites)


def _template_state(entity: Entity, whites: Codec) -> None:
    if entity.text("state_template"):
        entity.hears("state_topic", "state_template", on=codecs.ON_OFF)
    if entity.text("brightness_template"):
        entity.hears("state_topic", "brightness_template", brightness=FULL_BYTE)
    if entity.text("color_temp_template"):
        entity.hears("state_topic", "color_temp_template", kelvin=whites)
    sources = [entity.text(f"{channel}_template") for channel in CHANNELS]

    def read_color(payload: Payload) -> State:
        color = codecs.rgb(*(templates.extract(source, payload) for source in sources))
        return {"color": color} if color else {}

    if all(sources):
        entity.reads(entity.topic("state_topic", is_filter), read_color, "color")
