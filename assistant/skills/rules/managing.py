"""Listing, pausing and deleting rules and routines."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from assistant.skills.lists.naming import matching
from assistant.skills.rules.book import Rulebook, routine_from, rule_from
from assistant.skills.rules.model import Routine, Rule
from assistant.skills.rules.words import calls_of, lets_in, steps_of, turn_for
from assistant.store.rules import Kind
from assistant.tools import Call, Choice, Outcome, Plan, Question, Refusal, Turn, tool

MAX_SPOKEN = 8

Entry = Rule | Routine


@tool
def manage_rules(
    turn: Turn, action: Literal["list", "run", "pause", "resume", "delete"], which: str = "", kind: Kind | None = None
) -> Plan:
    """Rules and routines. `which` is a name, a number, some of its words, or "all"."""
    book = turn.services.shared(Rulebook)
    kind = {"run": Routine.kind, "pause": Rule.kind, "resume": Rule.kind}.get(action, kind)
    entries: list[Entry] = [*(book.rules if kind != "routine" else ()), *(book.routines if kind != "rule" else ())]
    if action == "list":
        return _list(turn, entries, kind)
    chosen = _choose(turn, entries, which, kind)
    if action == "run":
        return Plan(calls=[Call("run_routine", {"name": chosen[0].name})])
    if action == "delete":
        return _delete(turn, chosen)
    return _set_paused(turn, [each for each in chosen if isinstance(each, Rule)], action == "pause")


@tool(hidden=True)
def restore_rule(turn: Turn, kind: Kind, key: str, definition: str | None) -> Plan:
    """Put a rule or routine back as it was, for undo."""
    entry = (rule_from if kind == "rule" else routine_from)(definition) if definition else None

    def restore() -> Outcome:
        turn.services.shared(Rulebook).put(kind, key, entry)
        return Outcome(turn.say("rules.restored" if entry else "rules.deleted", count=1))

    guarded = entry is not None and _lets_in(turn, entry)
    question = turn.say("rules.confirm", rule=entry.text) if entry and guarded else None
    return Plan(effect=restore, confirm=question, lets_in=guarded)


def _list(turn: Turn, entries: Sequence[Entry], kind: Kind | None) -> Plan:
    data = [_row(turn, entry) for entry in entries]
    lines = [
        turn.say("rules.listed_paused" if row["paused"] else "rules.listed", number=number, text=_label(turn, entry))
        for number, (entry, row) in enumerate(zip(entries[:MAX_SPOKEN], data, strict=False), 1)
    ]
    if len(entries) > MAX_SPOKEN:
        lines.append(turn.say("rules.more", count=len(entries) - MAX_SPOKEN))
    return Plan.answer(turn.locale.paragraph(lines) or _none(turn, kind), data)


def _row(turn: Turn, entry: Entry) -> dict[str, Any]:
    facts = {name: getattr(entry, name) for name in ("key", "kind", "name", "text", "in_yaml")}
    paused = entry.key in turn.services.shared(Rulebook).paused
    return facts | {"paused": paused, "problem": _problem(turn, entry)}


def _problem(turn: Turn, entry: Entry) -> str | None:
    if isinstance(entry, Routine):
        return _not_understood(turn, entry) if entry.in_yaml else None
    gone = any(check.device not in turn.home.layout.devices for check in entry.trigger.checks)
    return turn.say("tools.device_gone") if gone else entry.problem


def _not_understood(turn: Turn, routine: Routine) -> str | None:
    """Its commands are read and not planned, since one of them may be to list the routines."""
    try:
        calls_of(routine.do, turn)
    except Refusal as refusal:
        return str(refusal)
    return None


def _label(turn: Turn, entry: Entry) -> str:
    return turn.say("rules.named", name=entry.name, text=entry.text) if entry.name else entry.text


def _none(turn: Turn, kind: Kind | None) -> str:
    return turn.say(f"rules.no_{kind or 'rule'}s")


def _choose(turn: Turn, entries: Sequence[Entry], which: str, kind: Kind | None) -> Sequence[Entry]:
    if not entries:
        raise Refusal(_none(turn, kind))
    if which == "all":
        return entries
    found = _matching(turn, entries, which) if which else entries
    if not found:
        raise Refusal(turn.say("rules.not_found", words=which))
    if len(found) > MAX_SPOKEN:
        raise Question(turn.say("rules.which_of_many", count=len(found)), argument="which")
    if len(found) > 1:
        choices = [Choice(each.name or each.text, {"which": each.key}) for each in found]
        labels = turn.locale.one_of(turn.say("rules.quoted", text=choice.label) for choice in choices)
        raise Question(turn.say("rules.which", choices=labels), choices)
    return found


def _matching(turn: Turn, entries: Sequence[Entry], words: str) -> list[Entry]:
    routine = turn.services.shared(Rulebook).routine(words)
    if exact := [each for each in entries if each == routine or words.casefold() in (each.key, each.name.casefold())]:
        return exact
    if words.isdecimal():
        return [each for number, each in enumerate(entries, 1) if str(number) == words]
    return [each for each in entries if matching(turn, words, [_label(turn, each)])]


def _delete(turn: Turn, chosen: Sequence[Entry]) -> Plan:
    entries = [each for each in chosen if not each.in_yaml]
    if not entries:
        raise Refusal(turn.say("rules.in_yaml"))

    def delete() -> Outcome:
        undo = turn.services.shared(Rulebook).delete(entries)
        return Outcome(turn.say("rules.deleted", count=len(entries)), undo=undo)

    key = "rules.confirm_delete" if len(entries) == 1 else "rules.confirm_delete_all"
    return Plan(effect=delete, confirm=turn.say(key, count=len(entries), text=_label(turn, entries[0])))


def _set_paused(turn: Turn, rules: list[Rule], paused: bool) -> Plan:
    book = turn.services.shared(Rulebook)
    changing = [rule for rule in rules if (rule.key in book.paused) != paused]
    text = _label(turn, rules[0]) if len(rules) == 1 else turn.say("rules.count", count=len(rules))

    def apply() -> Outcome:
        book.set_paused(changing, paused)
        undo = [Call("manage_rules", {"action": "resume" if paused else "pause", "which": r.key}) for r in changing]
        return Outcome(turn.say("rules.paused" if paused else "rules.resumed", text=text), undo=undo)

    guarded = not paused and any(_lets_in(turn, rule) for rule in changing)
    return Plan(effect=apply, confirm=turn.say("rules.confirm_resume", text=text) if guarded else None, lets_in=guarded)


def _lets_in(turn: Turn, entry: Entry) -> bool:
    if isinstance(entry, Rule):
        turn = turn_for(entry.trigger, replace(turn, room=entry.room))
    with suppress(Refusal):
        return lets_in(steps_of(entry.do, turn))
    return False
