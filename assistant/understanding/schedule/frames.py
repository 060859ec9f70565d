"""Sentences about what is scheduled already, and about the time and the date."""

from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.ringing import LATELY, unanswered, went_off
from assistant.skills.times.when import DAY, MINUTE
from assistant.tools import Call, Turn
from assistant.understanding.parse import Pace, Parse
from assistant.understanding.schedule.common import fits, grammar, groups_of

LONGEST_ANSWER = 60
MAY_NOT_FIT = {"when", "day", "place"}
OWN_TOOLS = ("set_timer", "set_reminder", "schedule_call", "change_scheduled", "list_scheduled")


def answer_to_ringing(text: str, turn: Turn) -> Parse | None:
    """Words such as "stop" and "done" are ours only while something waits for them."""
    if len(text) > LONGEST_ANSWER or not (said := grammar(turn.locale)[r"\W*<answer>\W*"].fullmatch(text)):
        return None
    if said["more"]:
        snooze = Call("change_scheduled", {"action": "snooze", "when": said["more"]})
        return Parse([snooze]) if went_off(turn, 5 * MINUTE) and fits(snooze, turn) else None
    waits = turn.services.outbox.ringing or unanswered(turn, DAY if said["done"] else MINUTE)
    if waits or (turn.source == "spoken" and not said["done"] and _has_just_rung(turn)):
        return Parse([Call("change_scheduled", {"action": "stop"})], pace=Pace.EARLY)
    return None


def interpret(text: str, turn: Turn) -> Parse | None:
    patterns = grammar(turn.locale)
    for frame in turn.locale.data("schedule")["frames"]:
        if not ((match := patterns[frame["say"]].fullmatch(text)) and _applies(frame.get("if"), turn)):
            continue
        arguments = frame.get("with", {}) | groups_of(match)
        if patterns["<and_more>"].search(arguments.get("which", "")):
            continue
        if noun := arguments.get("kind") if "kind" not in frame.get("with", {}) else None:
            arguments |= _meaning_of(noun, arguments, turn)
        if "action" in match.groupdict():
            arguments["action"] = patterns.look_up("action", arguments["action"])
        if frame.get("if") in ("just_scheduled", "no_device"):
            arguments = _just_listed(turn) | arguments
        call = Call(frame["tool"], {name: value for name, value in arguments.items() if value})
        if not call.arguments.keys() & MAY_NOT_FIT or fits(call, turn):
            return Parse([call], pace=Pace.WHOLE if call.tool == "change_scheduled" else Pace.EARLY)
    return None


def is_the_subject(turn: Turn) -> bool:
    return any(call.tool in OWN_TOOLS for call in turn.recent.calls)


def _just_listed(turn: Turn) -> dict[str, str]:
    """What "it" means after a question."""
    asked = next((call.arguments for call in turn.recent.calls if call.tool == "list_scheduled"), {})
    return {} if asked.get("kind") == "missed" else dict(asked)


def _has_just_rung(turn: Turn) -> bool:
    """The wake word itself silences the ring, and "stop" comes a moment after."""
    return went_off(turn, turn.settings.reminders.ring_seconds, ["timer", "alarm"]) is not None


def _applies(condition: str | None, turn: Turn) -> bool:
    if condition == "just_scheduled":
        return is_the_subject(turn)
    if condition == "no_device":  # else "it" is the device
        return is_the_subject(turn) and not turn.recent.devices
    if condition == "went_off":
        return went_off(turn, LATELY) is not None
    if condition == "timer":
        return next(turn.services.shared(Agenda).items(["timer"]), None) is not None
    return True


def _meaning_of(noun: str, arguments: dict[str, str], turn: Turn) -> dict[str, str]:
    """A plural means all that fit."""
    patterns = grammar(turn.locale)
    kind = patterns.look_up("kind", noun) or ""
    meaning = {"kind": "" if kind == "any" else kind}
    if "action" in arguments and patterns["<plural>"].fullmatch(noun):
        meaning["which"] = f"all {arguments.get('which', '')}".strip()
    return meaning
