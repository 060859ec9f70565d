"""Rewrites a guess with the home's names and the words of commands in place of words that sound like them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.hearing.spelling import HAN, WORD, letters, runs_of_words, sound_of
from assistant.understanding import Expected

LEAST_LIKENESS = 0.6
MOST_ALIKE = 8


class Swap(NamedTuple):
    gain: float
    start: int
    end: int
    phrase: str


class Phrasebook:
    def __init__(self, expected: Expected) -> None:
        self._names = [name.lower() for name in expected.names]
        self._phrases = [*self._names, *sorted(expected.words)]
        self._sounds = [sound_of(phrase) for phrase in self._phrases]
        self._known = {word for phrase in self._phrases for word in WORD.findall(phrase)}

    def strange_words(self, text: str) -> int:
        return sum(word not in self._known and not word.isdigit() for word in WORD.findall(text.lower()))

    def with_one_swap(self, text: str) -> list[str]:
        """Versions with a name restored, or a strange word replaced. The most alike comes first."""
        spelt = letters(text)
        swaps = [
            swap
            for swap in self._swaps(text)
            if letters(swap.phrase) not in spelt
            and (swap.phrase in self._names or self.strange_words(text[swap.start : swap.end]))
        ]
        return [_swapped(text, [swap]) for swap in sorted(swaps, reverse=True)]

    def respelt(self, text: str) -> str:
        """With as many strange words as possible replaced."""
        chosen: list[Swap] = []
        for swap in sorted(self._swaps(text), reverse=True):
            heard = text[swap.start : swap.end]
            # Every Chinese character may be a known one, and still be the wrong one.
            may_change = self.strange_words(heard) or HAN.match(heard) or letters(heard) == letters(swap.phrase)
            if may_change and all(swap.end <= other.start or other.end <= swap.start for other in chosen):
                chosen.append(swap)
        return _swapped(text, chosen)

    def _swaps(self, text: str) -> Iterator[Swap]:
        scorer = Levenshtein.normalized_similarity
        for start, end in runs_of_words(text):
            heard = text[start:end].lower()
            if any(map(str.isdigit, heard)):
                continue
            sound = sound_of(heard)
            found = process.extract(sound, self._sounds, scorer=scorer, score_cutoff=LEAST_LIKENESS, limit=MOST_ALIKE)
            for _, alike, place in found:
                phrase = self._phrases[place]
                # A long match says more than a short one, and spelling breaks ties.
                yield Swap((alike - LEAST_LIKENESS) * len(sound) + scorer(heard, phrase), start, end, phrase)


@lru_cache(1)
def phrasebook(expected: Expected) -> Phrasebook:
    return Phrasebook(expected)


def _swapped(text: str, swaps: list[Swap]) -> str:
    for swap in sorted(swaps, key=lambda swap: -swap.start):
        if letters(text[swap.start : swap.end]) != letters(swap.phrase):
            opens_sentence = swap.start == 0 and text[0].isupper()
            text = text[: swap.start] + (swap.phrase.capitalize() if opens_sentence else swap.phrase) + text[swap.end :]
    return text
