"""How alike two texts sound, as far as their spelling tells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Levenshtein

WORD = re.compile(r"\w+(?:['’]\w+)?")
LONGEST_NAME_WORDS = 4
NAME_LIKENESS = 0.6
LIKE_SOUND = 0.2

# Letters that recognisers confuse become one: voiced and unvoiced pairs, the nasals, and the vowels.
_ALIKE = str.maketrans("bdgcqzvwmeiouyäöüß", "ptkkksffnaaaaaaaas", "h")


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def sound_of(text: str) -> str:
    return re.sub(r"(\D)\1+", r"\1", letters(text).replace("gh", "").translate(_ALIKE))


def differences(one: str, other: str) -> float:
    """In letters. One that is replaced by a like sound counts for much less."""
    spelt = Levenshtein.distance(letters(one), letters(other))
    return LIKE_SOUND * spelt + (1 - LIKE_SOUND) * Levenshtein.distance(sound_of(one), sound_of(other))


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return Levenshtein.normalized_similarity(sound_of(one), sound_of(other))


def with_names_restored(text: str, names: Iterable[str]) -> list[str]:
    """Versions of a text in which some words give way to a name that sounds like them, the most alike first."""
    spelt = letters(text)
    missing = [(name, sound_of(name)) for name in names if letters(name) not in spelt]
    versions = []
    for start, end in _runs_of_words(text):
        heard = sound_of(text[start:end])
        for name, sound in missing:
            if alike := Levenshtein.normalized_similarity(heard, sound, score_cutoff=NAME_LIKENESS):
                versions.append((-alike, text[:start] + name.lower() + text[end:]))
    return [version for _, version in sorted(versions)]


def without_wake_word(text: str, phrase: str) -> str:
    """The end of the wake word may have been recorded with the request, or it may have been said twice."""
    words = phrase.split()
    endings = [" ".join(words[first:]) for first in range(len(words))]
    for start, end in sorted(_runs_of_words(text), reverse=True):
        if start == 0 and any(differences(text[:end], ending) <= len(ending) / 4 for ending in endings):
            return text[end:].lstrip(" ,.!?，。！？")
    return text


def _runs_of_words(text: str) -> Iterator[tuple[int, int]]:
    words = list(WORD.finditer(text))
    for place, first in enumerate(words):
        for last in words[place : place + LONGEST_NAME_WORDS]:
            yield first.start(), last.end()
