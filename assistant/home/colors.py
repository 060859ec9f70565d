"""The colours that have names. Each language says what it calls them."""

import math

Rgb = tuple[int, int, int]

COLORS: dict[str, Rgb] = {
    "red": (255, 0, 0),
    "orange": (255, 140, 0),
    "amber": (255, 191, 0),
    "yellow": (255, 255, 0),
    "lime": (128, 255, 0),
    "green": (0, 255, 0),
    "light_green": (144, 238, 144),
    "turquoise": (64, 224, 208),
    "cyan": (0, 255, 255),
    "light_blue": (135, 206, 250),
    "blue": (0, 0, 255),
    "purple": (160, 32, 240),
    "lavender": (200, 160, 255),
    "magenta": (255, 0, 255),
    "pink": (255, 105, 180),
    "peach": (255, 190, 150),
    "brown": (150, 75, 0),
    "white": (255, 255, 255),
}
# In kelvin, and as a lamp that only mixes colours shows them.
WHITES: dict[str, tuple[int, Rgb]] = {
    "candlelight": (1900, (255, 131, 0)),
    "warm_white": (2700, (255, 169, 87)),
    "white": (4000, (255, 255, 255)),
    "neutral_white": (4000, (255, 209, 163)),
    "cool_white": (5000, (255, 228, 206)),
    "daylight": (6500, (255, 249, 253)),
}
_CONTRASTING = ("blue", "orange", "green", "purple", "yellow", "red", "turquoise", "pink")


def color_name(color: Rgb) -> str:
    named = {name: rgb for name, (_, rgb) in WHITES.items()} | COLORS
    return min(named, key=lambda name: math.dist(named[name], color))


def color_after(color: Rgb | None) -> Rgb:
    """One that is plainly different."""
    name = color_name(color) if color else None
    place = _CONTRASTING.index(name) + 1 if name in _CONTRASTING else 0
    return COLORS[_CONTRASTING[place % len(_CONTRASTING)]]
