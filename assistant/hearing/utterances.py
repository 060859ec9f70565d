"""Utterances that are made of other utterances."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.hearing.recogniser import Guess, Utterance, with_words
from assistant.hearing.spelling import without_wake_word


@dataclass(frozen=True)
class AfterWakeWord:
    """An utterance whose guesses have lost whatever was recorded of the wake word."""

    utterance: Utterance
    phrase: str

    def guesses(self) -> Sequence[Guess]:
        guesses = [
            replace(guess, text=without_wake_word(guess.text, self.phrase)) for guess in self.utterance.guesses()
        ]
        return with_words(guesses)

    def held_guesses(self) -> Sequence[str]:
        return self.utterance.held_guesses()

    def weigh(self, text: str) -> float:
        return self.utterance.weigh(text)


@dataclass(frozen=True)
class Pooled:
    """Two hearings of one sound."""

    first: Utterance
    second: Utterance

    def guesses(self) -> Sequence[Guess]:
        return sorted([*self.first.guesses(), *self.second.guesses()], key=lambda guess: -guess.score)

    def held_guesses(self) -> Sequence[str]:
        return self.first.held_guesses()

    def weigh(self, text: str) -> float:
        return self.first.weigh(text)
