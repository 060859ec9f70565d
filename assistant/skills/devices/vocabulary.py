"""A language's words for devices, and what each means. docs/languages.md describes the file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from assistant.home import Device, Scene
from assistant.locales import Locale
from assistant.skills.devices.spelling import spelling_of

_INNERMOST_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


@dataclass(frozen=True, slots=True)
class Token:
    """A word or phrase, with all that it can mean."""

    text: str
    key: str
    """Shared by its synonyms and its plural."""
    facets: Mapping[str, str] = field(default_factory=dict)
    """Empty for a word that is not known."""
    number: float | None = None
    rooms: frozenset[str] = frozenset()
    devices: tuple[Device, ...] = ()
    """Those that it is the whole name of, or the members of the group that it names."""
    scene: Scene | None = None
    parts: tuple["Token", ...] = ()
    """The words of a whole name."""
    after_pause: bool = False

    def has(self, *facets: str) -> bool:
        return not self.facets.keys().isdisjoint(facets)

    def get(self, facet: str) -> str | None:
        return self.facets.get(facet)


def phrases(listed: str) -> Iterator[str]:
    """Each phrase of "a, b (c|d), e[s]"."""
    waiting = [phrase.strip() for phrase in reversed(listed.split(","))]
    while waiting:
        phrase = waiting.pop()
        if choice := _INNERMOST_CHOICE.search(phrase):
            options = choice[1].split("|") if choice[2] is None else ["", *choice[2].split("|")]
            waiting += [phrase[: choice.start()] + option + phrase[choice.end() :] for option in reversed(options)]
        elif phrase.strip():
            yield " ".join(phrase.split())


@cache
def vocabulary(language: str) -> Mapping[str, Token]:
    """By the key of each phrase. A phrase that is listed twice has both meanings."""
    spelling = spelling_of(language)
    entries: dict[str, Token] = {}
    for meaning, listed in Locale(language).data("vocabulary")["meanings"].items():
        facets = {name: value for name, _, value in (facet.partition("=") for facet in meaning.split())}
        for phrase in phrases(listed):
            singular, _, plural = phrase.partition("/")
            shared = facets.get("word") or spelling.key(singular or plural)
            for text, more in ((singular, {}), (plural, {"plural": ""})):
                if key := spelling.key(text):
                    earlier = entries.get(key, Token(text, shared))
                    kept = earlier.key if earlier.has("word", "thing") else shared
                    entries[key] = Token(text, kept, {**earlier.facets, **facets, **more})
    return entries


@cache
def word_with(language: str, facet: str, value: str = "") -> Token:
    """The language's first word that has this meaning."""
    return next(word for word in vocabulary(language).values() if word.get(facet) == value)
