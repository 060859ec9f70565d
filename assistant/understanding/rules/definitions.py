"""Sentences that make a rule or a routine. Speech has no commas, so each place to split them is tried."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from assistant.skills.rules.words import turn_for
from assistant.tools import Call, Recent, Refusal, Turn
from assistant.understanding.parse import Parse, Understand
from assistant.understanding.rules.patterns import match, matches, pattern, trimmed
from assistant.understanding.rules.triggers import trigger_in, without_times

MAX_TRIGGER_CHARACTERS = 120
MAX_NAME_CHARACTERS = 40


def calls_in(understand: Understand, text: str, turn: Turn) -> list[Call]:
    """Of one command, or of several that different skills serve."""
    parse = understand(text, turn)
    if parse.calls:
        return list(parse.calls)
    parts = [part for part in map(trimmed, pattern("and_then", turn.locale).split(text)) if part]
    parses = [understand(part, turn) for part in parts] if len(parts) > 1 else [parse]
    if all(each.calls for each in parses):
        return [call for each in parses for call in each.calls]
    raise Refusal(turn.locale.paragraph([turn.say("rules.no_command", words=text), parse.problem or ""]))


def routine_in(text: str, turn: Turn, understand: Understand) -> Parse | None:
    if groups := match("save_as", text, turn.locale):
        return Parse([Call("save_routine", groups)], free_text=True)
    turn = replace(turn, recent=Recent())
    for groups in matches("routine", text, turn.locale):
        splits = _splits(groups["both"], MAX_NAME_CHARACTERS) if "both" in groups else [(groups["name"], groups["do"])]
        for name, command in splits:
            if (actions := _actions(command, turn, understand)) and "announce" not in actions:
                return Parse([Call("save_routine", {"name": name, **actions})], free_text=True)
    return None


def rule_in(text: str, turn: Turn, understand: Understand) -> Parse | None:
    if pattern("not_a_rule", turn.locale).search(text):
        return None
    afterthought = match("only_if", text, turn.locale) or {"rest": text, "condition": ""}
    problem = None
    for when, command in _halves(afterthought["rest"], turn):
        command, times = (command, []) if match("say", command, turn.locale) else without_times(command, turn)
        conditions = filter(None, [*times, afterthought["condition"]])
        when = turn.say("rules.and_also").join([when, *conditions])
        if trigger := trigger_in(when, turn):
            if actions := _actions(command, turn_for(trigger, turn), understand):
                return Parse([Call("add_rule", {"when": when, **actions})], free_text=True)
            problem = problem or turn.say("rules.no_command", words=command)
    return Parse(problem=problem) if problem else None


def _halves(text: str, turn: Turn) -> Iterator[tuple[str, str]]:
    """Each way to read the text as a trigger and a command, the longest trigger first."""
    for groups in matches("rule", text, turn.locale):
        halves = (
            _splits(groups["both"], MAX_TRIGGER_CHARACTERS) if "both" in groups else [(groups["when"], groups["do"])]
        )
        for when, command in reversed(halves):
            yield f"{when} {groups.get('only', '')}".strip(), command


def _splits(text: str, longest: int) -> list[tuple[str, str]]:
    gaps = re.finditer(r"[\s，]+|(?<=[\u4e00-\u9fff])(?=[\u4e00-\u9fff])", text[:longest])
    return [(trimmed(text[: gap.start()]), trimmed(text[gap.end() :])) for gap in gaps]


def _actions(text: str, turn: Turn, understand: Understand) -> dict[str, Any] | None:
    """The arguments for what is to be done and said."""
    text = pattern("then", turn.locale).sub("", text)
    actions: dict[str, Any] = {}
    if (groups := match("tell", text, turn.locale)) is not None:
        text, actions = groups.get("rest", ""), {"announce": True}
    elif groups := match("say", text, turn.locale):
        text, actions = groups.get("rest", ""), {"say": groups["say"]}
    if not text:
        return actions or None
    try:
        calls_in(understand, text, turn)
    except Refusal:
        return None
    return {"do": [text], **actions}
