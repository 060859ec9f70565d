"""`topic:` in devices.yaml: JSON is reported at the topic, and taken at topic/set."""

from collections.abc import Collection

from assistant.home import codecs
from assistant.home.binding import Wiring
from assistant.home.families.json_fields import Field, json_wiring, lock_fields, opening_fields
from assistant.home.model import Kind

MODES = ("off", "heat", "cool", "auto")


def _upper_case(*values: str) -> codecs.Codec:
    return codecs.words({value: value.upper() for value in values})


POWER = Field("on", "state", codecs.ON_OFF)
FIELDS: dict[Kind, list[Field]] = {
    "light": [POWER],
    "switch": [POWER],
    "fan": [POWER],
    "cover": opening_fields("state"),
    "valve": opening_fields("state"),
    "lock": lock_fields("state", "lock_state"),
    "climate": [
        Field("setpoint", "occupied_heating_setpoint", codecs.NUMBER),
        Field("mode", "system_mode", codecs.words({mode: mode for mode in MODES})),
        Field("temperature", "local_temperature", codecs.NUMBER, settable=False),
    ],
    "media_player": [
        POWER,
        Field("playback", "playback", _upper_case("play", "pause", "stop", "next", "previous")),
        Field("volume", "volume", codecs.PERCENT),
        Field("muted", "muted", codecs.BOOLEAN),
    ],
    "vacuum": [Field("activity", "state", _upper_case("start", "pause", "stop", "dock"))],
    "button": [Field("press", "press", codecs.BOOLEAN, reported=False)],
}
FEATURES = {
    "brightness": Field("brightness", "brightness", codecs.percent(254)),
    "color": Field("color", "color", codecs.RGB_OBJECT),
    "color_temperature": Field("kelvin", "color_temp", codecs.MIREDS),
    "speed": Field("speed", "speed", codecs.PERCENT),
    "position": Field("position", "position", codecs.PERCENT),
}


def wire(kind: Kind, topic: str, features: Collection[str], field: str) -> Wiring:
    if kind == "sensor":
        fields = [Field("value", field, codecs.MEASUREMENT, settable=False)]
    elif kind == "binary_sensor":
        fields = [Field("value", field, codecs.BOOLEAN, settable=False)]
    else:
        fields = [*FIELDS[kind], *(FEATURES[feature] for feature in features)]
    return json_wiring(fields, topic, f"{topic}/set", modes=MODES if kind == "climate" else (), always_answers=True)
