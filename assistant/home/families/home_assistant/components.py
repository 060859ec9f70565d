"""Each component but the light, with Home Assistant's defaults."""

import json
from collections.abc import Callable

from assistant.home import codecs, setpoints
from assistant.home.binding import Payload
from assistant.home.codecs import Codec
from assistant.home.families.home_assistant.entity import Entity
from assistant.home.model import State

CLIMATE_MODES = ("auto", "off", "cool", "heat", "dry", "fan_only")
ACTIVITIES = {
    "cleaning": "start",
    "paused": "pause",
    "idle": "stop",
    "error": "stop",
    "docked": "dock",
    "returning": "dock",
}
COMMAND = ("command_topic", "command_template")
STATE = ("state_topic", "value_template")


def power(entity: Entity) -> Codec:
    return codecs.words({True: entity.payload("payload_on", "ON"), False: entity.payload("payload_off", "OFF")})


def switch(entity: Entity) -> None:
    commands = power(entity)
    on, off = entity.text("state_on", commands.encode(True)), entity.text("state_off", commands.encode(False))
    template_key = "state_value_template" if entity.text("state_value_template") else "value_template"
    entity.sends("on", *COMMAND, commands)
    states = codecs.words({True: on, False: off})
    if entity.text(template_key):  # a template often gives ON and OFF, whatever the commands are
        states = codecs.first_of(states, codecs.words({True: "ON", False: "OFF"}))
    if codecs.number(off) == 0 and entity.text("on_command_type") == "brightness":  # its state is its level
        states = codecs.first_of(states, Codec(_is_lit))
    entity.hears("state_topic", template_key, on=states)


def fan(entity: Entity) -> None:
    switch(entity)
    speeds = codecs.levels(int(entity.number("speed_range_min", 1)), int(entity.number("speed_range_max", 100)))
    entity.sends("speed", "percentage_command_topic", "percentage_command_template", speeds)
    entity.hears("percentage_state_topic", "percentage_value_template", speed=speeds)


def lock(entity: Entity) -> None:
    commands = {True: entity.payload("payload_lock", "LOCK"), False: entity.payload("payload_unlock", "UNLOCK")}
    entity.sends("locked", *COMMAND, codecs.words(commands))
    bolt = _states(entity, {"open": False, "locked": True, "unlocked": False}, upper_case=True)
    heading = _states(entity, {"locking": "closing", "unlocking": "opening", "jammed": "jammed"}, upper_case=True)
    entity.hears(*STATE, locked=bolt, heading=heading)


def cover(entity: Entity) -> None:
    scale = _positions(entity)
    _opening(entity, default_stop="STOP")
    entity.sends("position", "set_position_topic", "set_position_template", scale, _position_variables(entity))
    template_key = "position_template" if entity.text("state_topic") or entity.text("position_template") else STATE[1]
    entity.hears("position_topic", template_key, position=_from_json("position", scale))
    _open_by_position(entity)


def valve(entity: Entity) -> None:
    if not entity.flag("reports_position"):
        _opening(entity, default_stop=None)
        return
    scale = _positions(entity)
    entity.sends("position", *COMMAND, scale, _position_variables(entity))
    entity.hears(*STATE, position=_from_json("position", scale), heading=_from_json("state", _headings(entity)))
    _open_by_position(entity)


def climate(entity: Entity) -> None:
    def template(key: str) -> str:
        return key if entity.text(key) else "value_template"

    for attribute, key in _setpoint_keys(entity).items():
        entity.sends(attribute, f"{key}_command_topic", f"{key}_command_template", Codec(codecs.number, float))
        entity.hears(f"{key}_state_topic", template(f"{key}_state_template"), **{attribute: codecs.NUMBER})
    modes = entity.words("modes") or CLIMATE_MODES
    mode = codecs.words({mode: mode for mode in modes})
    entity.sends("mode", "mode_command_topic", "mode_command_template", mode)
    entity.hears("mode_state_topic", template("mode_state_template"), mode=mode)
    entity.hears("current_temperature_topic", template("current_temperature_template"), temperature=codecs.NUMBER)
    entity.traits["modes"] = modes if "mode" in entity.abilities else ()
    if "min_temp" in entity.config or "max_temp" in entity.config:
        limits = entity.number("min_temp", 0), entity.number("max_temp", 100)
        entity.traits["ranges"] = dict.fromkeys(("setpoint", *_setpoint_keys(entity)), limits)


def number(entity: Entity) -> None:
    entity.sends("setpoint", *COMMAND, codecs.NUMBER)
    entity.hears(*STATE, setpoint=codecs.NUMBER)
    entity.traits["ranges"] = {"setpoint": (entity.number("min", 0), entity.number("max", 100))}


def select(entity: Entity) -> None:
    options = {codecs.short_text(option).lower(): str(option) for option in entity.items("options")}
    entity.sends("mode", *COMMAND, codecs.words(options))
    entity.hears(*STATE, mode=codecs.words(options))
    entity.traits["modes"] = entity.words("options")


def siren(entity: Entity) -> None:
    words = power(entity)
    as_json = Codec(words.decode, lambda on: json.dumps({"state": words.encode(on)}))
    entity.sends("on", *COMMAND, words if entity.text("command_template") else as_json)
    entity.hears("state_topic", "state_value_template", on=_from_json("state", words))


def vacuum(entity: Entity) -> None:
    names = {"start": "start", "pause": "pause", "stop": "stop", "dock": "return_to_base"}
    commands = {activity: entity.payload(f"payload_{name}", name) for activity, name in names.items()}
    entity.sends("activity", *COMMAND, codecs.words(commands))
    entity.hears(*STATE, activity=_from_json("state", codecs.words({}, ACTIVITIES)))


def button(entity: Entity) -> None:
    entity.sends("press", *COMMAND, codecs.words({True: entity.payload("payload_press", "PRESS")}))


def scene(entity: Entity) -> None:
    entity.sends("press", *COMMAND, power(entity))


def sensor(entity: Entity) -> None:
    entity.hears(*STATE, value=codecs.NUMBER if entity.text("unit_of_measurement") else codecs.MEASUREMENT)


def binary_sensor(entity: Entity) -> None:
    entity.hears(*STATE, value=power(entity))


def _is_lit(text: str) -> bool | None:
    level = codecs.number(text)
    return None if level is None else level > 0


def _setpoint_keys(entity: Entity) -> dict[str, str]:
    """Each setpoint's attribute, and how its keys start."""
    keys = [
        key for key in ("temperature", "temperature_low", "temperature_high") if entity.text(f"{key}_command_topic")
    ]
    if keys == ["temperature_low", "temperature_high"]:
        return dict(zip(setpoints.ENDS, keys, strict=True))
    return {"setpoint": keys[0] if keys else "temperature"}


def _states(entity: Entity, meanings: State, upper_case: bool = False) -> Codec:
    texts = {name: entity.text(f"state_{name}", name.upper() if upper_case else name) for name in meanings}
    return codecs.words({}, {texts[name]: meaning for name, meaning in meanings.items()})


def _headings(entity: Entity) -> Codec:
    # Where two share a word, the last one counts.
    return _states(entity, {name: name for name in ("stopped", "opening", "closing", "open", "closed")})


def _opening(entity: Entity, default_stop: str | None) -> None:
    commands = {True: entity.payload("payload_open", "OPEN"), False: entity.payload("payload_close", "CLOSE")}
    entity.sends("open", *COMMAND, codecs.words(commands))
    if (stop := entity.payload("payload_stop", default_stop)) is not None:
        entity.sends("stop", *COMMAND, codecs.words({True: stop}))
    is_open = _states(entity, {"opening": True, "closing": True, "open": True, "closed": False})
    entity.hears(*STATE, open=_from_json("state", is_open), heading=_from_json("state", _headings(entity)))


def _positions(entity: Entity) -> Codec:
    return codecs.percent(entity.number("position_open", 100), entity.number("position_closed", 0))


def _position_variables(entity: Entity) -> Callable[[int], State]:
    ends = {
        "position_open": entity.number("position_open", 100),
        "position_closed": entity.number("position_closed", 0),
    }
    return lambda position: {"position": position, **ends}


def _open_by_position(entity: Entity) -> None:
    if "position" in entity.abilities and "open" not in entity.abilities:
        to_position = entity.writers[-1]
        entity.abilities.add("open")
        entity.writers.append(
            lambda values: to_position({"position": 100 * values["open"]} if "open" in values else {})
        )


def _from_json(key: str, codec: Codec) -> Codec:
    """For a state that may come bare, or as one field of an object."""

    def decode(text: str) -> object:
        body = Payload(text.encode(errors="replace")).json if text.startswith("{") else None
        return codec.decode(body.get(key) if isinstance(body, dict) else text)

    return Codec(decode)
