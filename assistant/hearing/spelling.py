"""How alike two texts sound, as far as their spelling tells."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

HAN = re.compile(r"[\u3400-\u9fff]")
WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+(?:['’][a-z]+)?")
"""A Chinese character counts as a word."""
LONGEST_RUN = 5
LIKE_SOUND = 0.2

# Letters that recognisers confuse become one: voiced and unvoiced pairs, the nasals, and the vowels.
_ALIKE = str.maketrans("bdgcqzvwmeiouyäöüß", "ptkkksffnaaaaaaaas", "h")


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def sound_of(text: str) -> str:
    if HAN.search(text):
        from pypinyin import lazy_pinyin

        text = "".join(lazy_pinyin(text))
    return re.sub(r"(\D)\1+", r"\1", letters(text).replace("gh", "").translate(_ALIKE))


def differences(one: str, other: str) -> float:
    """In letters. One that is replaced by a like sound counts for much less."""
    spelt = Levenshtein.distance(letters(one), letters(other))
    return LIKE_SOUND * spelt + (1 - LIKE_SOUND) * Levenshtein.distance(sound_of(one), sound_of(other))


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return Levenshtein.normalized_similarity(sound_of(one), sound_of(other))


def differing_words(one: str, other: str) -> tuple[str, str]:
    """Each text without the words that both begin and end with."""
    first, second = WORD.findall(one.lower()), WORD.findall(other.lower())
    start = Prefix.similarity(first, second)
    end = Postfix.similarity(first[start:], second[start:])
    return " ".join(first[start : len(first) - end]), " ".join(second[start : len(second) - end])


def without_wake_word(text: str, phrase: str) -> str:
    """The end of the wake word may have been recorded with the request, or it may have been said twice."""
    words = phrase.split()
    tails = [letters("".join(words[first:])) for first in range(len(words))]
    for start, end in sorted(runs_of_words(text), reverse=True):
        if start == 0 and any(Levenshtein.distance(letters(text[:end]), tail) <= len(tail) / 4 for tail in tails):
            return text[end:].lstrip(" ,.!?，。！？")
    return text


def runs_of_words(text: str) -> Iterator[tuple[int, int]]:
    """Where each run of a few words starts and ends."""
    words = list(WORD.finditer(text))
    for place, first in enumerate(words):
        for last in words[place : place + LONGEST_RUN]:
            yield first.start(), last.end()
