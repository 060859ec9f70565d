"""A whole sentence as requests: its clauses, corrections, condition and complaints."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn
from assistant.understanding.devices import context
from assistant.understanding.devices.clauses import Clause, has, is_empty, only, values_of
from assistant.understanding.devices.inquiries import inquiry_in
from assistant.understanding.devices.remarks import is_remark, may_be_about_anything
from assistant.understanding.devices.requests import QUESTION, Request, command_in, is_for_a_vacuum
from assistant.understanding.devices.sharing import shared
from assistant.understanding.devices.splitting import clauses_in
from assistant.understanding.devices.targets import Unclear, mention_in

_COMPLAINS = ("wish", "too", "remark")


def commands_in(tokens: Sequence[Token], turn: Turn) -> tuple[list[Request], bool]:
    """What stands after each "no, ..." has had its say, and whether the last turn is taken back."""
    first, *corrections = _between_corrections(tokens)
    takes_back = bool(corrections) and all(map(is_empty, first))
    requests = context.recalled(turn) if takes_back else _commands(first, turn)
    for correction in corrections:
        refused = ("wanted", "more") if requests else ("wanted", "more", "color")
        if has(correction[:1], *refused) and not correction[0].after_pause:
            raise Unclear  # "no coffee, thanks"
        new = [command_in(clause, turn) for clause in clauses_in(correction, turn)]
        if correction and correction[0].has("thing") and not (correction[0].after_pause or new[0].what):
            raise Unclear  # "no music"
        requests, undoes = context.corrected(requests, new)
        takes_back = takes_back and undoes and not has(correction, "also")
    return requests, takes_back


def conditional_in(tokens: Sequence[Token], turn: Turn) -> Request:
    """ "Turn off the fan if it is on": a command, and how things must stand at that moment."""
    at = next(at for at, token in enumerate(tokens) if token.has("if"))
    order, test = list(tokens[:at]), list(tokens[at + 1 :])
    if all(map(is_empty, order)):
        end = next((n for n, token in enumerate(test) if has(test[:n], "is", "remark") and _begins_order(token)), 0)
        order, test = test[end:], test[:end]
    if not has(test, "is", "remark") or has(test, "verb", "and", "correct"):
        raise Unclear
    requests, (clause, *more) = _commands(order, turn), clauses_in(test, turn)
    if len(requests) > 1 or more:
        raise Unclear
    request, (subject, rest) = requests[0], mention_in(clause)
    if not request.mention and request.mention.pronoun:
        request = replace(request, mention=subject, otherwise=None)
    if not subject and has(rest, "it", "remark"):
        subject = replace(request.mention, words=[]) if has(rest, "number") else request.mention
    if has(rest, "number") and not has(rest, "setting", "unit") and "setting" in request.what:
        rest.append(Token("", "", {"setting": request.what["setting"]}))
    what, subject = inquiry_in(rest, subject, turn)
    if what.get("ask") not in ("whether", "any"):
        raise Unclear
    if what.get("reading") == "temperature" and "value" in request.what and not request.mention.words:
        request = replace(request, what={"setting": "temperature"} | request.what)
    return replace(request, only_if=Request(QUESTION, what, subject))


def questions_in(tokens: Sequence[Token], turn: Turn) -> list[Request]:
    if has(tokens, "above", "below") and not has(tokens, "number"):
        # "Is the hall warmer than the study" is answered with both readings.
        tokens = [part for token in tokens for part in _compared(token)]
    clauses = clauses_in(tokens, turn)
    if len(clauses) > 1 and has(tokens, "verb") and has(tokens, "action"):
        raise Unclear  # a question and a command that cannot be told apart
    requests = []
    for clause in clauses:
        mention, rest = mention_in(clause)
        names_only = not has(rest, "action", "setting")
        if names_only and len(clauses) == 1 and has(tokens, "also", "and"):
            return context.continued([mention], tokens, turn)
        if names_only and len(clauses) > 1:
            requests.append(Request(QUESTION, {}, mention))
        else:
            asking = [token for token in clauses[0] if token.has("ask", "is") and token not in rest]
            requests.append(Request(QUESTION, *inquiry_in([*asking, *rest], mention, turn)))
    return [context.referring_back(request, tokens, turn) for request in shared(requests)]


def _commands(tokens: Sequence[Token], turn: Turn) -> list[Request]:
    if len(tokens) == 1 and tokens[0].has("color"):
        raise Unclear  # a lone "red" is an answer to something else
    if has(tokens, "repeats") and all(map(is_empty, tokens)):
        return [context.further(tokens, turn)]
    clauses = _without_complaints(clauses_in(tokens, turn))
    requests = [command_in(clause, turn) for clause in clauses]
    if any(request.what for request in requests):
        _check_is_no_remark(clauses, requests, turn)
        if has(tokens[:1], "and") and len(requests) == 1 and not requests[0].mention:
            requests = [replace(requests[0], mention=replace(requests[0].mention, pronoun=True))]  # "and off"
        if has(tokens, "also") and len(requests) == 1:
            requests = [context.with_earlier_noun(requests[0], turn)]
        return [context.referring_back(request, tokens, turn) for request in shared(requests)]
    if has(tokens, "more") and not any(request.mention for request in requests):
        return [context.further(tokens, turn)]
    return context.continued([request.mention for request in requests], tokens, turn)


def _check_is_no_remark(clauses: Sequence[Clause], requests: Sequence[Request], turn: Turn) -> None:
    """The first clause that asks for something sets the tone. After a turn about devices, it need not name them."""
    clause, mention = next((c, request.mention) for c, request in zip(clauses, requests, strict=True) if request.what)
    is_aimless = not (any(request.mention for request in requests) or turn.recent.devices)
    if is_remark(clause, mention) or (is_aimless and may_be_about_anything(clause, mention)):
        raise Unclear


def _between_corrections(tokens: Sequence[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.has("is") and len(parts) > 1 and not parts[-1]:
            continue  # 不对，是床头灯
        if not token.has("correct"):
            parts[-1].append(token)
        elif parts[-1] or len(parts) == 1:
            parts.append([])
    return parts


def _begins_order(token: Token) -> bool:
    return token.after_pause or token.has("verb", "and", "polite")


def _compared(token: Token) -> list[Token]:
    if token.has("above", "below") and token.has("setting"):
        return [replace(token, facets={"setting": token.facets["setting"]}), only(token, "and")]
    return [token]


def _without_complaints(clauses: list[Clause]) -> list[Clause]:
    """In "it's too dark, turn on the lamp" only the lamp is asked for."""
    explicit = [clause for clause in clauses if has(clause, "action") or not has(clause, *_COMPLAINS)]
    if not any(has(clause, "action") for clause in explicit):
        return clauses
    return [_without_complaint(clause) for clause in explicit]


def _without_complaint(clause: Clause) -> Clause:
    if not has(clause, *_COMPLAINS) or not has(clause, "wish", "quality"):
        return clause
    if any(first.has("to") and second.has("verb", "action") for first, second in pairwise(clause)):
        raise Unclear  # "it's too dark to go out"
    if any(first.has("is") and second.has("action") for first, second in pairwise(clause)):
        raise Unclear  # "the heating is on too high" does not ask for "on"
    if "clean" in values_of(clause, "wish") and not is_for_a_vacuum(clause, mention_in(clause)[0]):
        raise Unclear  # "play dirty"
    # "It's too loud, turn it down" still needs to know what is too much.
    names_device = has(clause, *NAMING) or "clean" in values_of(clause, "action")
    return [
        (only(token, "setting") if token.has("setting") and not names_device else only(token, "filler"))
        if token.has(*_COMPLAINS, "quality", "is")
        else token
        for token in clause
    ]
