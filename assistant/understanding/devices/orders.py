"""The part of a clause that says what to do."""

from collections.abc import Sequence
from typing import Any, get_args

from assistant.skills.devices.commands import ANOTHER_COLOR
from assistant.skills.devices.levels import DIRECTIONS, LOWEST_KELVIN, Unit
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.amounts import as_meant
from assistant.understanding.devices.clauses import Clause, has, values_of
from assistant.understanding.devices.targets import Mention, Unclear
from assistant.understanding.devices.values import values_in, without_origin
from assistant.understanding.devices.wishes import wish_in

Order = dict[str, Any]
"""Arguments of `control_devices`, but for the target."""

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
        "lock": ["lock increase", "lock close", "lock on"],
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
    clause = without_origin(clause)
    words = [token for token in clause if not token.has(*NAMING) or token.has("action")]
    values = values_in(clause, words, mention)
    action = _action(words)
    telling = [word for word in words if not (action == "off" and word.has("quality"))]  # "turn off the loud TV"
    setting = _setting(telling, mention, "color" in values)
    is_mild_complaint = values == {"extent": "little"} and has(words, "quality", "wish")  # "it's a bit dark"
    if not action and (not values or is_mild_complaint) and not has(words, "fully"):
        action = wish_in(clause, mention, setting)
    if values.keys() & {"color", "mode"} and (action == "close" or "-1" in values_of(words, "more")):
        raise Unclear  # "less red" and 关闭制冷 ask to be rid of it
    if values.keys() == {"mode"} and (action in DIRECTIONS or has(words, "more")):
        raise Unclear  # "turn the cooling down" does not start it
    if has(words, "more") and "color" not in values:
        action = _with_more(action, words, mention)
    order = _combined(action, setting, as_meant(values, action, setting, words, mention), words)
    return _fitted(order, setting, mention) if order else {}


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
    """As in "set the door to locked" and "pull the curtains closed"."""
    verbs = [word for word in words if word.has("verb") and not word.has("past")]
    return bool(verbs) and (has(words, "to") or (verbs[0] is words[0] and words[-1].has("action")))


def _with_particles(words: Sequence[Token]) -> set[str]:
    """A verb may say what it comes to with a particle: "schließ" is close, and with "ab" it is lock."""
    actions = set(values_of(words, "action"))
    for word in words:
        for particle in actions - {word.get("action")}:
            if together := word.get(f"with_{particle}"):
                return actions - {particle, word.get("action")} | {together}
    return actions


def _setting(words: Sequence[Token], mention: Mention, colored: bool) -> str | None:
    if colored or any((word.number or 0) >= LOWEST_KELVIN for word in words):
        words = [word for word in words if word.get("action") != "on"]  # "light it up at 2700" is no brightness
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


def _with_more(action: str | None, words: Sequence[Token], mention: Mention) -> str | None:
    more, *others = map(int, values_of(words, "more"))
    if others:
        raise Unclear
    if action in DIRECTIONS:
        return "increase" if DIRECTIONS[action] * more > 0 else "decrease"
    if action in ("open", "close"):
        return "increase" if (action == "open") == (more > 0) else "decrease"
    is_amount = has(words, "number", "value") and not has(words, "to")
    if action is None and (mention.words or has(words, "setting") or is_amount):
        cools = "cool" in values_of(mention.parts, "suggests")  # "more air conditioning"
        return "increase" if (more > 0) != cools else "decrease"
    return action


def _combined(action: str | None, setting: str | None, values: Order, words: Sequence[Token]) -> Order:
    relative = values.pop("relative", None)
    if values.get("extent") in ("little", "lot") or relative == "by":
        return _by_an_amount(action, values, words, is_vague=relative != "by")
    if has(words, "fully") and not values and action in DIRECTIONS:
        values = {"extent": "max" if action == "increase" else "min"}
    if not values:
        return {"action": action} if action else _without_action_or_value(setting, words)
    if action in DIRECTIONS and "value" in values and relative is None:
        return {"action": action, **values}
    if action not in (None, "on", "start", "open", "close", "toggle", *DIRECTIONS):
        raise Unclear
    is_small_number = values.get("value", LOWEST_KELVIN) < LOWEST_KELVIN
    if action and action not in DIRECTIONS and is_small_number and not (relative or "unit" in values or setting):
        raise Unclear  # "switch on heater 3"
    return {"action": "set", **values}


def _by_an_amount(action: str | None, values: Order, words: Sequence[Token], is_vague: bool) -> Order:
    action = {"open": "increase", "close": "decrease"}.get(action or "", action)
    if action in DIRECTIONS:
        return {"action": action, **values}
    if is_vague and values.keys() & {"color", "mode"}:
        del values["extent"]  # "a little red" is red
        return {"action": action or "set", **values}
    if action is None and has(words, "more"):
        return {}  # "a bit more" leans on the last turn
    raise Unclear


def _without_action_or_value(setting: str | None, words: Sequence[Token]) -> Order:
    """ "Change the colour", "set the volume"."""
    if not (setting and has(words, "verb")):
        return {}
    if setting == "color":
        return {} if has(words, "adjusts") else {"action": "set", "color": ANOTHER_COLOR}
    return {} if has(words, "more", "wants") else {"action": "set", "setting": setting}  # the tool asks for the value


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
    is_kelvin = (
        setting in (None, "temperature") and not unit and action == "set" and order.get("value", 0) >= LOWEST_KELVIN
    )
    if is_kelvin or (setting == "color" and order.get("value", 0) > 100):
        setting = "color_temperature"
    if setting == "color" and "color" not in order:
        raise Unclear
    if not setting and mention.is_music:
        setting = "volume"
    has_level = action != "set" or order.keys() & {"value", "extent"}
    order |= {"setting": setting} if setting and setting != "color" and has_level else {}
    return order | ({"unit": unit} if unit in get_args(Unit) else {})


def _plain_action(action: str, setting: str | None, mention: Mention) -> Order:
    if setting == "volume" and action in _WITH_SOUND:
        return {"action": _WITH_SOUND[action]}
    if mention.is_music:
        return {"action": _WITH_MUSIC.get(action, action)}
    if (
        action == "repeat"
        or setting == "color"
        or (setting and action not in ("on", "off", "open", "close", "mute", "unmute"))
    ):
        raise Unclear
    return {"action": action, **({"setting": setting} if setting == "brightness" else {})}
