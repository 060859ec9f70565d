"""Which MQTT topics are safe to use: a broker drops the connection of a client that uses any other."""

import re
from typing import Annotated

from pydantic import AfterValidator

LONGEST_TOPIC = 512
MOST_LEVELS = 64

_NONCHARACTERS = "".join(chr(plane << 16 | low) for plane in range(17) for low in (0xFFFE, 0xFFFF))
_FORBIDDEN = re.compile(f"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef{_NONCHARACTERS}]")


def is_topic(text: str) -> bool:
    """Whether one may publish to it."""
    return "+" not in text and "#" not in text and _is_well_formed(text)


def is_filter(text: str) -> bool:
    """Whether one may subscribe to it."""
    levels = text.removesuffix("/#").split("/")
    return _is_well_formed(text) and all(level == "+" or not ("+" in level or "#" in level) for level in levels)


def _is_well_formed(text: str) -> bool:
    fits = 0 < len(text) <= LONGEST_TOPIC and text.count("/") < MOST_LEVELS
    return fits and not text.startswith("$") and not _FORBIDDEN.search(text)


def _checked_topic(text: str) -> str:
    if not is_topic(text):
        raise ValueError(f"a topic has 1 to {LONGEST_TOPIC} characters, no + or #, and does not start with $")
    return text


def _checked_filter(text: str) -> str:
    if not is_filter(text):
        raise ValueError(f"a topic has 1 to {LONGEST_TOPIC} characters, with + only as a whole level and # as the last")
    return text


Topic = Annotated[str, AfterValidator(_checked_topic)]
Filter = Annotated[str, AfterValidator(_checked_filter)]
