"""Ways to look at the words of a clause."""

from collections.abc import Sequence
from dataclasses import replace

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
