"""Routines, rules, undo, and questions about the past."""

from functools import partial

from assistant.locales.numbers import number_in
from assistant.skills.rules.book import Rulebook
from assistant.skills.rules.words import Reader
from assistant.tools import Call, Services, Turn
from assistant.understanding.parse import Pace, Parse, Understand
from assistant.understanding.rules.definitions import calls_in, routine_in, rule_in
from assistant.understanding.rules.lists import list_request_in, note_dropped
from assistant.understanding.rules.patterns import match, matches, pattern, trimmed
from assistant.understanding.rules.triggers import read_trigger, states_in

__all__ = ["interpret", "lend_understanding", "note_dropped"]

MAX_CHARACTERS = 400
ACTIONS = ("list", "pause", "resume", "delete")


def interpret(text: str, turn: Turn, understand: Understand) -> Parse | None:
    """None if the text is not about these."""
    if len(text) > MAX_CHARACTERS:
        return None
    said = trimmed(text)
    bare = said.replace("’", "'")
    text = trimmed(pattern("courtesy", turn.locale).sub("", " ".join(bare.split())))
    if parse := _routine_by_name(said, text, turn) or list_request_in(text, turn, understand):
        return parse
    if not pattern("keywords", turn.locale).search(text):
        return None
    if match("undo", text, turn.locale) is not None:
        return Parse([Call("undo")])
    return (
        _question(text, turn)
        or _management(text, turn)
        or routine_in(text, turn, understand)
        or rule_in(text, turn, understand)
    )


def lend_understanding(services: Services, understand: Understand) -> None:
    """Let the rules skill read the words that rules and routines are made of."""
    reader = services.shared(Reader)
    reader.calls, reader.trigger = partial(calls_in, understand), read_trigger


def _routine_by_name(said: str, text: str, turn: Turn) -> Parse | None:
    book = turn.services.shared(Rulebook)
    if not book.routines:
        return None
    for name in (said, text, *(groups["name"] for groups in matches("run", text, turn.locale))):
        if routine := book.routine(name):
            return Parse([Call("run_routine", {"name": routine.name})])
    return None


def _question(text: str, turn: Turn) -> Parse | None:
    for groups in matches("question", text, turn.locale):
        clause = " ".join(pattern("last_time", turn.locale).sub("", groups["clause"]).split())
        for words, state, _ in states_in(clause, turn):
            return Parse([Call("device_history", {"device": words, "state": state})], pace=Pace.EARLY)
    return None


def _management(text: str, turn: Turn) -> Parse | None:
    for action in ACTIONS:
        if groups := match(action, text, turn.locale):
            kind = "routine" if groups.get("routine") else "rule"
            which = "all" if groups.get("all") else groups.get("which", "")
            number = number_in(which, turn.locale)
            arguments = {"action": action, "which": which if number is None else f"{number:g}", "kind": kind}
            return Parse([Call("manage_rules", arguments)], free_text=bool(which))
    return None
