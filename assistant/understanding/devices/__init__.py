"""Requests to devices, composed from the meanings of their words. Every word must be accounted for."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.skills.devices import NoSuchTarget
from assistant.skills.devices.index import index_of
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn
from assistant.understanding.devices.checks import checked
from assistant.understanding.devices.clauses import DOING, TARGET, VALUE, has, is_empty
from assistant.understanding.devices.inquiries import is_question
from assistant.understanding.devices.requests import Request, commands_in, corrected, questions_in, recalled
from assistant.understanding.devices.targets import Unclear
from assistant.understanding.parse import Pace, Parse

MAX_CHARACTERS = 400
_UNFINISHED = ("article", "prep", "to", "by", "from", "except", "all")


def interpret(text: str, turn: Turn) -> Parse | None:
    if len(text) > MAX_CHARACTERS:
        return None
    tokens = _without_reason(index_of(turn).lexicon.tokens(text))
    if not tokens or any(token.has("later") and not token.has(*TARGET) for token in tokens):
        return None
    if not all(token.facets for token in tokens):
        return _unknown_words(tokens, turn)
    try:
        return _parse(tokens, text, turn)
    except Unclear:
        return None
    except NoSuchTarget as missing:
        return Parse(problem=str(missing), pace=Pace.OPEN)


def _parse(tokens: list[Token], text: str, turn: Turn) -> Parse | None:
    if is_question(tokens, text):
        if tokens[-1].has("article", "prep") and not tokens[-1].has("action", "it"):
            return None
        return checked(questions_in(tokens, turn), tokens, turn)
    if has(tokens, "not"):
        forbids = has(tokens, *TARGET) and has(tokens, "action") and not has(tokens, "is", "correct", "and")
        return Parse(reply=turn.say("devices.left_alone")) if forbids and _is_one_clause(tokens) else None
    if any(token.has("asked_only") and len(token.facets) == 1 for token in tokens) or _is_unfinished(tokens):
        return None
    requests, corrects = _with_corrections(tokens, turn)
    parse = checked(requests, tokens, turn)
    return replace(parse, corrects=corrects)


def _is_one_clause(tokens: Sequence[Token]) -> bool:
    first = next(token for token in tokens if not is_empty(token))
    return first.has("not") and sum(token.has("action") and not token.has(*NAMING) for token in tokens) == 1


def _is_unfinished(tokens: Sequence[Token]) -> bool:
    last = tokens[-1]
    if last.has("all"):
        return not has(tokens, *TARGET, "it")
    return last.has(*_UNFINISHED) and not last.has("action", "it", "ends", *TARGET)


def _with_corrections(tokens: list[Token], turn: Turn) -> tuple[list[Request], bool]:
    """What stands after each "no, ..." has had its say, and whether the last request is taken back."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if not token.has("correct"):
            parts[-1].append(token)
        elif parts[-1] or len(parts) == 1:
            parts.append([])
    first, *corrections = parts
    takes_back = bool(corrections) and all(map(is_empty, first))
    requests = recalled(turn) if takes_back else commands_in(first, turn)
    for correction in corrections:
        requests, replaces = corrected(requests, correction, turn)
        takes_back = takes_back and replaces
    return requests, takes_back


def _without_reason(tokens: list[Token]) -> list[Token]:
    """ "Dim the lights because I have a headache", unless the reason may bear on what to do."""
    start = next((at for at, token in enumerate(tokens) if token.has("reason")), None)
    if start is None:
        return tokens
    end = next((at for at in range(start + 1, len(tokens)) if _resumes(tokens[at], at_start=start == 0)), len(tokens))
    reason = tokens[start + 1 : end]
    if has(reason, "later", "not", "correct", "except", "and", "number", "name", "place") or (
        start and has(reason, "action")
    ):
        return [Token("", "")]
    return [*tokens[:start], *tokens[end:]]


def _resumes(token: Token, at_start: bool) -> bool:
    return at_start and (token.after_pause or token.has("polite", "verb", "action", "thing"))


def _unknown_words(tokens: Sequence[Token], turn: Turn) -> Parse | None:
    """Say which name is not known, if the rest has the shape of a request to a device."""
    naming = [at for at, token in enumerate(tokens) if not token.facets or token.has(*NAMING, "place")]
    unknown = [at for at in naming if not tokens[at].facets]
    start, end = unknown[0], unknown[-1] + 1
    if any(at not in naming for at in range(start, end)) or end - start > 4 or not has(tokens, *DOING, *VALUE):
        return None
    while start - 1 in naming:
        start -= 1
    while end in naming:
        end += 1
    if not start or not tokens[start - 1].has("article", "action", "prep", "verb") or has(tokens, "not", "what", "how"):
        return None
    is_place = has(tokens[:start], *NAMING) and has(tokens[max(0, start - 2) : start], "prep")
    if not is_place and has([*tokens[:start], *tokens[end:]], *NAMING) and not has(tokens, "and", "except"):
        return None
    name = index_of(turn).lexicon.spelling.join([token.text for token in tokens[start:end]])
    return Parse(
        problem=turn.say("devices.unknown_room" if is_place else "devices.unknown_device", name=name), pace=Pace.OPEN
    )
