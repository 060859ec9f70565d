"""The part of a clause that says what to do."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.clauses import VALUE, Clause, has, is_empty, values_of
from assistant.understanding.devices.targets import Mention, Unclear

Order = dict[str, Any]
"""Arguments of `control_devices`, but for the target."""

DIRECTIONS = {"increase": 1, "decrease": -1}
LAST_HOUR = 24
PERCENT_A_STEP = 10
_SETTINGS = {name: name for name in ("brightness", "volume", "speed", "position", "temperature", "color_temperature")}
_SETTINGS |= {"setpoint": "temperature", "color": "color"}
# What two words for actions come to together, as in "shut it off" and "schließ die Tür ab".
_PAIRS = {
    frozenset(pair.split()): action
    for action, pairs in {
        "on": ["toggle on"],
        "off": ["toggle off", "close off", "stop off"],
        "start": ["start on", "start increase"],
        "open": ["open increase", "open on"],
        "close": ["close decrease"],
        "increase": ["increase on"],
        "decrease": ["decrease on", "decrease off"],
        "lock": ["lock increase", "lock close", "lock off", "lock on"],
        "unlock": ["unlock open"],
        "clean": ["clean start", "clean on", "clean increase", "clean play"],
        "stop": ["stop clean", "stop play"],
        "pause": ["pause clean", "pause play", "pause on"],
        "play": ["play start", "play on", "start again", "play again", "pause off", "repeat start"],
        "next": ["next play", "next start", "next on"],
        "previous": [
            "previous play",
            "previous next",
            "play repeat",
            "previous repeat",
            "previous again",
            "previous on",
            "previous start",
        ],
        "dock": ["dock stop", "dock previous", "dock off", "dock pause"],
        "mute": ["mute on", "mute open"],
        "unmute": ["mute off", "mute close", "mute stop", "unmute on"],
    }.items()
    for pair in pairs
}
_WITH_SOUND = {"on": "unmute", "open": "unmute", "off": "mute", "close": "mute"}
_WITH_MUSIC = {"repeat": "previous", "on": "play", "open": "play", "off": "pause", "close": "pause"}


def order_in(clause: Clause, mention: Mention) -> Order:
    """Empty if the clause only names a target."""
    clause = _without_origin(clause)
    words = [token for token in clause if not token.has(*NAMING) or token.has("action")]
    values = _values(clause, words, mention)
    action, setting = _action(words), _setting(words, mention, "color" in values)
    if not action and not values and not has(words, "fully"):
        action = _wish(clause, mention, setting)
    if has(words, "more") and "color" not in values:
        action = _with_more(action, words, mention)
    order = _combined(action, setting, values, words)
    return _fitted(order, setting, mention) if order else {}


def _without_origin(clause: Clause) -> Clause:
    """ "From blue to white" is only white."""
    for at, token in enumerate(clause[:-1]):
        if token.has("from") and clause[at + 1].has(*VALUE):
            if not has(clause[at:], "to"):
                raise Unclear
            return [*clause[:at], *clause[at + (3 if has(clause[at + 2 : at + 3], "unit") else 2) :]]
    return clause


def _action(words: Sequence[Token]) -> str | None:
    if has(words, "past") and not (has(words, "wants", "polite") or _is_goal(words)):
        raise Unclear  # "the door's locked" tells, and does not ask
    actions = _with_particles(words)
    for optional in ("again", "repeat"):
        if len(actions) > 1 and frozenset(actions) not in _PAIRS:
            actions.discard(optional)
    if len(actions) > 2:
        actions -= {"on"} if "on" in actions else {"play"}
    if len(actions) < 2:
        return next(iter(actions - {"again"}), None)
    if frozenset(actions) not in _PAIRS:
        raise Unclear
    return _PAIRS[frozenset(actions)]


def _is_goal(words: Sequence[Token]) -> bool:
    """As in "set the door to locked"."""
    return has(words, "to") and any(word.has("verb") and not word.has("past") for word in words)


def _with_particles(words: Sequence[Token]) -> set[str]:
    """A verb may say what it comes to with a particle: "schließ" is close, and with "ab" it is lock."""
    actions = set(values_of(words, "action"))
    for word in words:
        for particle in actions - {word.get("action")}:
            if together := word.get(f"with_{particle}"):
                return actions - {particle, word.get("action")} | {together}
    return actions


def _setting(words: Sequence[Token], mention: Mention, colored: bool) -> str | None:
    settings = set(values_of([word for word in words if not (word.has("color") and colored)], "setting"))
    if not settings:
        settings = set(values_of(mention.parts, "setting")) & _SETTINGS.keys()
    if not settings <= _SETTINGS.keys():
        raise Unclear
    settings = {_SETTINGS[name] for name in settings}
    if len(settings) > 1 and (colored or has(words, "number")):
        settings -= {"color"}
    if settings == {"color_temperature", "temperature"}:
        return "temperature"
    if len(settings) > 1:
        raise Unclear
    return settings.pop() if settings else None


def _values(clause: Clause, words: Sequence[Token], mention: Mention) -> Order:
    is_light = "light" in mention.kinds or not {"color", "color_temperature"}.isdisjoint(values_of(words, "setting"))
    # Warm is a colour only of lights.
    colors = [word for word in words if word.has("color") and (not word.has("quality") or is_light)]
    if has(colors, "quality") and has(words, "too", "remark"):
        colors = []
    # And cool is a mode only of thermostats.
    sets_a_thermostat = "climate" in mention.kinds and has(words, "to", "prep")
    modes = [word for word in words if sets_a_thermostat or not word.has("quality")]
    values: Order = _number(clause)
    for name, found in (("color", colors), ("mode", modes), ("extent", words)):
        said = values_of(found, name)
        if name == "color" and len(said) > 1:
            said = [color for color in said if color != "different"]
        if len(said) > 1:
            raise Unclear
        values |= {name: said[0]} if said else {}
    if "value" in values and values.get("extent") in ("little", "lot", "max"):
        del values["extent"]
    return values


def _number(clause: Clause) -> Order:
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
    is_goal = has(before, "to") or (token.has("value") and not units)
    return {
        "value": -value if has(before[-1:], "minus") else value,
        "relative": "by" if has(said[-1:], "by") else "to" if is_goal else None,
        **({"unit": units[0]} if units else {}),
    }


def _may_be_a_time(number: float, before: Clause, after: Clause) -> bool:
    """ "At seven", "in five", "by seven, dim the lights", 七点."""
    if has(after[:1], "extent") or (has(before[-1:], "prep") and not has(before[-1:], "to", "by")):
        return True
    if len(before) == 1 and before[0].has("by", "clock"):
        return len(after) > 1
    if not has(before[-1:], "clock") or LAST_HOUR < number <= 100:
        return False
    is_of_a_setting = has(before[-2:], "setting") and not has(before[-2:], "action")
    return not (is_of_a_setting or (before[-1].has("by") and "volume" in values_of([*before, *after], "setting")))


def _wish(clause: Clause, mention: Mention, setting: str | None) -> str | None:
    """What is wanted by someone who names no action."""
    if wishes := values_of(clause, "wish"):
        return wishes[0]
    if has(clause, "quality"):
        return _for_quality(clause, mention, setting)
    if any(word.scene for word in mention.words):
        return "on"
    if has(clause, "wanted"):
        is_outing = any(before.has("prep") and token.has("wanted") for before, token in pairwise(filter(_says, clause)))
        return "start" if (has(clause, "verb", "polite") or clause[-1].has("filler")) and not is_outing else None
    wants_light = values_of(mention.parts, "thing") == ["light"] and not has(mention.parts, "narrow")
    asks = has(clause, "wants") or (has(clause, "polite") and not has(clause, "verb"))
    return "on" if wants_light and asks and not (setting or has(clause, "more")) else None


def _says(token: Token) -> bool:
    return not is_empty(token)


def _for_quality(clause: Clause, mention: Mention, setting: str | None) -> str:
    """ "Make it bright" asks for more of it, and "it's bright in here" for less."""
    complains = has(clause, "too", "remark", "is")
    if complains:
        indoors = has(clause, "too") or bool(mention) or setting == "brightness"
        if not indoors or has(mention.places, "outdoors"):
            raise Unclear  # talk of the weather
    elif not (mention or has(clause, "verb", "more")):
        raise Unclear
    return "increase" if (values_of(clause, "quality")[0] == "1") != complains else "decrease"


def _with_more(action: str | None, words: Sequence[Token], mention: Mention) -> str | None:
    more = int(values_of(words, "more")[0])
    if action in DIRECTIONS:
        return "increase" if DIRECTIONS[action] * more > 0 else "decrease"
    if action in ("open", "close"):
        return "increase" if (action == "open") == (more > 0) else "decrease"
    if action is None and (mention.words or has(words, "setting")):
        return "increase" if more > 0 else "decrease"
    return action


def _combined(action: str | None, setting: str | None, values: Order, words: Sequence[Token]) -> Order:
    relative = values.pop("relative", None)
    if values.get("extent") in ("little", "lot") or relative == "by":
        action = {"open": "increase", "close": "decrease"}.get(action or "", action)
        if action not in DIRECTIONS and values.keys() & {"color", "mode"} and relative != "by":
            del values["extent"]
        elif action not in DIRECTIONS:
            if action is None and has(words, "more"):
                return {}
            raise Unclear
        return {"action": action or "set", **values}
    if has(words, "fully") and not values and action in DIRECTIONS:
        values = {"extent": "max" if action == "increase" else "min"}
    if not values:
        if action is None and setting == "color" and has(words, "verb"):
            return {"action": "set", "color": "different"}
        return {"action": action} if action else {}
    if action in DIRECTIONS and "value" in values and relative is None:
        return {"action": action, **values}
    if action not in (None, "on", "start", "open", "close", "toggle", *DIRECTIONS):
        raise Unclear
    if action and action not in DIRECTIONS and "value" in values and not (relative or "unit" in values or setting):
        raise Unclear  # "switch on heater 3"
    return {"action": "set", **values}


def _fitted(order: Order, setting: str | None, mention: Mention) -> Order:
    """With the setting and the unit as the tool takes them."""
    action, unit = order["action"], order.pop("unit", None)
    if action not in ("set", *DIRECTIONS):
        return _plain_action(action, setting, mention)
    if unit in ("degrees", "celsius", "fahrenheit", "kelvin"):
        by_unit = "color_temperature" if unit == "kelvin" else "temperature"
        if setting not in (None, "color", "temperature", by_unit):
            raise Unclear
        setting = by_unit
    if setting == "color" and order.get("value", 0) > 100:
        setting = "color_temperature"
    if setting == "color" and "color" not in order:
        raise Unclear
    if not setting and has(mention.words, "music"):
        setting = "volume"
    has_level = action != "set" or order.keys() & {"value", "extent"}
    order |= {"setting": setting} if setting and setting != "color" and has_level else {}
    return order | ({"unit": unit} if unit in ("percent", "celsius", "fahrenheit") else {})


def _plain_action(action: str, setting: str | None, mention: Mention) -> Order:
    if setting == "volume" and action in _WITH_SOUND:
        return {"action": _WITH_SOUND[action]}
    if has(mention.words, "music"):
        return {"action": _WITH_MUSIC.get(action, action)}
    if (
        action == "repeat"
        or setting == "color"
        or (setting and action not in ("on", "off", "open", "close", "mute", "unmute"))
    ):
        raise Unclear
    return {"action": action, **({"setting": setting} if setting == "brightness" else {})}
