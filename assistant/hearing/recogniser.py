"""What every speech engine offers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.audio.clip import Wave
from assistant.hearing.spelling import differences
from assistant.understanding import Expected

NATS_PER_LETTER = 5.0


@dataclass(frozen=True)
class Guess:
    text: str
    score: float = 0.0
    """The logarithm of its likelihood, in nats. Comparable among the guesses at one utterance."""
    unclear: bool = False
    """The engine thinks that this may be noise, not words."""


class Utterance(Protocol):
    """One stretch of sound, as an engine has taken it in. Each method may raise UserError."""

    def guesses(self) -> Sequence[Guess]:
        """What was said, in any words at all. The likeliest comes first; silence gives none."""

    def held_guesses(self) -> Sequence[str]:
        """What was said, if only the expected words can have been. Any sound will give some."""

    def weigh(self, text: str) -> float:
        """The score that this text would have among the `guesses`."""


class Recogniser(Protocol):
    checks_wake_word: bool
    """It runs on this machine, and can spell any word."""

    def take(self, samples: Wave, expected: Expected, glance: bool = False) -> Utterance:
        """For a `glance`, an engine may give a rougher answer sooner."""


def with_words(guesses: Sequence[Guess]) -> list[Guess]:
    """Without the empty guesses. If the likeliest is empty, nothing was said."""
    return [guess for guess in guesses if guess.text] if guesses and guesses[0].text else []


def weigh_by_spelling(text: str, guesses: Sequence[Guess]) -> float:
    """For an engine that cannot hold a text against the sound: how far it strays from what was heard."""
    return max(guess.score - NATS_PER_LETTER * differences(text, guess.text) for guess in guesses)


@dataclass(frozen=True)
class Transcribed:
    """An utterance of which only one transcript is known."""

    text: str

    def guesses(self) -> Sequence[Guess]:
        return [Guess(self.text)] if any(map(str.isalnum, self.text)) else []

    def held_guesses(self) -> Sequence[str]:
        return []

    def weigh(self, text: str) -> float:
        return weigh_by_spelling(text, self.guesses())
