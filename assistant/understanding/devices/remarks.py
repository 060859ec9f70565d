"""Phrases that are made of a command's words and ask for nothing: praise, names of things, figures of speech."""

from itertools import pairwise

from assistant.understanding.devices.clauses import TARGET, Clause, has, is_empty, values_of
from assistant.understanding.devices.targets import Mention


def is_remark(clause: Clause, mention: Mention, follows_up: bool) -> bool:
    """Of a clause that is the whole sentence. One that `follows_up` a turn about devices need not name them."""
    if _is_praise(clause, mention) or _is_shopping(clause) or _describes_a_thing(clause):
        return True
    return not (mention or follows_up) and _may_be_about_anything(clause, mention)


def _is_verbless(clause: Clause) -> bool:
    return not has(clause, "verb", "action", "polite", "to", "more", "too", "remark", "is", "wish")


def _is_praise(clause: Clause, mention: Mention) -> bool:
    """ "Lovely red lights", "coffee, thanks", "nice clean house"."""
    if _is_verbless(clause):
        return has(clause, "praise", "thanks") and not has(clause, "number")
    is_adjective = any(
        first.has("praise") and second.has("action") and not second.after_pause for first, second in pairwise(clause)
    )
    return is_adjective and not (mention.words or has(clause, "verb", "polite", "article"))


def _is_shopping(clause: Clause) -> bool:
    """ "Add red bulbs", "get 2 lamps", "I want a white kitchen"."""
    if has(clause, "action", "to"):
        return False
    for at, (first, second) in enumerate(pairwise(clause)):
        is_counted = first.has("number") and second.has("plural") and not has(clause, "color")
        is_styled = has(clause[:at][-1:], "indefinite") and first.has("color") and second.has("narrow", "place")
        if not first.has(*TARGET) and (is_counted or (is_styled and not has(clause[at + 2 :], *TARGET))):
            return True
    return has(clause, "bought") and has(clause, "errand")


def _describes_a_thing(clause: Clause) -> bool:
    """The plain form has its target first: "lights red" asks, where "the red light" and "high heat" only name."""
    said = [token for token in clause if not is_empty(token)]
    if has(clause[:1], "needs_subject") and has(clause[1:2], "thing") and not has(clause[1:2], "plural"):
        return True  # "up light" is some light's name, misheard
    if not _is_verbless(clause) or has(clause, "describes"):
        return False
    return any(
        first.has("color", "value", "number") or (first.has("extent") and second.has("suggests"))
        for first, second in pairwise(said)
        if second.has(*TARGET) and not second.has("wanted") and not first.has(*TARGET)
    )


def _may_be_about_anything(clause: Clause, mention: Mention) -> bool:
    """With no device and no place named, only a few forms are surely about the home."""
    if "vacuum" in values_of(clause, "only_with") or has(clause, "says_color"):
        return False  # "the floor is dirty", "another colour"
    if has(clause, "figurative") or "clean" in values_of(clause, "wish"):
        return True
    if has(clause, "points") and not has(clause, "too", "wish"):
        return True
    settings = [token for token in clause if token.has("setting") and not token.has("action", "quality")]
    is_specific = set(values_of(settings, "setting")) - {"color"} or "clean" in values_of(clause, "action")
    if has(clause, "errand") and not is_specific:
        return True
    colors = [token for token in clause if token.has("color") and not token.has("quality")]
    if not colors or settings:
        return False
    is_applied = has(clause, "to") or (mention.pronoun and not has(colors, "vague"))
    return not (has(clause, "verb") and is_applied)
