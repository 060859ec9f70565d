"""Questions about devices."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token, word_with
from assistant.tools import Turn
from assistant.understanding.devices.clauses import VALUE, Clause, has, said_in, values_of, without
from assistant.understanding.devices.targets import Mention, Unclear

_CONDITIONS = {
    **dict.fromkeys(("on", "start", "clean"), "on"),
    **dict.fromkeys(("off", "stop"), "off"),
    **dict.fromkeys(("open", "increase"), "open"),
    **dict.fromkeys(("close", "decrease"), "closed"),
    "lock": "locked",
    "unlock": "unlocked",
    "play": "playing",
    "pause": "paused",
    "mute": "muted",
    "dock": "docked",
}
LOW_BATTERY = 20
_FLAGS = ("motion", "occupancy", "moisture", "smoke")


def is_question(tokens: Sequence[Token], text: str) -> bool:
    said = said_in(tokens)
    if has(said[:1], "is"):
        return True
    opens_as_order = has(said[:1], "verb", "action") and not has(said[:1], "ask", "past", *NAMING)
    asks = values_of(said, "ask")
    if asks and not (opens_as_order and asks == ["any"]):
        return True
    # "Garage door open?" asks, and "could you open the garage door?" does not.
    if not (text.rstrip(" .!\"'”").endswith(("?", "？")) or has(said, "asks")):
        return False
    is_order = has(tokens, "polite", "wants") or (opens_as_order and not has(said, "asks"))
    return has(said, "past", "is") or not is_order


def lost_its_verb(tokens: Sequence[Token], follows_up: bool) -> bool:
    """A recogniser drops or mishears the first word of "are the lights on", and nobody orders "the lights on"."""
    is_stray = tokens[0].has("and", "prep", "remark") and not (tokens[0].has("within", "action") or follows_up)
    opening = tokens[1:2] if is_stray else tokens[:1]
    return has(opening, "follows_a_verb") and tokens[-1].has("action") and not has(tokens, "verb", "polite", "too")


def inquiry_in(clause: Clause, mention: Mention, turn: Turn) -> tuple[dict[str, Any], Mention]:
    """Arguments of `get_device_state` but for the target, and the target as the question means it."""
    words = [token for token in clause if not token.has(*NAMING)]
    if "vacuum" in mention.kinds and clause[-1].has("wanted") and has(clause[:-1], *NAMING):
        words.append(word_with(turn.locale.language, "action", "clean"))  # "is the robot cleaning"
        mention = replace(mention, words=[word for word in clause[:-1] if word.has(*NAMING)])
    elif "clean" in values_of(words, "action") and "vacuum" not in mention.kinds:
        raise Unclear  # "is the kitchen clean"
    if "cover" not in mention.device_kinds:
        # Only a cover is up or down. "Are the lights dimmed" asks for their level.
        words = [without(word, "action") if word.get("action") in DIRECTIONS else word for word in words]
    reading = _reading(words, mention)
    test = {"below": LOW_BATTERY} if reading == "battery" and has(words, "value") else _test(words)
    if has(words, "what") and reading and test == {"condition": "on"} and clause[-1].has("locates"):
        test = {}  # "what speed is the fan on"
    if mention.is_music and test.get("condition") in ("on", "open"):
        test = {"condition": "playing"}
    if reading in _FLAGS and not test and values_of(words, "ask") != ["state"]:
        ask, test = "any", {"condition": "on"}
    elif reading in ("position", "mode"):
        ask, test = "state", {}
    else:
        ask = _ask(clause, mention, bool(test))
    _check_is_about_devices(words, mention, reading, test)
    if not (mention or mention.pronoun or reading or (test and ask != "whether")):
        raise Unclear
    if _needs_more_than_yes_or_no(words, mention, test, turn):
        if ask in ("which", "count") or not (mention or mention.pronoun or reading):
            raise Unclear
        ask, test = "state", {}
    if ask == "count" and not test and has(clause, "action", "quality", *VALUE):
        raise Unclear  # "how many lights are dimmed" is not how many there are
    if values_of(mention.words, "thing") == ["everything"] and test.get("condition"):
        # Asking is harmless, so it takes in the plugs and locks that a command to everything leaves alone.
        mention = replace(mention, words=[], every=word_with(turn.locale.language, "all"))
    return {**({"reading": reading} if reading else {}), **({"ask": ask} if ask != "state" else {}), **test}, mention


def _needs_more_than_yes_or_no(words: Clause, mention: Mention, test: dict[str, Any], turn: Turn) -> bool:
    """The test leaves out part of the question: "is the fan on high", "was the door open", "is the music off"."""
    if "condition" in test and has(words, "value", "extent", "fully"):
        return True
    foreign_unit = "celsius" if turn.settings.units == "imperial" else "fahrenheit"
    is_about_silence = mention.is_music and test.get("condition") in ("off", "closed")
    return bool(test) and (has(words, "untested") or is_about_silence or foreign_unit in values_of(words, "unit"))


def _check_is_about_devices(words: Clause, mention: Mention, reading: str | None, test: dict[str, Any]) -> None:
    if has(words, "not", "wish", "too", "only_with") or (has(words, "color") and not has(words, "quality")):
        raise Unclear
    if any(first.has("ask") and second.has("to") for first, second in pairwise(words)):
        raise Unclear  # "where to clean"
    if "count" in values_of(words, "ask") and any(a.has("ask") and b.has("room") for a, b in pairwise(words)):
        raise Unclear  # "how many rooms" is no count of devices
    if has(words, "needs_subject") and not (mention or mention.pronoun):
        raise Unclear  # "what's up"
    if has(words, "what") and has(words, "indefinite") and not (test or reading):
        raise Unclear  # "what is a thermostat"
    if has(mention.words, "wanted") and not test:
        raise Unclear  # "how do you make coffee"
    if test.get("condition") and reading not in (None, "battery", *_FLAGS):
        raise Unclear


def _reading(words: Sequence[Token], mention: Mention) -> str | None:
    readings = values_of([word for word in words if not word.has("action")], "setting")
    if has(words, "mode"):
        return "mode"
    if not readings and {"degrees", "celsius", "fahrenheit"} & set(values_of(words, "unit")):
        readings = ["temperature"]
    if (has(words, "set_to") or (has(words, "adjusts") and has(words, "above", "below"))) and readings in (
        [],
        ["temperature"],
    ):
        about_climate = readings or "climate" in values_of(mention.parts, "thing")
        return "setpoint" if about_climate else None
    if len(readings) > 1:
        readings = [name for name in readings if name not in _FLAGS]  # "the motion sensor's battery"
    if len(readings) > 1:
        raise Unclear
    named = values_of(mention.parts, "setting")
    return readings[0] if readings else named[-1] if named and not has(words, "action") else None


def _test(words: Sequence[Token]) -> dict[str, Any]:
    numbers = [word.number or 0 for word in words if word.has("number")]
    if numbers:
        side = "above" if has(words, "above") else "below" if has(words, "below") else None
        if side is None or len(numbers) > 1 or has(words, "action"):
            raise Unclear  # "are more than 2 lights on" compares no level
        return {side: -numbers[0] if has(words, "minus") else numbers[0]}
    conditions = {_CONDITIONS.get(action) for action in values_of(words, "action")} | set(values_of(words, "condition"))
    if len(conditions) > 1:
        conditions -= {"on"}
    if None in conditions or len(conditions) > 1:
        raise Unclear
    return {"condition": conditions.pop()} if conditions else {}


def _ask(clause: Clause, mention: Mention, has_test: bool) -> str:
    asks = values_of(clause, "ask")
    for ask in ("count", "which", "any"):
        if ask in asks:
            return ask if has_test or ask == "count" else "state"
    if not has_test:
        return "state"
    if has(clause, "what") and not has(mention.words, "name"):
        return "which"
    if has(clause, "what", "how", "either"):
        return "state"
    is_any_one = any(first.has("some") and second.has("thing") for first, second in pairwise(clause))
    return "any" if is_any_one or has(mention.words, "music") else "whether"
