"""A call, what it would do, and what came of it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from assistant.home import Change, Device, Result

if TYPE_CHECKING:
    from assistant.tools.declare import Tool


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """Plain JSON values, so that a call can be published and stored."""


@dataclass(frozen=True)
class Outcome:
    text: str
    """Worded for the person."""
    ok: bool = True
    data: Any = None
    """JSON values for the model and for `--json`, where there is more to know than `text`."""
    undo: Sequence[Call] = ()
    results: Sequence[Result] = ()
    unknown: bool = False
    """An action timed out, and may yet have happened. It must not be tried again."""


@dataclass(frozen=True)
class Plan:
    """What a call would do. Making one has no effects, and may happen on any thread."""

    changes: Sequence[Change] = ()
    effect: Callable[[], Outcome | Awaitable[Outcome]] | None = None
    """Anything else that it does or looks up. It runs on the event loop."""
    calls: Sequence[Call] = ()
    """Further calls that it stands for, as a routine does. They are planned and guarded in their turn."""
    confirm: str | None = None
    """A question that the person must first answer with yes."""
    lets_in: bool = False
    """It arranges for something guarded to be unlocked or opened later, so it is guarded now."""
    about: Sequence[Device] = ()
    """What "it" means afterwards, if not the devices that change."""

    @classmethod
    def answer(cls, text: str, data: Any = None, about: Sequence[Device] = ()) -> Plan:
        return cls(effect=lambda: Outcome(text, data=data), about=about)


@dataclass(frozen=True)
class Step:
    """A call that has been checked and planned."""

    call: Call
    tool: Tool
    plan: Plan


@dataclass(frozen=True)
class Done:
    step: Step
    outcome: Outcome

    def summary(self) -> dict[str, Any]:
        return summary(self.step.call, self.outcome.ok)


def summary(call: Call, ok: bool) -> dict[str, Any]:
    """A call as the text interface publishes it."""
    return {"tool": call.tool, "arguments": dict(call.arguments), "ok": ok}


class Refusal(Exception):
    """The call cannot be done. The message is worded for the person."""


class BadCall(Refusal):
    """There is no such tool, or the arguments do not fit it. A sentence that leads to this was misunderstood."""


@dataclass(frozen=True)
class Choice:
    label: str
    """The words that tell it from the other choices."""
    arguments: Mapping[str, Any]
    """Laid over the call's own."""


class Question(Refusal):
    """The call needs one more fact: one of `choices`, or else free words for `argument`."""

    def __init__(self, text: str, choices: Sequence[Choice] = (), argument: str | None = None) -> None:
        super().__init__(text)
        self.choices = choices
        self.argument = argument
