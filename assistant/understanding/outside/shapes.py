"""A request with its time taken out, to be matched against the regular expressions of a locale file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.locales import Locale
from assistant.skills.times import Phrase, find_phrases, read_when
from assistant.skills.times.grammar import grammar_of
from assistant.understanding.wordage import without_courtesy

TIME = "§"
_PUNCTUATION = re.compile(r"[?!？！。§\"“”„]|\.(?=\s*$)")


@dataclass(frozen=True)
class Timeless:
    text: str
    """With § where a time stood."""
    when: str
    """The words of all its times, which `read_when` reads as one."""


def tidy(text: str, locale: Locale) -> str:
    """Without end marks, or the thanks and names that close a request."""
    text = " ".join(_PUNCTUATION.sub(" ", text.replace("’", "'")).split())
    return grammar_of(locale.language, "periods")["(?:[ ,，]*<closing>)+$"].sub("", text)


def without_time(text: str, locale: Locale) -> Timeless | None:
    """None if its times make no sense together."""
    grammar = grammar_of(locale.language, "periods")
    text, times = grammar["<possessive>"].sub("", tidy(text, locale)), []
    if vague := grammar["<start>(<vague>)<end>"].search(text):
        text, times = text.replace(vague[1], TIME, 1), [grammar.look_up("vague", vague[1]) or ""]
    for phrase in reversed(list(filter(_is_meant, find_phrases(text, locale, loose=True)))):
        lead_in = grammar["<lead_in>"].match(text, phrase.start)
        text = text[: lead_in.end() if lead_in else phrase.start] + TIME + text[phrase.end :]
        times.insert(0, phrase.words)
    when = " ".join(times)
    return Timeless(text, when) if not when or read_when(when, locale) else None


def matches(topic: str, key: str, text: str, locale: Locale) -> Iterator[re.Match[str]]:
    """Of each expression under `key` in the topic's file that fits the whole text, with or without its courtesy."""
    grammar = grammar_of(locale.language, "periods", topic)
    for words in dict.fromkeys([without_courtesy(text, locale), text]):
        yield from filter(None, (grammar[shape].fullmatch(words) for shape in locale.data(topic)[key]))


def match(topic: str, key: str, text: str, locale: Locale) -> re.Match[str] | None:
    return next(matches(topic, key, text, locale), None)


def _is_meant(phrase: Phrase) -> bool:
    """A bare number, or a word such as "sunset" or "lunchtime" that stands alone, is left where it is."""
    when = phrase.when
    if not phrase.weak or when is None:
        return not phrase.weak
    return when.span is not None or (when.hour is not None and not phrase.words[0].isdigit())
