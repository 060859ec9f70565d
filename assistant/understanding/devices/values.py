"""The part of a clause that says how much, or which colour or mode."""

from collections.abc import Sequence
from typing import Any

from assistant.skills.devices.commands import ANOTHER_COLOR
from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.clauses import VALUE, Clause, has, values_of
from assistant.understanding.devices.targets import Mention, Unclear

LAST_HOUR = 24
PERCENT_A_STEP = 10

Values = dict[str, Any]


def without_origin(clause: Clause) -> Clause:
    """ "From blue to white" is only white."""
    for at, token in enumerate(clause[:-1]):
        if token.has("from") and clause[at + 1].has(*VALUE):
            if not has(clause[at:], "to"):
                raise Unclear
            return [*clause[:at], *clause[at + (3 if has(clause[at + 2 : at + 3], "unit") else 2) :]]
    return clause


def values_in(clause: Clause, words: Sequence[Token], mention: Mention) -> Values:
    is_light = "light" in mention.kinds or not {"color", "color_temperature"}.isdisjoint(values_of(words, "setting"))
    # Warm is a colour only of lights.
    colors = [word for word in words if word.has("color") and (not word.has("quality") or is_light)]
    if has(colors, "quality") and has(words, "too", "remark"):
        colors = []
    # A mood is no colour in "a relaxing blue" or "dim to a relaxing level".
    is_a_change = not DIRECTIONS.keys().isdisjoint(values_of(words, "action"))
    colors = [word for word in colors if not word.has("mood")] or ([] if is_a_change else colors[:1])
    # And cool is a mode only of thermostats.
    sets_a_thermostat = "climate" in mention.kinds and has(words, "to", "prep")
    modes = [word for word in words if sets_a_thermostat or not word.has("quality")]
    values: Values = _number(clause)
    for name, found in (("color", colors), ("mode", modes), ("extent", words)):
        said = values_of(found, name)
        if name == "color" and len(said) > 1:
            said = [color for color in said if color != ANOTHER_COLOR]
        if len(said) > 1:
            raise Unclear
        values |= {name: said[0]} if said else {}
    if "value" in values and values.get("extent") in ("little", "lot", "max"):
        del values["extent"]
    return values


def _number(clause: Clause) -> Values:
    numbers = [at for at, token in enumerate(clause) if token.has("number", "value") and not token.has(*NAMING)]
    units = values_of(clause, "unit")
    if not numbers and units in ([], ["steps"]):
        return {}
    if len(numbers) != 1 or len(units) > 1:
        raise Unclear
    token, before = clause[numbers[0]], clause[: numbers[0]]
    value = token.number if token.number is not None else float(token.facets["value"])
    said = [word for word in before if not word.has("article", "filler", "polite", "unit", "scale") or word.has("to")]
    is_bare = token.has("number") and not units
    if is_bare and _may_be_a_time(value, said, clause[numbers[0] + 1 :]):
        raise Unclear
    if units == ["steps"] or (is_bare and 0 < value <= 10 and has(before[-1:], "scale") and not has(clause, "setting")):
        value, units = value * PERCENT_A_STEP, ["percent"]
    is_a_share = token.has("value") and not units  # "low" and "half" are never degrees
    is_goal = has(before, "to") or is_a_share
    return {
        "value": -value if has(before[-1:], "minus") else value,
        "relative": "by" if has([*said[-1:], token], "by") else "to" if is_goal else None,
        **({"unit": units[0] if units else "share"} if units or is_a_share else {}),
    }


def _may_be_a_time(number: float, before: Clause, after: Clause) -> bool:
    """ "At seven", "in five", "by seven, dim the lights", 七点."""
    if number > LAST_HOUR * 100 or (has(before[-1:], "by") and "volume" in values_of(after[:1], "setting")):
        return False
    if has(after[:1], "extent") or (has(before[-1:], "prep") and not has(before[-1:], "to", "by")):
        return True
    if len(before) == 1 and before[0].has("by", "clock"):
        return len(after) > 1
    if not has(before[-1:], "clock") or LAST_HOUR < number <= 100:
        return False
    is_of_a_setting = has(before[-2:], "setting") and not has(before[-2:], "action")
    return not (is_of_a_setting or (before[-1].has("by") and "volume" in values_of([*before, *after], "setting")))
