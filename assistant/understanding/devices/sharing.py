"""What one request lends to another: its action, its noun or its place."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.understanding.devices.requests import COMMAND, QUESTION, Request
from assistant.understanding.devices.targets import Mention, Unclear

_WAYS_IN = {"door", "garage", "gate", "lock"}


def shared(requests: Sequence[Request]) -> list[Request]:
    """In "turn off the kitchen and hall lights", one clause has the action and the other the noun."""
    completed: list[Request] = []
    for at, request in enumerate(requests):
        before, after = requests[:at][::-1], requests[at + 1 :]
        if not request.what and not request.mention and len(requests) > 1:
            raise Unclear
        if (
            at
            and "value" in request.what
            and not request.mention
            and requests[0].what.get("action") in ("off", "close")
        ):
            raise Unclear  # a stray number after "off" is no level
        giver = next((other for other in (request, *before, *after) if other.what), request)
        check_carries_over(giver, request.mention)
        what = giver.what
        alike = [
            other.mention for other in (*after, *before) if not (other.what and request.what) or other.what == what
        ]
        request = _with_target(replace(request, what=what), alike, [other.mention for other in before])
        if not request.mention and completed:
            own = None if request.mention.pronoun else request.mention
            request = replace(request, mention=completed[-1].mention, otherwise=own)
        elif not request.mention and not request.mention.pronoun and after and _shares_its_object(request, after[0]):
            request = replace(request, mention=after[0].mention)
        completed.append(request)
    return completed


def check_carries_over(request: Request, mention: Mention) -> None:
    """A lamp's 30 is not the heating's, and what opens the curtains does not unlock a door."""
    if request.tool != COMMAND or not mention.kinds or mention.kinds & request.mention.kinds:
        return
    is_other_kind = bool(request.mention.kinds) and mention.device_kinds.isdisjoint(request.mention.device_kinds)
    if "value" in request.what and is_other_kind and "climate" in mention.kinds | request.mention.kinds:
        raise Unclear
    opens = request.what.get("action") not in ("close", "lock", "off", "decrease", "stop")
    if opens and mention.kinds & _WAYS_IN and not request.mention.kinds & _WAYS_IN:
        raise Unclear


def _shares_its_object(request: Request, following: Request) -> bool:
    """As in "turn on and dim the lamp", and "the temperature and humidity in the hall"."""
    return request.tool == QUESTION or (request.what.get("action") == "on" and bool(following.mention.words))


def _with_target(request: Request, alike: Sequence[Mention], before: Sequence[Mention]) -> Request:
    """With the noun, the place and the exceptions that it shares with clauses that ask for the same."""
    mention = request.mention
    if noun := next((other for other in alike or before if other.words), None):
        mention = mention.completed_by(noun)
    mention = replace(mention, exceptions=[each for other in (mention, *alike) for each in other.exceptions])
    places = next((other.places for other in alike if other.places), None)
    if places and mention.is_generic and not mention.places and not mention.every:
        return replace(request, mention=replace(mention, places=places), otherwise=mention)
    return replace(request, mention=mention)
