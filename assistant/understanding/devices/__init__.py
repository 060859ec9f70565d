"""Requests to devices, composed from the meanings of their words. Every word must be accounted for."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.skills.devices import NoSuchTarget
from assistant.skills.devices.index import index_of
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn
from assistant.understanding.devices.asides import (
    forbids,
    is_unknown,
    unknown_name,
    with_negation_as_exception,
    without_aside,
    without_reason,
    without_statement,
)
from assistant.understanding.devices.checks import checked
from assistant.understanding.devices.clauses import TARGET, has
from assistant.understanding.devices.inquiries import is_question, lost_its_verb
from assistant.understanding.devices.sentence import commands_in, conditional_in, questions_in
from assistant.understanding.devices.targets import Unclear
from assistant.understanding.parse import Pace, Parse

MAX_CHARACTERS = 400
_LEADS_ON = ("article", "prep", "to", "by", "from", "except")


def interpret(text: str, turn: Turn) -> Parse | None:
    if len(text) > MAX_CHARACTERS:
        return None
    try:
        tokens = without_statement(without_aside(without_reason(index_of(turn).tokens(text))))
        if not tokens or has(tokens, "beyond"):
            return None
        if any(map(is_unknown, tokens)):
            return Parse(problem=unknown_name(tokens, turn), pace=Pace.OPEN)
        return _parse(tokens, text, turn)
    except Unclear:
        return None
    except NoSuchTarget as missing:
        return Parse(problem=str(missing), pace=Pace.OPEN)


def _parse(tokens: list[Token], text: str, turn: Turn) -> Parse:
    is_spoken = turn.source == "spoken"
    if is_question(tokens, text):
        return _question(tokens, turn)
    if is_spoken and lost_its_verb(tokens, follows_up=bool(turn.recent.calls)):
        return _question(tokens, turn)
    if is_spoken and _may_be_overheard(tokens):
        raise Unclear
    return _command(with_negation_as_exception(tokens), turn)


def _question(tokens: list[Token], turn: Turn) -> Parse:
    if has(tokens, "if") or (_is_unfinished(tokens) and not has(tokens, "what", "set_to")):
        raise Unclear
    return checked(questions_in(tokens, turn), tokens, turn)


def _command(tokens: list[Token], turn: Turn) -> Parse:
    if forbids(tokens):
        return Parse(reply=turn.say("devices.left_alone"))
    if has(tokens, "not") or _is_unfinished(tokens):
        raise Unclear
    if has(tokens, "if"):
        return checked([conditional_in(tokens, turn)], tokens, turn)
    requests, takes_back = commands_in(tokens, turn)
    return replace(checked(requests, tokens, turn), corrects=takes_back)


def _may_be_overheard(tokens: Sequence[Token]) -> bool:
    """A recogniser's guess ("up light in the office"), or an order in a café ("may I have a latte")."""
    is_garbled = tokens[0].has("needs_subject") and not has(tokens[1:2], "article")
    return is_garbled or (has(tokens, "from_a_menu") and has(tokens, "wanted"))


def _is_unfinished(tokens: Sequence[Token]) -> bool:
    return tokens[-1].has(*_LEADS_ON) and not tokens[-1].has("action", "it", "ends", *TARGET)
