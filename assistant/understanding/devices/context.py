"""Words that lean on the last turn: "it", "and the hall too", "a bit more", "no, the bedroom"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.skills.devices import NoSuchTarget
from assistant.skills.devices.index import index_of
from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn
from assistant.understanding.devices.clauses import has, said_in, values_of
from assistant.understanding.devices.requests import COMMAND, QUESTION, Request
from assistant.understanding.devices.sharing import check_carries_over, shared
from assistant.understanding.devices.targets import Mention, Unclear, mention_in

_TARGET_ARGUMENTS = ("name", "room", "exclude", "ids")


def recalled(turn: Turn) -> list[Request]:
    """The last turn's requests to devices."""
    requests = []
    for call in turn.recent.calls:
        if call.tool in (COMMAND, QUESTION) and "only_if" not in call.arguments:
            given = {name: value for name, value in call.arguments.items() if value not in (None, "")}
            target = {name: given.pop(name) for name in _TARGET_ARGUMENTS if name in given}
            mention, _ = mention_in(index_of(turn).phrase(str(target.get("name", ""))))
            requests.append(Request(call.tool, given, replace(mention, carried=target)))
    return requests


def referring_back(request: Request, tokens: Sequence[Token], turn: Turn) -> Request:
    """ "It" is what the last turn was about, if that can do what is asked."""
    mention, recent = request.mention, turn.recent.devices
    if not mention and request.what.get("action") in ("stop", "pause") and (moving := _moving(turn)):
        return replace(request, mention=Mention(carried={"ids": moving}))
    if mention or not mention.pronoun:
        return request
    if recent and not (mention.every and len(recent) == 1):
        return replace(request, mention=_it(turn), otherwise=mention if mention.is_dummy else None)
    if not mention.is_dummy or mention.every:
        raise NoSuchTarget(turn.say("devices.which_device"))
    if has(tokens, "dials") and request.what.get("action") in DIRECTIONS and "setting" not in request.what:
        return replace(request, what=request.what | {"setting": "volume"})  # "turn it up"
    return request


def with_earlier_noun(request: Request, turn: Turn) -> Request:
    """ "Turn on the bedroom too", after a lamp."""
    earlier = recalled(turn)
    if not earlier or request.mention.words or not request.mention.places:
        return request
    return _retargeted(replace(earlier[-1], tool=request.tool, what=request.what), request.mention)


def _moving(turn: Turn) -> list[str]:
    """What was last set going, which a bare "stop" is for."""
    set_going = any(call.tool == COMMAND for call in turn.recent.calls)
    return [device.id for device in turn.recent.devices if set_going and device.kind in ("cover", "vacuum")]


def further(tokens: Sequence[Token], turn: Turn) -> Request:
    """ "A bit more" goes on as the last change went."""
    last = next((request.what for request in reversed(recalled(turn)) if request.tool == COMMAND), {})
    if last.get("action") not in ("set", *DIRECTIONS) or last.keys() & {"color", "mode"}:
        raise Unclear
    if last["action"] == "set" and not has(tokens, "more"):
        raise Unclear  # "again" after a level is no step up from it
    less = values_of(tokens, "more") == ["-1"]
    if less and last["action"] == "decrease":
        raise Unclear  # less of it, or less of a change?
    what = {"action": "decrease" if less or last["action"] == "decrease" else "increase"}
    if "setting" in last:
        what["setting"] = last["setting"]
    if (extents := values_of(tokens, "extent")) in (["little"], ["lot"]):
        what["extent"] = extents[0]
    elif last["action"] in DIRECTIONS and last.get("extent") not in ("min", "max"):
        what |= {name: last[name] for name in ("extent", "value", "unit") if name in last}
    return Request(COMMAND, what, _it(turn))


def continued(mentions: Sequence[Mention], tokens: Sequence[Token], turn: Turn) -> list[Request]:
    """ "And the hall too": the last request again, for something else."""
    goes_on = has(tokens, "also") or has(said_in(tokens)[:1], "and")
    earlier = recalled(turn)
    if not (goes_on and earlier and all(mentions)):
        raise Unclear
    return [_retargeted(earlier[-1], mention) for mention in mentions]


def corrected(earlier: Sequence[Request], new: Sequence[Request]) -> tuple[list[Request], bool]:
    """The requests after "no, ...", and whether what the earlier ones did must be put back."""
    if all(request.what and request.mention for request in new):
        if len(earlier) > 1 and not earlier[0].mention.carried:
            raise Unclear  # there is no telling which of them is taken back
        return shared(new), False
    if not earlier or (len(earlier) > 1 and any(request.mention for request in new)):
        raise Unclear
    if len(new) == 1 and new[0].what:
        return [replace(old, tool=COMMAND, what=_revised(old.what, new[0].what)) for old in earlier], False
    if not all(request.mention for request in new):
        raise Unclear
    return [_retargeted(earlier[0], request.mention) for request in new], True


def _it(turn: Turn) -> Mention:
    return Mention(carried={"ids": [device.id for device in turn.recent.devices]})


def _revised(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    if old.get("action") in DIRECTIONS and "value" in old and new.get("action") == "set" and "value" in new:
        raise Unclear  # after "down by 10", "no, 20" may be by 20 or to 20
    keeps_setting = "setting" in old and (new.keys() & {"value", "extent"} or new.get("action") in DIRECTIONS)
    return ({"setting": old["setting"]} if keeps_setting else {}) | new


def _retargeted(earlier: Request, mention: Mention) -> Request:
    check_carries_over(earlier, mention)
    by_kind = replace(mention, words=mention.words or earlier.mention.kind_words)
    return Request(
        earlier.tool, earlier.what, mention.completed_by(earlier.mention), by_kind if by_kind.words else None
    )
