"""Clauses to requests, with what each leaves unsaid taken from its neighbours or from the last turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.skills.devices import control_devices, get_device_state
from assistant.skills.devices.index import index_of
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Call, Turn
from assistant.understanding.devices.clauses import Clause, has, is_empty, only, settled, split, values_of
from assistant.understanding.devices.inquiries import inquiry_in
from assistant.understanding.devices.orders import DIRECTIONS, order_in
from assistant.understanding.devices.targets import Mention, Unclear, mention_in

MAX_CLAUSES = 12
_TARGET_ARGUMENTS = ("name", "room", "exclude", "ids")
_REVERSED = {"increase": "decrease", "decrease": "increase"}


@dataclass(frozen=True)
class Request:
    tool: str
    what: dict[str, Any]
    mention: Mention
    otherwise: Mention | None = None
    """Another reading of the target, for when the first finds nothing."""

    def call(self, mention: Mention) -> Call:
        return Call(self.tool, self.what | mention.arguments())


def commands_in(tokens: Sequence[Token], turn: Turn) -> list[Request]:
    clauses = _clauses(tokens, turn)
    requests = [_command(clause, turn) for clause in _without_complaints(clauses)]
    if not any(request.what for request in requests):
        return _continued(requests, tokens, turn)
    return _referring_back(_shared(requests), turn)


def questions_in(tokens: Sequence[Token], turn: Turn) -> list[Request]:
    requests = []
    clauses = _clauses(tokens, turn)
    for clause in clauses:
        mention, rest = mention_in(clause)
        if has(rest, "also") and not has(rest, "action", "setting") and len(clauses) == 1:
            return _continued([Request(get_device_state.name, {}, mention)], tokens, turn)
        if len(clauses) > 1 and not has(rest, "action", "setting"):
            requests.append(Request(get_device_state.name, {}, mention))
            continue
        asking = [token for token in clauses[0] if token.has("ask", "is") and token not in rest]
        what, mention = inquiry_in([*asking, *rest], mention)
        requests.append(Request(get_device_state.name, what, mention))
    if len(requests) > 1 and has(tokens, "verb") and has(tokens, "action"):
        raise Unclear  # a question and a command in one
    return _referring_back(_shared(requests), turn)


def recalled(turn: Turn) -> list[Request]:
    """The last turn's requests to devices."""
    requests = []
    for call in turn.recent.calls:
        if call.tool in (control_devices.name, get_device_state.name):
            target = {name: value for name, value in call.arguments.items() if name in _TARGET_ARGUMENTS}
            what = {name: value for name, value in call.arguments.items() if name not in target}
            mention, _ = mention_in(index_of(turn).phrase(str(target.get("name") or "")))
            requests.append(Request(call.tool, what, replace(mention, carried=target)))
    return requests


def corrected(earlier: list[Request], tokens: Sequence[Token], turn: Turn) -> tuple[list[Request], bool]:
    """The requests after "no, ...", and whether that takes the place of the earlier ones."""
    new = [_command(clause, turn) for clause in _clauses(tokens, turn)]
    if all(request.what and request.mention for request in new):
        if len(earlier) > 1 and not earlier[0].mention.carried:
            raise Unclear
        return _shared(new), False
    if not earlier or (len(earlier) > 1 and any(request.mention for request in new)):
        raise Unclear
    if len(new) == 1 and new[0].what:
        # The same devices to another value: nothing needs putting back first.
        return [
            replace(request, tool=new[0].tool, what=_revised(request.what, new[0].what)) for request in earlier
        ], False
    if not all(request.mention for request in new):
        raise Unclear
    return [_retargeted(earlier[0], request.mention) for request in new], True


def _revised(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    keeps_setting = "setting" in old and new.keys() & {"value", "extent"}
    return ({"setting": old["setting"]} if keeps_setting else {}) | new


def _clauses(tokens: Sequence[Token], turn: Turn) -> list[Clause]:
    # "All the lights but the hall"
    tokens = [
        only(token, "except") if token.has("but") and _excepts(tokens, at) else token for at, token in enumerate(tokens)
    ]
    clauses = [settled(clause, index_of(turn)) for clause in split(tokens)]
    if not 0 < len(clauses) <= MAX_CLAUSES:
        raise Unclear
    return clauses


def _excepts(tokens: Sequence[Token], at: int) -> bool:
    if not has(tokens[at:], "action", "verb", "number", "color"):
        return True
    return not has(tokens[:at], "action", "number", "color")


def _without_complaints(clauses: list[Clause]) -> list[Clause]:
    """In "it's too dark, turn on the lamp" only the lamp is asked for."""
    explicit = [clause for clause in clauses if has(clause, "action") or not has(clause, "wish", "too", "remark")]
    if not has([token for clause in explicit for token in clause], "action"):
        return clauses
    return [_without_complaint(clause) for clause in explicit]


def _without_complaint(clause: Clause) -> Clause:
    if not has(clause, "wish", "too", "remark") or not has(clause, "wish", "quality"):
        return clause
    names_device = has(clause, "name", "thing", "word") or "clean" in values_of(clause, "action")
    kept = ("filler",) if names_device else ("filler", "setting")
    return [
        only(token, *(name for name in kept if name == "filler" or token.has(name)))
        if token.has("wish", "quality", "too", "remark", "is")
        else token
        for token in clause
    ]


def _command(clause: Clause, turn: Turn) -> Request:
    mention, rest = mention_in(clause)
    for at, token in enumerate(rest):
        after = next((word for word in rest[at + 1 :] if not is_empty(word) and not word.has("extent")), None)
        tells = token.has("is") and not token.has("verb") and not has(rest, "ensure")
        if tells and not (after and after.has("too", "quality", "wish")):
            raise Unclear  # "the kitchen light is on"
        if (
            token.has("remark")
            and after
            and after.has("action", "color", "number")
            and not after.has("quality", "word")
        ):
            raise Unclear
    if has(rest, "above", "below") and any(token.has("above", "below") and not token.has("prep") for token in rest):
        raise Unclear
    what = order_in(rest, mention)
    if has(rest, "chore") and what.get("action") != "clean" and "vacuum" not in values_of(mention.parts, "thing"):
        if not mention.words:
            raise Unclear
        mention = replace(mention, words=[token for token in rest if token.has("chore") or token in mention.words])
    if what.get("action") in ("start", "on") and "vacuum" in values_of(mention.parts, "thing") and mention.places:
        what = {"action": "clean"}
    if has(rest, "more") and not what and not mention:
        return _more(rest, turn)
    if mention.every and not mention.words and not mention.pronoun and what.get("action") in ("off", "close"):
        mention = replace(mention, words=[_everything(turn)], every=None)
    return Request(control_devices.name, what, mention)


def _everything(turn: Turn) -> Token:
    words = index_of(turn).lexicon.common.values()
    return next(word for word in words if word.get("thing") == "everything")


def _more(clause: Clause, turn: Turn) -> Request:
    """ "A bit more" goes on as the last change went."""
    last = [request for request in recalled(turn) if request.tool == control_devices.name][-1:]
    if not last or last[0].what["action"] not in ("set", *DIRECTIONS) or last[0].what.keys() & {"color", "mode"}:
        raise Unclear
    action = last[0].what["action"] if last[0].what["action"] in DIRECTIONS else "increase"
    what = {"action": action if values_of(clause, "more") == ["1"] else _REVERSED[action]}
    what |= {"setting": last[0].what["setting"]} if last[0].what.get("setting") else {}
    if (extents := values_of(clause, "extent")) in (["little"], ["lot"]):
        what["extent"] = extents[0]
    return Request(control_devices.name, what, Mention(carried={"ids": [d.id for d in turn.recent.devices]}))


def _continued(requests: list[Request], tokens: Sequence[Token], turn: Turn) -> list[Request]:
    """ "And the hall too": the last request again, for something else."""
    goes_on = has(tokens, "also") or next(token for token in tokens if not is_empty(token)).has("and")
    earlier = recalled(turn)
    if not goes_on or not earlier or not all(request.mention for request in requests):
        raise Unclear
    if requests[0].tool == get_device_state.name != earlier[-1].tool and not has(tokens, "also"):
        raise Unclear
    return [_retargeted(earlier[-1], request.mention) for request in requests]


def _retargeted(earlier: Request, mention: Mention) -> Request:
    completed = mention.completed_by(earlier.mention)
    by_kind = replace(mention, words=earlier.mention.kind_words) if not mention.words else mention
    return Request(earlier.tool, earlier.what, completed, by_kind if by_kind.words else None)


def _shared(requests: list[Request]) -> list[Request]:
    """In "turn off the kitchen and hall lights", one clause has the action and the other the noun."""
    shared: list[Request] = []
    for at, request in enumerate(requests):
        before, after = requests[:at][::-1], requests[at + 1 :]
        mention, otherwise = request.mention, None
        if not request.what and not mention and len(requests) > 1:
            raise Unclear
        what = request.what or next((other.what for other in (*before, *after) if other.what), {})
        alike = [other for other in (*after, *before) if not other.what or not request.what or other.what == what]
        if noun := next((other.mention for other in alike or before if other.mention.words), None):
            mention = mention.completed_by(noun)
        placed = next((other.mention.places for other in alike if other.mention.places), None)
        if placed and mention.is_generic and not mention.places and not mention.every:
            mention, otherwise = replace(mention, places=placed), mention
        if not mention and shared:
            mention, otherwise = shared[-1].mention, None if mention.pronoun else mention
        shared.append(replace(request, what=what, mention=mention, otherwise=otherwise or request.otherwise))
    return shared


def _referring_back(requests: list[Request], turn: Turn) -> list[Request]:
    """ "It" is what the last turn was about, if that can do what is asked."""
    it = Mention(carried={"ids": [device.id for device in turn.recent.devices]})
    return [
        replace(request, mention=it, otherwise=request.mention)
        if request.mention.pronoun and not request.mention and turn.recent.devices
        else request
        for request in requests
    ]
