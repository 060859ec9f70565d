"""What frontends and the conversation say to each other."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from assistant.store import Announcement
from assistant.tools import Call, Done, Source

Route = Literal["local", "llm", "none", "announcement"]
Awaiting = Literal["confirmation", "clarification"]


@dataclass(frozen=True)
class Request:
    text: str = ""
    origin: str = "terminal"
    """The frontend. Its conversations are its own: no other frontend can answer their questions."""
    source: Source = "typed"
    conversation: str | None = None
    """None: the request stands alone."""
    room: str | None = None
    id: Any = None
    caller: Any = None
    calls: Sequence[Call] = ()
    """In place of text: exactly these, with the usual guards."""
    decision: bool | None = None
    """In place of text: yes or no to the open confirmation."""
    continues: bool = False
    """Speech went on after the last request, and `text` is the whole of it again."""
    rivals: Sequence[str] = ()
    """Other guesses at what was said, as likely as `text` and with another meaning."""
    doubtful: bool = False
    """It may not have been meant for the assistant."""
    timings_ms: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    text: str
    """Empty where silence is the answer."""
    route: Route = "local"
    awaiting: Awaiting | None = None
    id: Any = None
    heard: str | None = None
    calls: Sequence[Mapping[str, Any]] = ()
    timings_ms: Mapping[str, float] = field(default_factory=dict)
    done: Sequence[Done] = ()
    visible: bool = False
    """It all succeeded, and the person can see that from where they are."""

    @classmethod
    def announcing(cls, announcement: Announcement) -> Self:
        return cls(announcement.text, "announcement", calls=announcement.calls)

    def to_json(self) -> dict[str, Any]:
        names = ("id", "heard", "text", "route", "awaiting", "calls", "timings_ms")
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class Progress:
    """Ways to follow a turn while it runs."""

    on_text: Callable[[str], None] = lambda _: None
    """The reply's text, piece by piece: whole sentences if it is to be spoken. The pieces add up to all of it."""
    on_call: Callable[[Done], None] = lambda _: None
    on_likely: Callable[[str, bool], None] | None = None
    """While devices are awaited: the text and `visible` that the reply will have if they obey. Never to be shown."""
    on_wait: Callable[[], None] = lambda: None
    """The model is taking long."""
    dropped: asyncio.Event = field(default_factory=asyncio.Event)
    """Set it when nobody waits for the reply any more. The model is asked no further; a call under way finishes."""
