"""Phrases that are made of a command's words and ask for nothing: praise, names of things, figures of speech."""

from itertools import pairwise

from assistant.skills.devices.matching import NAMING
from assistant.understanding.devices.clauses import TARGET, Clause, following, has, said_in, values_of
from assistant.understanding.devices.targets import Mention

_CARRIED_ABOUT = {"fan", "tv", "speaker"}


def is_remark(clause: Clause, mention: Mention) -> bool:
    tests = (_is_praise, _is_shopping, _is_an_offer, _describes_a_thing, _is_housework, _says_where, _tells)
    return any(test(clause, mention) for test in tests)


def may_be_about_anything(clause: Clause, mention: Mention) -> bool:
    """With no device and no place named, only a few forms are surely about the home."""
    if "vacuum" in values_of(clause, "only_with") or has(clause, "says_color"):
        return False  # "the floor is dirty", "another colour"
    if has(clause, "figurative") or "clean" in values_of(clause, "wish"):
        return True
    if has(clause, "points") and not has(clause, "too", "wish"):
        return True
    settings = [token for token in clause if token.has("setting") and not token.has("action", "quality")]
    if _is_verbless(clause) and not settings and has(clause, "number", "value"):
        return True  # "20 degrees"
    is_specific = set(values_of(settings, "setting")) - {"color"} or "clean" in values_of(clause, "action")
    if has(clause, "errand") and not is_specific:
        return True
    colors = [token for token in clause if token.has("color") and not token.has("quality")]
    if not colors or settings:
        return False
    is_applied = has(clause, "to", "adjusts") or (mention.pronoun and not has(colors, "vague"))
    return not (has(clause, "verb") and is_applied)


def _tells(clause: Clause, mention: Mention) -> bool:
    """ "You make coffee" has a subject, in "at the end" the action is a noun, and "play house" holds a title."""
    if clause[0].has("subject") and not has(clause, "polite") and not has(clause[1:2], *TARGET):
        return not clause[1].after_pause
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
    if has(clause, "bought") and has(clause, "errand"):
        return True
    if has(clause, "bought") and has(clause, "wants", "fetches") and has(clause, "action"):
        return not (mention.places or has(clause, "only_with"))  # but "the hall needs a vacuum"
    for at, (first, second) in enumerate(pairwise(clause)):
        is_counted = first.has("number") and second.has("plural") and not has(clause, "color")
        is_styled = has(clause[:at][-1:], "indefinite") and first.has("color") and second.has("narrow", "place")
        if not first.has(*TARGET) and (is_counted or (is_styled and not has(clause[at + 2 :], *TARGET))):
            return True
        if first.has("indefinite") and second.has("thing") and not second.has("wanted") and has(clause, "lacks"):
            return True
    return False


def _is_an_offer(clause: Clause, mention: Mention) -> bool:
    """ "Have some coffee" and "we need tea" are said to people, where "get me a coffee" may be said to us."""
    drinks = [word for word in mention.words if word.has("wanted") and not word.has("thing")]
    if not drinks or has(clause, "recipient", "polite"):
        return False
    if has(clause, "lacks"):
        return not has(clause, "indefinite", "action")
    return has(clause, "fetches") and not {"start", "on"} & set(values_of(clause, "action")) and not has(clause, "made")


def _describes_a_thing(clause: Clause, mention: Mention) -> bool:
    """The plain form has its target first: "lights red" asks, where "the red light" and "an open door" only name."""
    said = said_in(clause)
    if has(clause[:1], "needs_subject") and has(clause[1:2], "thing") and not has(clause[1:2], "plural"):
        return True  # "up light" is some light's name, misheard
    if has(said[:1], "stays") and has(said[:1], "indefinite") and not has(clause, "verb", "polite"):
        return True  # "a clean kitchen"
    is_noun_phrase = len(said) == 2 and said[1].has(*TARGET) and not said[0].has(*TARGET, "verb", "more")
    if is_noun_phrase and has(clause[: clause.index(said[0])], "indefinite", "follows_a_verb"):
        return not has(clause, "polite")
    if not _is_verbless(clause) or has(clause, "describes"):
        return False
    return any(
        first.has("color", "value", "number") or (first.has("extent") and second.has("suggests"))
        for first, second in pairwise(said)
        if second.has(*TARGET) and not second.has("wanted") and not first.has(*TARGET)
    )


def _is_housework(clause: Clause, mention: Mention) -> bool:
    """What is done by hand: "move the lamp down", "clean the vacuum", "I need to clean the kitchen"."""
    for at, token in enumerate(clause):
        if token.get("action") == "clean":
            is_its_object = has(clause[at + 1 : at + 2], "follows_a_verb") and has(clause[at + 2 : at + 3], *NAMING)
            return is_its_object or (has(clause, "duty") and not mention.words)
    is_portable = mention.kinds & _CARRIED_ABOUT or ("light" in mention.kinds and has(mention.parts, "narrow"))
    is_moved = has(clause, "moves") and {"increase", "decrease"} & set(values_of(clause, "action"))
    return bool(is_portable and is_moved) and not has(clause, "setting", "number", "value", "to")


def _says_where(clause: Clause, mention: Mention) -> bool:
    """ "On the patio", "get off the deck", "run to the kitchen", "something on the TV"."""
    is_going = has(clause, "travels") or not has(clause, "verb", "polite")
    for at, token in enumerate(clause):
        after = following(clause, at)
        if not (after and token.has("locates")):
            continue
        if is_going and after.has("place") and not mention.words and not has(clause, "setting", "number"):
            return True
        before = clause[:at][-1:]
        has_a_subject = has(before, "it") or (has(before, "unnamed", *NAMING) and not has(clause, "verb", "polite"))
        if has_a_subject and after.has(*NAMING) and token.has("action") and clause[at + 1].has("article"):
            return not clause[at + 1].after_pause and len(values_of(clause, "action")) == 1
    return bool(mention.places) and not mention.words and has(clause, "travels") and has(clause, "to", "color")
