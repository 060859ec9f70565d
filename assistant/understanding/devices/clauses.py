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
DOING = ("action", "quality", "wish")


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
    if token.has("place") and last.has("place") and last.rooms.isdisjoint(token.rooms):
        return True
    if token.after_pause and last.has("name", "thing") and has(rest[:3], "name", "thing") and has(rest, "and"):
        return True
    if token.has("name") and last.has("place") and token.after_pause and has(rest, "and"):
        return True
    begins = token.after_pause or (token.has("verb", "action") and not token.has("prep", *NAMING))
    done = has([word for word in clause if not word.has(*NAMING)], "action", "number", "color")
    return begins and done and _is_whole(rest) and (token.after_pause or has(clause, *NAMING))


def _is_whole(tokens: Sequence[Token]) -> bool:
    acts = [token for token in tokens if token.has("action", "number", "color") and not token.has(*NAMING)]
    return bool(acts) and has(tokens, *NAMING)


def settled(clause: Clause, index: Index) -> Clause:
    """Each word that could be several things, as the one that its neighbours make it."""
    clause = list(_numbers_settled(_joined_numbers(clause), index))
    for settle in (_verb_or_noun, _particle_or_preposition, _pronoun_or_article):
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
    token = clause[at]
    if not (token.has(*NAMING) and token.has("action", "verb", "ask")) or token.get("word") in ("coffee", "irrigation"):
        return token
    as_noun, as_verb = without(token, "action", "verb", "ask"), without(token, *NAMING, "plural", "music")
    if at and clause[at - 1].has("article", "all", "prep") and not clause[at - 1].has("action"):
        return as_noun
    others = [*clause[:at], *clause[at + 1 :]]
    if token.has("ask"):
        return (
            as_noun
            if has(clause[:at], "action", "verb")
            else token
            if token.has("ask") and not token.has("music")
            else as_verb
        )
    if token.has("verb"):
        return as_verb if has(others, "thing", "name") or not has(clause[:at], *TARGET, "verb", "action") else as_noun
    acts = any(other.has("action", "ask", "is") and not other.has(*NAMING) for other in others)
    return as_noun if acts else as_verb


def _particle_or_preposition(clause: Clause, at: int) -> Token:
    """As "on" can be, in "turn off the lights on the patio"."""
    token = clause[at]
    if not (token.has("action") and token.has("prep", "to", "article")):
        return token
    after = following(clause, at)
    others = [other for other in (*clause[:at], *clause[at + 1 :]) if not other.has(*NAMING)]
    if after and token.has("to") and after.has(*VALUE, "unit", "scale"):
        return without(token, "action")
    leads = after is not None and after.has(*TARGET, "it", "setting", "all")
    is_first = not has(clause[:at], *TARGET, "it", "setting", "action") and has(clause[:at], "verb")
    asks_for_reading = has(clause, "ask") and has(clause[:at], "setting")
    if leads and (asks_for_reading or (not is_first and has(others, "action", *VALUE))):
        return only(token, "prep")
    return without(token, "prep", "to", "article")


def _pronoun_or_article(clause: Clause, at: int) -> Token:
    token = clause[at]
    if token.has("it") and token.has("article"):
        after = following(clause, at)
        return without(token, "it" if after and after.has(*TARGET, "setting") else "article")
    if token.has("also") and token.has("too"):
        return without(token, "also" if has(clause[at + 1 : at + 3], "quality", "extent", "value") else "too")
    return token
