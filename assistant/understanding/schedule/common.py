"""What the readers in this package share."""

import re
from collections.abc import Iterable

from assistant.locales import Locale
from assistant.skills.times import Phrase
from assistant.skills.times.grammar import Grammar, grammar_of
from assistant.tools import BadCall, Call, Refusal, Turn
from assistant.tools.planning import plan


def grammar(locale: Locale) -> Grammar:
    return grammar_of(locale.language, "schedule")


def without(text: str, phrases: Iterable[Phrase], locale: Locale) -> str:
    gap = " " if locale.data("numbers")["spaced"] == "true" else ""
    for phrase in sorted(phrases, key=lambda phrase: -phrase.start):
        text = text[: phrase.start].rstrip(" ,，") + gap + text[phrase.end :].lstrip(" ,，")
    return text.strip(" ,，")


def as_argument(phrases: Iterable[Phrase]) -> str:
    return "; ".join(phrase.words for phrase in sorted(phrases, key=lambda phrase: phrase.start))


def groups_of(match: re.Match[str]) -> dict[str, str]:
    """A name may be used again with a `_` added: the words of such groups are joined."""
    groups: dict[str, str] = {}
    for name, words in match.groupdict().items():
        if words and words.strip():
            key = name.rstrip("_")
            groups[key] = f"{groups.get(key, '')} {words.strip()}".strip()
    return groups


def fits(call: Call, turn: Turn) -> bool:
    """Whether the tool can make sense of its arguments, whatever it would answer."""
    try:
        plan(call, turn)
    except Refusal as refusal:
        return not isinstance(refusal, BadCall)
    return True
