"""Words that could be several things, each as the one that its neighbours make it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from assistant.skills.devices.index import Index
from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.clauses import (
    TARGET,
    VALUE,
    Clause,
    following,
    has,
    only,
    values_of,
    without,
)
from assistant.understanding.devices.targets import Unclear


def settled(clause: Clause, index: Index) -> Clause:
    _check_no_name_is_misheard(clause)
    clause = list(_numbers_settled(_joined_numbers(clause), index))
    for settle in (_verb_or_noun, _comparison_or_preposition, _particle_or_preposition, _pronoun_or_article):
        for at in range(len(clause)):
            clause[at] = settle(clause, at)
    return clause


def _check_no_name_is_misheard(clause: Clause) -> None:
    """ "Turn off the poor light" is for the pool light, and "the dim lights" are some that we cannot pick out."""
    is_switched = {"on", "off"} & set(values_of(clause, "action"))
    for article, word, noun in zip(clause, clause[1:], clause[2:], strict=False):
        is_idle = word.has("praise") or (word.has("quality") and word.has("only_with"))
        is_one_thing = noun.has("thing") and not noun.has("plural", "wanted")
        picks_out = word.get("action") in DIRECTIONS and not word.has(*NAMING) and noun.has(*NAMING)
        if is_switched and article.has("follows_a_verb") and ((is_idle and is_one_thing) or picks_out):
            raise Unclear
    is_described = any(word.has("adjective") and noun.has("thing") for word, noun in pairwise(clause))
    if is_described and has(clause, "switches"):
        raise Unclear  # 关小灯 is for the small light


def _joined_numbers(clause: Clause) -> Clause:
    """A recogniser writes a hesitant "twenty ... five" as two numbers."""
    for at, (first, second) in enumerate(pairwise(clause)):
        if first.number in range(20, 100, 10) and second.number in range(1, 10):
            total = (first.number or 0) + (second.number or 0)
            return [*clause[:at], replace(first, number=total, text=str(total)), *clause[at + 2 :]]
    return clause


def _numbers_settled(clause: Clause, index: Index) -> Iterator[Token]:
    for at, token in enumerate(clause):
        before = clause[at - 1] if at else None
        has_unit = has(clause[at + 1 : at + 2], "unit")
        if token.number is None or has_unit or before is None or not before.has(*NAMING, "place"):
            yield token
        elif (before.parts or [before])[-1].key in index.numbered:
            yield only(token, "word")
        else:
            yield only(token, "filler") if token.number == 1 and has(clause, "action") else token


def _verb_or_noun(clause: Clause, at: int) -> Token:
    """As "lock", "vacuum", "water" and "switch" can be."""
    token, before = clause[at], clause[:at]
    follows_an_article = has(before[-1:], "article") and not has(before[-1:], "it", "action")
    if token.has("verb") and not token.has(*NAMING) and follows_an_article and has(clause[at + 1 : at + 2], *NAMING):
        return only(token, "word")  # "the pull light" is some light's name, misheard
    if token.has("after_color") and has(before[-1:], "color"):
        return only(token, "filler")  # "a green shade"
    if not (token.has(*NAMING) and token.has("action", "verb")) or token.has("stays"):
        return token
    as_noun = without(token, "action", "verb")
    as_verb = token if token.has("own_object") else without(token, *NAMING, "plural")
    if token.has("own_object") and not ((after := following(clause, at)) and after.has(*TARGET, "all")):
        return as_noun  # "I need water"
    others = [*before, *clause[at + 1 :]]
    previous = [word for word in before if not word.has("filler") or word.has("article")][-1:]
    if has(previous, "article", "all", "prep") and not has(previous, "action"):
        return as_noun
    if token.has("verb"):
        return as_verb if has(others, "thing", "name") or not has(before, *TARGET, "verb", "action") else as_noun
    has_other_verb = any(other.has("action", "ask", "is") and not other.has(*NAMING) for other in others)
    return as_noun if has_other_verb else as_verb


def _comparison_or_preposition(clause: Clause, at: int) -> Token:
    """As "over" can be, in "the light over the sink"."""
    token, after = clause[at], following(clause, at)
    is_placed = token.has("above", "below") and after and after.has(*TARGET, "only_with")
    return only(token, "prep") if is_placed and not token.has("setting") else token


def _particle_or_preposition(clause: Clause, at: int) -> Token:
    """As "on" can be, in "turn off the lights on the patio"."""
    token, before = clause[at], clause[:at]
    if not (token.has("action") and token.has("prep", "to", "article")):
        return token
    after = following(clause, at)
    if after and token.has("to") and after.has(*VALUE, "unit", "scale", "quality"):
        return without(token, "action")
    if after and after.has(*TARGET, "it", "setting", "all") and _has_its_action_elsewhere(clause, at):
        return only(token, "prep", *token.facets.keys() & {"some"})
    if after and after.has("place") and has(before, *NAMING) and not has(clause, "verb", "is", "ask"):
        return only(token, "prep") if clause[at + 1].has("article") else token  # "light on the patio" asks nothing
    return without(token, "prep", "to", "article")


def _has_its_action_elsewhere(clause: Clause, at: int) -> bool:
    before = clause[:at]
    if has(clause, "ask") and has(before, "setting"):
        return True
    follows_its_verb = has(before, "verb") and not has(before, *TARGET, "it", "setting", "action")
    others = [other for other in (*before, *clause[at + 1 :]) if not other.has(*NAMING)]
    return (clause[at].has("to") or not follows_its_verb) and has(others, "action", *VALUE)


def _pronoun_or_article(clause: Clause, at: int) -> Token:
    token = clause[at]
    if token.has("it") and token.has("article"):
        after = following(clause, at)
        is_article = after and (after.has(*TARGET, "setting", "value") or has(clause[:at][-1:], "to"))
        return without(token, "it" if is_article else "article")
    if token.has("also") and token.has("too"):
        return without(token, "also" if has(clause[at + 1 : at + 3], "quality", "extent", "value") else "too")
    return token
