"""The regular expressions under `patterns` in locales/*/rules.yaml. `<name>` stands for one of its `parts`."""

import re
from collections.abc import Iterator
from functools import cache

from assistant.locales import Locale
from assistant.skills.times.grammar import expanded


def pattern(name: str, locale: Locale) -> re.Pattern[str]:
    return _compiled(name, locale.language)[0]


def matches(name: str, text: str, locale: Locale) -> Iterator[dict[str, str]]:
    """The groups of each of the patterns by this name that fits the whole text."""
    for each in _compiled(name, locale.language):
        if match := each.fullmatch(text):
            yield {group: trimmed(words) for group, words in match.groupdict("").items()}


def match(name: str, text: str, locale: Locale) -> dict[str, str] | None:
    return next(matches(name, text, locale), None)


def trimmed(text: str) -> str:
    return text.strip(" ,.:;!?\"'“”„，。：；！？")


@cache
def _compiled(name: str, language: str) -> list[re.Pattern[str]]:
    data = Locale(language).data("rules")
    sources = data["patterns"][name]
    listed = [sources] if isinstance(sources, str) else sources
    return [re.compile(expanded(source, data["parts"]), re.IGNORECASE) for source in listed]
