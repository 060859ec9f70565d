"""A sentence cut into clauses, with each word's part in it settled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from assistant.skills.devices.index import Index
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token

Clause = list[Token]

TARGET = (*NAMING, "place", "here", "everywhere")
VALUE = ("number", "value", "extent", "color", "mode")
EMPTY = ("article", "filler", "polite")


def has(clause: Sequence[Token], *facets: str) -> bool:
    return any(token.has(*facets) for token in clause)


def values_of(clause: Sequence[Token], facet: str) -> list[str]:
    """Each different one, in order."""
    return list(dict.fromkeys(token.facets[facet] for token in clause if token.has(facet)))


def without(token: Token, *facets: str) -> Token:
    kept = {name: value for name, value in token.facets.items() if name not in facets}
    return replace(token, facets=kept or {"filler": ""})


def only(token: Token, *facets: str) -> Token:
    return replace(token, facets={name: token.facets.get(name, "") for name in facets})


def following(tokens: Sequence[Token], at: int) -> Token | None:
    """The next word that says something."""
    return next((token for token in tokens[at + 1 :] if not is_empty(token)), None)


def is_empty(token: Token) -> bool:
    return token.has(*EMPTY) and not token.has(*TARGET, "action", "verb")


def said_in(tokens: Sequence[Token]) -> list[Token]:
    """The words that say something."""
    return [token for token in tokens if not is_empty(token)]


def split(tokens: Sequence[Token]) -> list[Clause]:
    clauses: list[Clause] = [[]]
    for at, token in enumerate(tokens):
        excepting = has(clauses[-1], "except") and not has(tokens[at:], "verb")
        if token.has("and") and not excepting:
            clauses.append([])
        elif not excepting and _starts_anew(clauses[-1], tokens[at:]):
            clauses.append([token])
        else:
            clauses[-1].append(token)
    return [clause for clause in clauses if not all(is_empty(token) and not token.has("it") for token in clause)]


def _starts_anew(clause: Clause, rest: Sequence[Token]) -> bool:
    """Whether another command, or the next item of a list, begins here with no "and" before it."""
    token = rest[0]
    if not has(clause, *TARGET) or has(clause, "except"):
        return False
    last = clause[-1]
    item = rest[1] if token.after_pause and token.has("article") and len(rest) > 1 else token
    if item.has("place") and last.has("place") and last.rooms.isdisjoint(item.rooms):
        return True
    if token.after_pause and last.has("name", "thing") and has(rest[:3], "name", "thing") and has(rest, "and"):
        return True
    if token.has("name") and last.has("place") and token.after_pause and has(rest, "and"):
        return True
    begins = token.after_pause or (token.has("verb", "action") and not token.has("prep", *NAMING))
    if not (begins and _acts(clause) and _acts(rest) and (token.after_pause or has(clause, *NAMING))):
        return False
    # In "skip on the TV to the next track" the track is no second target.
    is_about_lights = "light" in values_of(clause, "thing")
    return any(word.has(*NAMING) and (is_about_lights or not word.has("music")) for word in rest)


def _acts(tokens: Sequence[Token]) -> bool:
    plain = [token for token in tokens if not token.has(*NAMING) and not (token.has("to") and token.has("prep"))]
    return has(plain, "action", "number", "color")


def settled(clause: Clause, index: Index) -> Clause:
    """Each word that could be several things, as the one that its neighbours make it."""
    clause = list(_numbers_settled(_joined_numbers(clause), index))
    for settle in (_verb_or_noun, _comparison_or_preposition, _particle_or_preposition, _pronoun_or_article):
        for at in range(len(clause)):
            clause[at] = settle(clause, at)
    return clause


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
        return only(token, "prep")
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
        is_article = after and (after.has(*TARGET, "setting") or has(clause[:at][-1:], "to"))
        return without(token, "it" if is_article else "article")
    if token.has("also") and token.has("too"):
        return without(token, "also" if has(clause[at + 1 : at + 3], "quality", "extent", "value") else "too")
    return token
