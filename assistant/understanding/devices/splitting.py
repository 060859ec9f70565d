"""A sentence cut into clauses."""

from collections.abc import Iterator, Sequence

from assistant.skills.devices.index import index_of
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.spelling import NUMBER_MARK
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn
from assistant.understanding.devices.clauses import (
    TARGET,
    Clause,
    has,
    is_empty,
    only,
    values_of,
)
from assistant.understanding.devices.settling import settled
from assistant.understanding.devices.targets import Unclear

MAX_CLAUSES = 12
_ASKS_FOR = ("action", "verb", "number", "color")


def clauses_in(tokens: Sequence[Token], turn: Turn) -> list[Clause]:
    tokens = [only(token, "except") if _excepts(tokens, at) else token for at, token in enumerate(tokens)]
    clauses = [settled(clause, index_of(turn)) for clause in _split(list(_with_stems(tokens, turn)))]
    if not 0 < len(clauses) <= MAX_CLAUSES:
        raise Unclear
    return clauses


def _split(tokens: Sequence[Token]) -> list[Clause]:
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


def _with_stems(tokens: Sequence[Token], turn: Turn) -> Iterator[Token]:
    """ "Lamps 1 and 2" as "lamp 1 and lamp 2"."""
    index, stem, is_plural = index_of(turn), "", False
    for at, token in enumerate(tokens):
        is_listed = token.has("number") and (token.after_pause or is_plural or has(tokens[:at][-1:], "and"))
        if stem and is_listed and not has(tokens[at + 1 : at + 2], "unit"):
            if token.after_pause:
                yield only(token, "and")
            yield from index.phrase(f"{stem} {token.text}")
            is_plural = False
            continue
        if not token.has("and"):
            word = token.key.partition(NUMBER_MARK)[0]
            forms = (word.removesuffix(ending) for ending in ("", *index.lexicon.spelling.endings))
            stem = next((form for form in forms if form in index.numbered), "")
            is_plural = token.has("plural") or stem != word
        if not (stem and is_plural and has(tokens[at + 1 : at + 2], "number")):
            yield token


def _excepts(tokens: Sequence[Token], at: int) -> bool:
    """As "but" does in "all the lights but the hall", where it does not join two commands."""
    return tokens[at].has("but") and not (
        has(tokens[at:], *_ASKS_FOR) and has(tokens[:at], "action", "number", "color")
    )
