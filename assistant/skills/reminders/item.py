"""One timer, alarm, reminder or command for later."""

import secrets
import time
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Literal, Self

from assistant.skills.reminders.repeat import Repeat
from assistant.skills.times import When
from assistant.tools import Call

Kind = Literal["timer", "alarm", "reminder", "command"]
State = Literal["waiting", "paused", "insisting", "running", "done"]
KINDS: tuple[Kind, ...] = ("timer", "alarm", "reminder", "command")
ANNOUNCED: tuple[Kind, ...] = ("timer", "alarm", "reminder")


def new_id() -> str:
    return secrets.token_hex(5)


@dataclass(frozen=True)
class Item:
    kind: Kind
    due: float
    """In seconds since the epoch."""
    label: str = ""
    id: str = field(default_factory=new_id)
    state: State = "waiting"
    """insisting: it repeats a reminder that nobody has acknowledged. running: a command that is being sent."""
    zone: str | None = None
    """The time zone whose wall clock it goes by. None for a countdown."""
    set_at: float = field(default_factory=lambda: time.time())
    repeat: Repeat | None = None
    seconds: float | None = None
    """A timer's whole length."""
    remaining: float | None = None
    """What a paused timer has left."""
    insistent: bool = False
    tries: int = 0
    """How often it has been repeated or tried in vain."""
    calls: tuple[Call, ...] = ()
    room: str | None = None
    lasts: When | None = None
    """When a command is to be taken back: its `length` or `until`."""
    puts_back: bool = False
    """It ends a command that was to last for a while."""
    guard: Literal["confirm", "lets_in"] | None = None
    """What it took to schedule it, and takes again to make it run at another time."""

    def following(self, now: float, zone: tzinfo) -> Self:
        """As it is once this time has been dealt with. Times that were missed meanwhile are passed over."""
        due = self.repeat.after(max(now, self.due), zone, self.due) if self.repeat else None
        return replace(self, state="done", set_at=now) if due is None else replace(self, due=due, set_at=now)


def insisting_id(reminder_id: str) -> str:
    return f"{reminder_id}-again"
