"""Commands for later: the time is cut out, and the rest is understood as if it were for now."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.locales.numbers import with_digits
from assistant.skills.times import Phrase, When, find_phrases, together
from assistant.tools import Call, Question, Recent, Refusal, Turn
from assistant.tools.planning import plan
from assistant.understanding.parse import Pace, Parse, Understand
from assistant.understanding.preview import as_if_now, changes_of, devices_of, turn_after
from assistant.understanding.schedule.common import as_argument, fits, grammar, without

MOST_CLAUSES = 4
HUSHES = ({"playback": "pause"}, {"playback": "stop"}, {"muted": True})


def interpret(text: str, turn: Turn, understand: Understand) -> Parse | None:
    reworded = text
    for words, plainer in turn.locale.data("schedule")["rewordings"]:
        reworded = re.sub(words, plainer, reworded, flags=re.IGNORECASE)
    if reworded != text and (parse := _as_said(reworded, turn, understand)) and parse.understood:
        return parse
    return _as_said(text, turn, understand)


def _as_said(text: str, turn: Turn, understand: Understand) -> Parse | None:
    phrases = _times_in(text, turn)
    if not phrases:
        return None
    return _in_two_parts(text, phrases, turn, understand) or _as_one(text, phrases, turn, understand)


def _as_one(text: str, phrases: Sequence[Phrase], turn: Turn, understand: Understand) -> Parse | None:
    if grammar(turn.locale)["<now_and_later>"].search(text):
        return None
    when, rest = together(phrases), without(text, phrases, turn.locale)
    rest = grammar(turn.locale)["<around_a_command>"].sub("", rest).strip()
    if when is None or when == When(days=0) or not rest or _times_in(rest, turn):
        return None
    now = understand(rest, turn)
    if not now.calls or not all(_can_wait(call, when, phrases, turn) for call in now.calls):
        return Parse(problem=now.problem, pace=Pace.OPEN) if now.problem else None
    if when.span and _switches_off(now.calls, turn) and not grammar(turn.locale)["<timer>"].search(text):
        return None  # "fan off ten minutes" has more likely lost its "in" than its "for"
    if when == When(length=1) and _only_hushes(now.calls, turn):  # "pause for a second" is not meant literally
        return now
    words = _when_argument(text, phrases, when, turn)
    return _scheduled(now, {"when": words}, turn)


def follow_up(text: str, turn: Turn, understand: Understand) -> Parse | None:
    """After a command for later, "the patio too" and "no, the bedroom" are for the same time."""
    last = next((call for call in turn.recent.calls if call.tool == "schedule_call"), None)
    if last is None or not grammar(turn.locale)["<follow_up>"].search(text):
        return None
    is_a_number = re.fullmatch(r"\w+\W+\d+\W*", with_digits(text, turn.locale))
    if is_a_number and "value" not in last.arguments.get("arguments", {}):
        return None  # after "fan off in 10 minutes", "no, 20" is no speed
    alone = understand(text, replace(turn, recent=Recent()))
    now = understand(text, replace(turn, recent=replace(turn.recent, calls=as_if_now(turn.recent.calls))))
    if changes_of(alone.calls, turn) or not changes_of(now.calls, turn):
        return None
    return _scheduled(now, last.arguments, turn)


def _scheduled(now: Parse, time: Mapping[str, Any], turn: Turn) -> Parse | None:
    calls = [Call("schedule_call", {**time, "tool": c.tool, "arguments": dict(c.arguments)}) for c in now.calls]
    return Parse(calls, free_text=now.free_text, corrects=now.corrects) if all(fits(c, turn) for c in calls) else None


def _when_argument(text: str, phrases: Sequence[Phrase], when: When, turn: Turn) -> str:
    seconds = when.span or when.length
    if seconds and len(phrases) == 1 and grammar(turn.locale)["<timer>"].search(text):
        return f"in {seconds:.0f} seconds"  # "set a timer for ten minutes to turn off the fan"
    return f"for {when.span:.0f} seconds" if when.span else as_argument(phrases)


def _times_in(text: str, turn: Turn) -> list[Phrase]:
    """With no other time, a bare "ten minutes" says how long."""
    is_a_level = grammar(turn.locale)["<about_a_level>"].search(text)
    found = find_phrases(text, turn.locale)
    phrases = [each for each in found if not (each.weak and (is_a_level or each.when is None))]
    loose = find_phrases(text, turn.locale, loose=True) if not phrases else ()
    return phrases or [each for each in loose if each.start and each.when and each.when == When(span=each.when.span)]


def _can_wait(call: Call, when: When, phrases: Sequence[Phrase], turn: Turn) -> bool:
    """A command to devices can, and a report that is wanted every day. "The weather tomorrow" is for now."""
    tool = turn.services.registry.get(call.tool)
    if tool is None or tool.read_only:
        return tool is not None and when.repeats and (when.has_time or when.step is not None)
    try:
        return any(step.plan.changes for step in plan(call, turn)) or call.tool == "set_timer"
    except Refusal as refusal:
        is_sure = not any(phrase.weak for phrase in phrases)
        return call.tool == "control_devices" and (is_sure or bool(isinstance(refusal, Question) and refusal.choices))


def _in_two_parts(text: str, phrases: Sequence[Phrase], turn: Turn, understand: Understand) -> Parse | None:
    """As in "turn on the fan, and turn it off in an hour". Otherwise a time is for the whole sentence."""
    joints = list(grammar(turn.locale)["<and_then>"].finditer(text))
    parses = (_split_at(joint, phrases, turn, understand) for joint in joints)
    return next(filter(None, parses), None) if len(joints) < MOST_CLAUSES else None


def _split_at(joint: re.Match[str], phrases: Sequence[Phrase], turn: Turn, understand: Understand) -> Parse | None:
    text = joint.string
    before = [each for each in phrases if each.end <= joint.start()]
    after = [each for each in phrases if each.start >= joint.end()]
    if len(before) + len(after) < len(phrases) or _repeat_is_shared(before, after):
        return None
    first = understand(text[: joint.start()], turn)
    if not first.calls:
        return None
    after_first = turn_after(first.calls, turn)
    second = understand(text[joint.end() :], after_first)
    is_for_now = not before and grammar(turn.locale)["<now_and_later>"].search(text[: joint.end()])
    if is_for_now and not second.calls:  # "and the heater in an hour"
        second = understand(text[joint.start() :], after_first)
    both = first.followed_by(second)
    is_timer = any(call.tool in ("set_timer", "set_reminder") for call in both.calls)
    same_devices = set(after_first.recent.devices) & set(devices_of(second.calls, turn))
    ends_its_clause = before and before[0].start > 0 and before[-1].end == joint.start()
    stand_apart = is_timer or is_for_now or (after and (before or same_devices)) or ends_its_clause
    return both if second.calls and stand_apart else None


def _repeat_is_shared(before: Sequence[Phrase], after: Sequence[Phrase]) -> bool:
    """In "on at 7 and off at 9 every day" the days are for both, so the halves cannot be read apart."""
    return bool(before and after) and _name_days(before) != _name_days(after)


def _name_days(phrases: Sequence[Phrase]) -> bool:
    return any(each.when and (each.when.repeats or each.when.has_day or each.when.starts) for each in phrases)


def _only_hushes(calls: Sequence[Call], turn: Turn) -> bool:
    changes = changes_of(calls, turn)
    return bool(changes) and all(change.values in HUSHES for change in changes)


def _switches_off(calls: Sequence[Call], turn: Turn) -> bool:
    return any(False in change.values.values() for change in changes_of(calls, turn))
