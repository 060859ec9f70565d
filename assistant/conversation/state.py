"""What a conversation remembers between turns."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from assistant.tools import Call, Done, Recent, Step, Turn

QUESTION_SECONDS = 60
SPOKEN_SECONDS = 180
REMEMBERED_TURNS = 20


@dataclass(frozen=True, kw_only=True)
class Pending:
    asked_at: float = field(default_factory=lambda: time.monotonic())

    @property
    def expired(self) -> bool:
        return time.monotonic() - self.asked_at > QUESTION_SECONDS


@dataclass(frozen=True)
class Confirming(Pending):
    steps: Sequence[Step]
    """Exactly what was read back."""
    turn: Turn
    needs_pin: bool


@dataclass(frozen=True)
class Option:
    label: str
    calls: Sequence[Call]


@dataclass(frozen=True)
class Clarifying(Pending):
    calls: Sequence[Call]
    index: int
    """The call that the answer completes, or that the chosen options replace."""
    turn: Turn
    options: Sequence[Option] = ()
    argument: str | None = None

    def with_calls(self, replacement: Sequence[Call]) -> list[Call]:
        return [*self.calls[: self.index], *replacement, *self.calls[self.index + 1 :]]


OpenQuestion = Confirming | Clarifying
"""A question that waits for its answer."""


@dataclass(frozen=True)
class PastTurn:
    heard: str
    reply: str
    done: Sequence[Done]
    messages: Sequence[dict[str, Any]] = ()
    """The turn as the model saw it, if it took part."""
    was_talk: bool = False

    def recent(self) -> Recent:
        plans = [each.step.plan for each in self.done]
        devices = [device for plan in plans for device in plan.about or [change.device for change in plan.changes]]
        undo = [call for each in reversed(self.done) for call in each.outcome.undo]
        return Recent([each.step.call for each in self.done], list(dict.fromkeys(devices)), undo)


@dataclass
class Conversation:
    pending: OpenQuestion | None = None
    recent: Recent = field(default_factory=Recent)
    history: deque[PastTurn] = field(default_factory=lambda: deque(maxlen=REMEMBERED_TURNS))
    last_active: float = field(default_factory=lambda: time.monotonic())
    before_last: tuple[OpenQuestion | None, Recent] = (None, Recent())
    """`pending` and `recent` as the last turn found them, in case that turn goes on."""
    last_part: PastTurn | None = None
    """The last turn, unless it was met with silence."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def lapsed(self) -> bool:
        """For speech, where the next voice may be somebody else's."""
        return time.monotonic() - self.last_active > SPOKEN_SECONDS

    def begin_turn(self, continues: bool) -> Sequence[Done]:
        """Wind back to before the last turn if this one continues it, and return what that turn did."""
        last, self.last_part = self.last_part, None
        if continues and last:
            self.pending, self.recent = self.before_last
            self.history.pop()
            return last.done
        self.before_last = (self.pending, self.recent)
        return ()

    def remember(self, turn: PastTurn) -> None:
        self.last_part = turn
        self.history.append(turn)
        self.last_active = time.monotonic()
        if turn.done:
            self.recent = turn.recent()

    def copy(self) -> Self:
        return replace(self, history=self.history.copy())

    def restore(self, copy: Self) -> None:
        vars(self).update(vars(copy))
