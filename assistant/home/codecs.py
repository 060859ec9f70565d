"""Conversions between people's units and a device's."""

import colorsys
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.home.colors import Rgb as Rgb
from assistant.text import printable

LONGEST_TEXT = 255


@dataclass(frozen=True)
class Codec:
    decode: Callable[[Any], Any]
    """Gives None for what it does not understand."""
    encode: Callable[[Any], Any] = lambda value: value

    def nearest(self, value: Any) -> Any:
        return self.decode(self.encode(value))


def number(raw: Any) -> float | None:
    """A finite number, whole where it can be. Devices often send them as text."""
    try:
        value = float(raw)
    except (TypeError, ValueError, OverflowError):
        return None
    if isinstance(raw, bool) or not math.isfinite(value):
        return None
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def dig(value: Any, *path: str) -> Any:
    """A value deep in JSON, or None."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def word(raw: Any) -> str:
    return str(raw).strip().lower() if isinstance(raw, str | int | float) else ""


def words(commands: Mapping[Any, Any], reports: Mapping[Any, Any] | None = None) -> Codec:
    """`commands` maps our values to the device's. `reports` maps further ones of the device's to ours."""
    meanings = {word(theirs): ours for ours, theirs in commands.items()}
    meanings |= {word(theirs): ours for theirs, ours in (reports or {}).items()}
    meanings.pop("", None)  # or a missing value would mean something
    return Codec(lambda raw: meanings.get(word(raw)), commands.get)


def first_of(codec: Codec, other: Codec) -> Codec:
    """Reads with `other` what `codec` does not understand."""
    return Codec(lambda raw: other.decode(raw) if (value := codec.decode(raw)) is None else value, codec.encode)


def percent(full: float, empty: float = 0) -> Codec:
    """A scale, which may run backwards. What is above 0 percent never rounds to nothing."""
    span = (full - empty) or 100

    def decode(raw: Any) -> int | None:
        if (value := number(raw)) is None:
            return None
        share = min(max((value - empty) / span, 0), 1)
        return max(round(share * 100), share > 0)

    def encode(value: float) -> int:
        steps = max(round(value * abs(span) / 100), value > 0)
        return round(empty + math.copysign(steps, span))

    return Codec(decode, encode)


def levels(lowest: int, highest: int) -> Codec:
    """A fan's speeds. Each covers an equal share of 100 percent."""
    count = max(highest - lowest + 1, 1)
    scale = percent(lowest - 1 + count, lowest - 1)
    # Less a little, so that 67 percent of three speeds is the second.
    return Codec(scale.decode, lambda value: lowest - 1 + max(math.ceil((value - 0.5) * count / 100), 1))


def kelvin_range(coolest_mireds: Any, warmest_mireds: Any) -> tuple[int, int]:
    return mireds(warmest_mireds) or 2000, mireds(coolest_mireds) or 6535


def mireds(raw: Any) -> int | None:
    """From kelvin to mireds, or back."""
    value = number(raw)
    return round(1_000_000 / value) if value and value >= 1 else None


def short_text(raw: Any) -> str:
    """One printable line, from what a device calls a name or a value."""
    text = str(raw)[:LONGEST_TEXT] if isinstance(raw, str | int | float) else ""
    return " ".join((text if text.isprintable() else printable(text)).split())


def measurement(raw: Any) -> float | str | None:
    """A sensor's number or short text."""
    if (value := number(raw)) is not None:
        return value
    if not isinstance(raw, str | bool) or word(raw) in ("", "none", "null", "nan", "inf", "unknown", "unavailable"):
        return None
    return short_text(raw)


def rgb(*channels: Any) -> Rgb | None:
    values = [value for value in map(number, channels[:3]) if value is not None and 0 <= value <= 255]
    return (round(values[0]), round(values[1]), round(values[2])) if len(values) == 3 else None


def rgb_from_hs(hue: Any, saturation: Any) -> Rgb | None:
    hue, saturation = number(hue), number(saturation)
    if hue is None or saturation is None:
        return None
    return rgb(*(255 * channel for channel in colorsys.hsv_to_rgb(hue % 360 / 360, saturation / 100, 1)))


def hs_from_rgb(color: Rgb) -> tuple[int, int]:
    hue, saturation, _ = colorsys.rgb_to_hsv(*color)
    return round(hue * 360), round(saturation * 100)


# Between linear light and CIE XYZ, in the wide gamut that Zigbee lamps assume.
_TO_XYZ = ((0.664511, 0.154324, 0.162028), (0.283881, 0.668433, 0.047685), (0.000088, 0.072310, 0.986039))
_FROM_XYZ = ((1.656492, -0.354851, -0.255038), (-0.707196, 1.655397, 0.036152), (0.051713, -0.121364, 1.011530))
_GAMMA = 2.2


def xy_from_rgb(color: Rgb) -> tuple[float, float]:
    x, y, z = _transform(_TO_XYZ, [(channel / 255) ** _GAMMA for channel in color])
    total = (x + y + z) or 1
    return round(x / total, 4), round(y / total, 4)


def rgb_from_xy(x: Any, y: Any) -> Rgb | None:
    x, y = number(x), number(y)
    if x is None or y is None or not (0 <= x <= 1 and 0 < y <= 1):
        return None
    linear = [max(channel, 0) for channel in _transform(_FROM_XYZ, [x, y, 1 - x - y])]
    return rgb(*(255 * (channel / max(linear)) ** (1 / _GAMMA) for channel in linear))


def _transform(matrix: tuple[tuple[float, ...], ...], vector: list[float]) -> list[float]:
    return [sum(weight * value for weight, value in zip(row, vector, strict=True)) for row in matrix]


def color_object(raw: Any) -> Rgb | None:
    """A colour in any of the JSON forms that lamps report."""
    if not isinstance(raw, dict):
        return None
    return (
        rgb(raw.get("r"), raw.get("g"), raw.get("b"))
        or rgb_from_hs(raw.get("hue", raw.get("h")), raw.get("saturation", raw.get("s")))
        or rgb_from_xy(raw.get("x"), raw.get("y"))
    )


def colors(keys: tuple[str, ...], convert: Callable[[Rgb], tuple[float, ...]] = tuple) -> Codec:
    return Codec(color_object, lambda color: dict(zip(keys, convert(color), strict=True)))


NUMBER = Codec(number, number)
MEASUREMENT = Codec(measurement)
MIREDS = Codec(mireds, mireds)
KELVIN = Codec(number, round)
PERCENT = percent(100)
RGB_OBJECT = colors(("r", "g", "b"))
XY_OBJECT = colors(("x", "y"), xy_from_rgb)
ON_OFF = words({True: "ON", False: "OFF"}, {"true": True, "false": False, "1": True, "0": False})
ONLINE = words({True: "online", False: "offline"})
BOOLEAN = Codec(ON_OFF.decode, bool)
