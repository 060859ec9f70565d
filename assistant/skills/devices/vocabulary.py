"""A language's words for devices, and what each means. docs/languages.md describes the file."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from assistant.home import Device, Scene
from assistant.locales import Locale
from assistant.skills.devices.spelling import NUMBER_MARK, Spelling, spelling_of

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
    key_of = _key_maker(spelling_of(language))
    entries: dict[str, Token] = {}
    for meaning, listed in Locale(language).data("vocabulary")["meanings"].items():
        facets = {name: value for name, _, value in (facet.partition("=") for facet in meaning.split())}
        for phrase in phrases(listed):
            singular, _, plural = phrase.partition("/")
            forms = [(key_of(text), text, more) for text, more in ((singular, {}), (plural, {"plural": ""})) if text]
            shared = facets.get("word") or forms[0][0]
            for key, text, more in forms:
                earlier = entries.get(key) or Token(text, shared)
                kept = earlier.key if earlier.has("word", "thing") else shared
                entries[key] = Token(text, kept, {**earlier.facets, **facets, **more})
    return entries


def _key_maker(spelling: Spelling) -> Callable[[str], str]:
    """As `spelling.key`, but each word is spelt once: thousands of phrases share a few hundred words."""
    key_of_word = cache(spelling.key)

    def key_of(phrase: str) -> str:
        key = "".join(map(key_of_word, phrase.split()))
        return spelling.key(phrase) if NUMBER_MARK in key else key  # a number may be several words

    return key_of


@cache
def word_with(language: str, facet: str, value: str = "") -> Token:
    """The language's first word that has this meaning."""
    return next(word for word in vocabulary(language).values() if word.get(facet) == value)
