"""What a text means at this point in a conversation. No effects: hearing asks this of every guess."""

import json
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from assistant.conversation.state import Clarifying, Confirming, OpenQuestion
from assistant.locales.numbers import with_digits
from assistant.tools import BadCall, Call, Refusal, Step, Turn
from assistant.tools.planning import plan
from assistant.understanding import Pace, Parse, Verdict, choose, digits_in, understand, yes_or_no

UNSPOKEN = re.compile(r"(?<!\d)[ .,]|[ .,](?!\d)")
"""Spaces and marks, but for those between digits."""


@dataclass(frozen=True)
class Decision:
    yes: bool


@dataclass(frozen=True)
class PinTry:
    pass


@dataclass(frozen=True)
class Clarified:
    calls: Sequence[Call]
    free_text: bool = False


Meaning = Parse | Decision | PinTry | Clarified


def read(text: str, pending: OpenQuestion | None, turn: Turn) -> Meaning:
    """An answer to the open question, unless the text is a request in its own right."""
    if pending and (yes := yes_or_no(text, turn.locale)) is not None:
        return Decision(yes)
    parse = understand(text, turn)
    if parse.calls:
        return parse
    if isinstance(pending, Confirming) and pending.needs_pin and digits_in(text, turn.locale):
        return PinTry()
    if isinstance(pending, Clarifying) and not pending.expired and (answer := _clarified(text, pending, parse)):
        return answer
    return parse


def _clarified(text: str, pending: Clarifying, parse: Parse) -> Clarified | None:
    if chosen := choose(text, [option.label for option in pending.options], pending.turn.locale):
        return Clarified(pending.with_calls([call for n in chosen for call in pending.options[n].calls]))
    if pending.argument is None or parse.understood:
        return None
    call = pending.calls[pending.index]
    completed = Call(call.tool, {**call.arguments, pending.argument: text.strip(" .。")})
    try:
        plan(completed, pending.turn)
    except BadCall:
        return None
    except Refusal:
        pass  # a fitting answer, which the tool will speak to
    return Clarified(pending.with_calls([completed]), free_text=True)


def verdict_on(text: str, pending: OpenQuestion | None, turn: Turn) -> Verdict:
    match read(text, pending, turn):
        case Decision(yes):
            return Verdict(Pace.WHOLE, ("decision", yes), acts=yes)
        case PinTry():
            # One meaning for all digits: a choice between two guesses would say them aloud.
            return Verdict(Pace.OPEN, "pin", free_text=True)
        case Clarified(calls, free_text):
            return _verdict(Parse(calls, free_text=free_text), turn)
        case Parse() as parse:
            return _verdict(parse, turn)


def _verdict(parse: Parse, turn: Turn) -> Verdict:
    if not parse.understood:
        return Verdict(Pace.OPEN)
    if not parse.calls:
        return Verdict(max(parse.pace, Pace.WHOLE), parse.reply)
    try:
        steps = [step for call in parse.calls for step in plan(call, turn)]
    except Refusal as refusal:
        return Verdict(Pace.OPEN, str(refusal), parse.free_text, refused=True)
    acts = not all(step.tool.read_only for step in steps)
    return Verdict(parse.pace, tuple(meaning_of(_as_it_sounds(step, turn)) for step in steps), parse.free_text, acts)


def _as_it_sounds(step: Step, turn: Turn) -> Step:
    """A recogniser spells as it pleases: "at 7pm" and "At seven p.m." are one request."""
    arguments = {
        name: UNSPOKEN.sub("", with_digits(value, turn.locale).casefold()) if isinstance(value, str) else value
        for name, value in step.call.arguments.items()
    }
    return replace(step, call=Call(step.call.tool, arguments))


def meaning_of(step: Step) -> Hashable:
    """Equal for steps that do the same, however they were worded."""
    if step.plan.changes:
        return frozenset((change.device.id, tuple(sorted(change.values.items()))) for change in step.plan.changes)
    if step.plan.about and step.tool.read_only:
        return step.tool.name, frozenset(device.id for device in step.plan.about)
    return step.tool.name, json.dumps(dict(step.call.arguments), sort_keys=True)
