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
CLOSEST_BY_SOUND = 5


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

    def with_a_name_restored(self, text: str) -> list[str]:
        """The most alike comes first."""
        spelt = letters(text)
        swaps = self._swaps(text, among=self._sounds[: len(self._names)])
        missing = [swap for swap in swaps if letters(swap.phrase) not in spelt]
        return [_swapped(text, [swap]) for swap in sorted(missing, reverse=True)]

    def respelt(self, text: str) -> str:
        """With as many strange words as possible replaced."""
        chosen: list[Swap] = []
        for swap in sorted(self._swaps(text, among=self._sounds), reverse=True):
            heard = text[swap.start : swap.end]
            # Every Chinese character may be a known one, and still be the wrong one.
            may_change = self.strange_words(heard) or HAN.match(heard) or letters(heard) == letters(swap.phrase)
            if may_change and all(swap.end <= other.start or other.end <= swap.start for other in chosen):
                chosen.append(swap)
        return _swapped(text, chosen)

    def _swaps(self, text: str, among: list[str]) -> Iterator[Swap]:
        scorer = Levenshtein.normalized_similarity
        for start, end in runs_of_words(text):
            heard = text[start:end].lower()
            if any(map(str.isdigit, heard)):
                continue
            sound = sound_of(heard)
            found = process.extract(sound, among, scorer=scorer, score_cutoff=LEAST_LIKENESS, limit=CLOSEST_BY_SOUND)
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
            text = text[: swap.start] + swap.phrase + text[swap.end :]
    return text
