"""Phrases that are made of a command's words and ask for nothing: praise, names of things, figures of speech."""

from itertools import dropwhile, pairwise

from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.clauses import TARGET, VALUE, Clause, has, said_in, values_of
from assistant.understanding.devices.targets import Mention

_CARRIED_ABOUT = {"fan", "tv", "speaker"}


def is_remark(clause: Clause, mention: Mention) -> bool:
    return (
        _is_praise(clause, mention)
        or _is_shopping(clause, mention)
        or _is_an_offer(clause, mention)
        or _is_a_noun_phrase(clause, mention)
        or _describes_a_thing(clause)
        or _tells_how_it_is(clause, mention)
        or _tells_of_a_level(clause)
        or _is_for_water(clause)
        or _is_housework(clause, mention)
        or _says_where(clause, mention)
        or _says_on_what(clause)
        or _has_a_subject(clause)
        or _is_a_noun_or_title(clause, mention)
    )


def may_be_about_anything(clause: Clause, mention: Mention) -> bool:
    """With no device and no place named, only a few forms are surely about the home."""
    if "vacuum" in values_of(clause, "only_with") or has(clause, "says_color"):
        return False  # "the floor is dirty", "another colour"
    settings = [token for token in clause if token.has("setting") and not token.has("action", "quality")]
    is_specific = set(values_of(settings, "setting")) - {"color"} or "clean" in values_of(clause, "action")
    is_figurative = has(clause, "figurative") or "clean" in values_of(clause, "wish")
    is_a_comment = has(clause, "points") and not has(clause, "too", "wish")
    is_a_number = has(clause, "number", "value") and not settings
    is_a_reading = has(clause, "extent", "value") and values_of(settings, "setting") == ["temperature"]
    is_a_bare_value = _is_verbless(clause) and (is_a_number or is_a_reading)  # "20 degrees", "high temperature"
    if is_figurative or is_a_comment or is_a_bare_value or (has(clause, "errand") and not is_specific):
        return True
    colors = [token for token in clause if token.has("color") and not token.has("quality")]
    is_applied = has(clause, "to", "adjusts") or (mention.pronoun and not has(colors, "vague"))
    return bool(colors) and not settings and not (has(clause, "verb") and is_applied)


def _has_a_subject(clause: Clause) -> bool:
    """ "You make coffee", "the lights go off"; and "turning off the fan" or "to turn it on", which have lost theirs."""
    first, rest = clause[0], clause[1:]
    if not rest or has(clause, "polite"):
        return False
    if has([token for token in clause if token.has("verb", "action")][:1], "ongoing"):
        return True  # "garage opening"
    if first.has("subject"):
        return not (rest[0].has(*TARGET) or rest[0].after_pause)
    if first.has("follows_a_verb"):
        after_the_subject = list(dropwhile(lambda token: token.has(*TARGET), rest[1:]))
        return bool(after_the_subject) and _is_a_plain_verb(after_the_subject[0])
    return first.has("ongoing") or (first.has("to") and not first.has("verb", "prep") and rest[0].has("verb"))


def _is_a_plain_verb(token: Token) -> bool:
    is_verb = token.has("verb", "happens") or token.get("action") in ("open", "close", "start", "stop")
    return is_verb and not token.has("wants", "past", *NAMING)


def _is_a_noun_or_title(clause: Clause, mention: Mention) -> bool:
    """ "The light at the end", "play house"."""
    for at, token in enumerate(clause):
        after_an_article = at > 1 and clause[at - 1].has("follows_a_verb") and clause[at - 2].has("prep", "to")
        if token.get("action") in ("start", "stop") and after_an_article and not token.has(*NAMING):
            return not has(clause[at + 1 :], *TARGET)
        if token.get("action") == "play" and has(clause[at + 1 : at + 2], "everywhere"):
            return not mention.words
    return False


def _is_verbless(clause: Clause) -> bool:
    return not has(clause, "verb", "action", "polite", "to", "more", "too", "remark", "is", "wish")


def _is_praise(clause: Clause, mention: Mention) -> bool:
    """ "Lovely red lights", "coffee, thanks", "nice clean house", "play nice"."""
    if _is_verbless(clause):
        return has(clause, "praise", "thanks") and not has(clause, "number")
    if mention.words or has(clause, "verb", "polite", "article"):
        return False
    neighbours = [pair for pair in pairwise(clause) if not pair[1].after_pause]
    return any(has(pair, "praise") and has(pair, "action") for pair in neighbours)


def _is_shopping(clause: Clause, mention: Mention) -> bool:
    """ "Add red bulbs", "get 2 lamps", "I want a white kitchen", "I need a vacuum"."""
    if has(clause, "to") or any(token.has("action") and not token.has("bought") for token in clause):
        return False
    if has(clause, "bought") and has(clause, "wants", "fetches") and has(clause, "action"):
        return not (mention.places or has(clause, "only_with"))  # but "the hall needs a vacuum"
    if has(clause, "bought") and has(clause, "errand", "lacks"):
        return True
    for at, (first, second) in enumerate(pairwise(clause)):
        is_counted = first.has("number") and second.has("plural") and not has(clause, "color")
        is_one_to_have = has(clause[:at][-1:], "indefinite") or (has(clause, "fetches") and second.has("narrow"))
        is_styled = is_one_to_have and first.has("color") and second.has("narrow", "place")
        if not first.has(*TARGET) and (is_counted or (is_styled and not has(clause[at + 2 :], *TARGET))):
            return True
        if first.has("indefinite") and second.has("thing") and not second.has("wanted") and has(clause, "lacks"):
            return True
    return False


def _is_an_offer(clause: Clause, mention: Mention) -> bool:
    """ "Have some coffee" and "we need tea" are said to people, where "get me a coffee" may be said to us."""
    drinks = [word for word in mention.words if word.has("wanted") and not word.has("thing")]
    if not drinks or has(clause, "polite"):
        return False
    if has(clause[clause.index(drinks[0]) :], "lacks") and not has(clause, "action", "made"):
        return True  # "the tea needs milk"
    if has(clause, "lacks"):
        return not has(clause, "indefinite", "action")
    is_ordered = has(clause, "recipient", "made") or {"start", "on"} & set(values_of(clause, "action"))
    return has(clause, "fetches") and not is_ordered


def _is_a_noun_phrase(clause: Clause, mention: Mention) -> bool:
    """ "An open door", "the dark kitchen", "a clean kitchen", "a pause", "light a candle"."""
    said = said_in(clause)
    if has(clause, "verb", "polite") or not said:
        return False
    is_introduced = has(clause[: clause.index(said[0]) + 1], "indefinite", "follows_a_verb")
    is_described = len(said) == 2 and said[1].has(*TARGET) and not said[0].has(*TARGET, "more")
    is_an_action = not (mention or has(clause, "number", "wish")) and all(token.has("action") for token in said)
    is_a_thing = any(first.has("indefinite") and second.has("vague") for first, second in pairwise(clause))
    is_a_chore = said[0].has("stays") and said[0].has("indefinite")
    return (is_introduced and (is_described or is_an_action)) or is_a_thing or is_a_chore


def _describes_a_thing(clause: Clause) -> bool:
    """The plain form has its target first: "lights red" asks, where "the red light" and "high heat" only name."""
    said = said_in(clause)
    if has(clause[:1], "needs_subject") and has(clause[1:2], "thing") and not has(clause[1:2], "plural"):
        return True  # "up light" is some light's name, misheard
    if not _is_verbless(clause) or has(clause, "describes"):
        return False
    return any(
        first.has("color", "value", "number") or (first.has("extent") and second.has("suggests"))
        for first, second in pairwise(said)
        if second.has(*TARGET) and not second.has("wanted") and not first.has(*TARGET)
    )


def _tells_how_it_is(clause: Clause, mention: Mention) -> bool:
    """ "Kitchen dark", "TV so loud" and "a bit dim" may ask for more of it, for less, or for nothing."""
    at = next((at for at, token in enumerate(clause) if token.has("quality", "adjective")), None)
    if at is None or has(clause, "verb", "polite", "more", "too", "remark", "is", "wish"):
        return False
    before, word, after = clause[:at], clause[at], clause[at + 1 :]
    has_an_object = has(after[:1], "follows_a_verb", "it") or has(after, *NAMING)
    if has_an_object or has(before, "action") or has(after, "action", *VALUE):
        return False
    if has(before[-1:], "intensifies"):
        return True
    if word.has("adjective"):
        return has(before, "extent") or (has(before, *TARGET, "setting") and not mention.words)
    return not (mention.words or has(before, "extent"))


def _tells_of_a_level(clause: Clause) -> bool:
    """ "Volume a bit low", "so much brighter"."""
    if has(clause, "verb", "polite", "to", "more", "too", "remark", "is"):
        return False
    return any(
        (first.has("intensifies") and second.has("value", "extent") and second.get("extent") != "little")
        or (first.get("extent") == "little" and second.has("value"))
        for first, second in pairwise(clause)
    )


def _is_for_water(clause: Clause) -> bool:
    """ "More water" and "boil some water" are not for a valve, as "turn the water off" is."""
    is_switched = {"on", "off", "open", "close", "stop"} & set(values_of(clause, "action"))
    return has(clause, "own_object") and not (is_switched or has(clause, "to"))


def _is_housework(clause: Clause, mention: Mention) -> bool:
    """What is done by hand: "move the lamp down", "clean the vacuum", "I need to clean the kitchen"."""
    for at, token in enumerate(clause):
        if token.get("action") == "clean":
            is_its_object = has(clause[at + 1 : at + 2], "follows_a_verb") and has(clause[at + 2 : at + 3], *NAMING)
            return is_its_object or (has(clause, "duty") and not mention.words)
    is_portable = mention.kinds & _CARRIED_ABOUT or ("light" in mention.kinds and has(mention.parts, "narrow"))
    is_moved = has(clause, "moves") and DIRECTIONS.keys() & set(values_of(clause, "action"))
    return bool(is_portable and is_moved) and not has(clause, "setting", "number", "value", "to")


def _says_where(clause: Clause, mention: Mention) -> bool:
    """ "On the patio", "get off the deck", "off to the bedroom", "run to the kitchen"."""
    if mention.words or not mention.places or has(clause, "setting", "number"):
        return False
    if has(clause, "travels") and has(clause, "to", "color"):
        return True
    is_going = has(clause, "travels") or not has(clause, "verb", "polite")
    leads_there = any(first.has("locates") and second.has("place", "to") for first, second in pairwise(said_in(clause)))
    return is_going and leads_there


def _says_on_what(clause: Clause) -> bool:
    """ "Something on the TV", "put it on the TV", "pull the plug on it"."""
    at = next((at for at, token in enumerate(clause) if token.has("locates") and token.has("action")), 0)
    before, after = clause[:at][-1:], clause[at + 1 :]
    if not (before and after) or after[0].after_pause or len(values_of(clause, "action")) > 1:
        return False
    if after[0].has("it") and len(after) == 1:
        return has(before, *NAMING)
    is_about_something = has(before, "it") or (has(before, "unnamed", *NAMING) and not has(clause, "verb", "polite"))
    return is_about_something and after[0].has("article") and has(said_in(after)[:1], *NAMING)
