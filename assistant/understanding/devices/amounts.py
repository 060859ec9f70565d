"""Amounts whose meaning depends on the action, or on the kind of device."""

from collections.abc import Sequence

from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.clauses import has, values_of
from assistant.understanding.devices.targets import Mention, Unclear
from assistant.understanding.devices.values import PERCENT_A_STEP, Values

MOST_STEPS = 10
MOST_DEGREES_OF_CHANGE = 10


def as_meant(
    values: Values, action: str | None, setting: str | None, words: Sequence[Token], mention: Mention
) -> Values:
    if values.get("extent") == "max" and action in ("decrease", "close") and not has(words, "either_way"):
        return values | {"extent": "min"}  # "turn it down as far as it goes"
    if "value" not in values:
        if action in DIRECTIONS and not setting and _may_be_cooled_harder(words, mention):
            raise Unclear
        return values
    value, relative, unit = values["value"], values["relative"], values.get("unit")

    def is_of(wanted: str, kind: str) -> bool:
        return setting == wanted or (not setting and kind in mention.kinds)

    is_goal = relative == "to" or action not in DIRECTIONS
    is_small_goal = is_goal and not unit and value <= MOST_STEPS
    if is_small_goal and action == "increase" and is_of("brightness", "light"):
        return values | {"value": value * PERCENT_A_STEP}  # nobody turns the lights up to eight percent
    is_a_step = has(words, "number") and has(words, "scale") and "percent" not in values_of(words, "unit")
    is_tuned = not setting and not unit and action not in DIRECTIONS and "media_player" in mention.device_kinds
    if is_tuned and (value <= MOST_STEPS or value % 1):
        raise Unclear  # "radio 4" and "radio to 98.5" are no volumes
    if is_goal and "steps" in values_of(words, "unit") and not has(words, "more"):
        raise Unclear  # step 3 of how many?
    if is_of("speed", "fan") and ((is_small_goal and 0 < value < MOST_STEPS) or (is_a_step and unit and value < 100)):
        raise Unclear  # speed 2 of how many?
    if action in DIRECTIONS and not relative and value > MOST_DEGREES_OF_CHANGE and is_of("temperature", "climate"):
        raise Unclear  # "heating up 22" has lost its "to"
    is_lowered_by_a_share = action == "decrease" and unit == "share" and "cover" in mention.device_kinds
    if (action == "close" or is_lowered_by_a_share) and not has(words, "to", "by") and value != 50:
        if unit != "share":
            raise Unclear  # "close it 30%" may leave 30% open, or 70%
        return values | {"value": 100 - value}
    return values


def _may_be_cooled_harder(words: Sequence[Token], mention: Mention) -> bool:
    """ "Turn up the AC" is said both for colder and for warmer."""
    modes = values_of(mention.parts, "suggests")
    is_unsure = "cool" in modes or (has(words, "effort") and "heat" not in modes)
    return "climate" in mention.kinds and is_unsure and not has(words, "more")
