"""What understanding makes of a text."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from assistant.tools import Call, Turn


class Pace(IntEnum):
    """How long a pause must be before these words count as the whole request."""

    EARLY = 0  # a question, or a whole request for fully named lights, playback or volume
    WHOLE = 1  # whole, but more words could change it, or it is any other action
    OPEN = 2  # not whole, or not understood


@dataclass(frozen=True)
class Parse:
    calls: Sequence[Call] = ()
    reply: str | None = None
    """Understood, and there is nothing to do but say this, as for "never mind"."""
    problem: str | None = None
    """Not understood, and this is the part that failed."""
    pace: Pace = Pace.WHOLE
    free_text: bool = False
    """It holds words from outside any vocabulary, such as a reminder's text."""
    corrects: bool = False
    """It takes the place of the last request, as "no, the bedroom" does."""

    @property
    def understood(self) -> bool:
        return bool(self.calls or self.reply)

    def followed_by(self, other: "Parse") -> "Parse":
        return Parse([*self.calls, *other.calls], free_text=self.free_text or other.free_text)


Understand = Callable[[str, Turn], Parse]
"""Reads a part of a sentence, such as the command to run later."""


@dataclass(frozen=True)
class Verdict:
    """What hearing needs to know about a guess."""

    pace: Pace
    meaning: Hashable | None = None
    """Equal for guesses that would do the same. None if it is not understood."""
    free_text: bool = False
    acts: bool = False
    """It would change something, here and now or later."""
    refused: bool = False
    """Understood, but all that would come of it is a refusal or a question."""


@dataclass(frozen=True)
class Expected:
    """The words that a recogniser should listen for."""

    names: tuple[str, ...] = ()
    """The most useful first."""
    words: frozenset[str] = frozenset()
    cues: tuple[str, ...] = ()
    """The few of the words that decide most commands."""
