"""What a listener tells its owner."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Woke:
    """The wake word was said. Whatever the assistant is playing should stop."""


@dataclass(frozen=True)
class Heard:
    """Someone said this. The turn stays open for a moment, in case they go on."""

    text: str
    rivals: tuple[str, ...] = ()
    """Close guesses that would do something else: ask which was meant."""
    continues: bool = False
    """Speech went on after an earlier `Heard` of this turn, and `text` is the whole of it again."""
    doubtful: bool = False
    """It may not have been meant for us: keep it from the LLM, and stay silent unless it is understood."""
    speech_ended_at: float = 0.0
    """On the `time.monotonic()` clock."""
    timings_ms: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Stop:
    """Someone said "stop" while the assistant was speaking or ringing."""


@dataclass(frozen=True)
class Failed:
    """Speech could not be recognised, for a reason that is worth logging and a short apology."""

    reason: str


@dataclass(frozen=True)
class Idle:
    """The turn is over, whether or not anything was heard."""


Event = Woke | Heard | Stop | Failed | Idle
