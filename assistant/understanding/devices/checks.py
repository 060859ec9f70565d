"""Requests tried against the home: do they find their devices, and how soon may they be acted on?"""

from collections.abc import Sequence
from typing import Any

from assistant.home import Device
from assistant.skills.devices import NoSuchTarget, get_device_state
from assistant.skills.devices.index import index_of
from assistant.skills.devices.questions import Inquiry
from assistant.skills.devices.resolver import Found, Need, Target, resolve
from assistant.skills.devices.tools import command_of, scene_called
from assistant.skills.devices.vocabulary import Token
from assistant.tools import BadCall, Call, Refusal, Turn
from assistant.understanding.devices.clauses import has
from assistant.understanding.devices.requests import Request
from assistant.understanding.devices.targets import Mention, Unclear
from assistant.understanding.parse import Pace, Parse

ROOM_TEMPERATURES = (10, 30)
_PLAYBACK = ("play", "pause", "stop", "next", "previous", "mute", "unmute", "set", "increase", "decrease")


def checked(requests: Sequence[Request], tokens: Sequence[Token], turn: Turn) -> Parse:
    """Raises NoSuchTarget or Unclear."""
    calls, paces = [], [Pace.EARLY]
    for request in requests:
        call, mention, found = _tried(request, turn)
        calls.append(call)
        paces.append(Pace.EARLY if found and _may_be_early(call, mention, found.devices, turn) else Pace.WHOLE)
    last = tokens[-1]
    if last.has("and"):
        paces.append(Pace.OPEN)
    elif last.has("number") or (last.has("place") and index_of(turn).lexicon.goes_on(last.text) and last.has("loose")):
        paces.append(Pace.WHOLE)
    return Parse([call for at, call in enumerate(calls) if call not in calls[:at]], pace=max(paces))


def _tried(request: Request, turn: Turn) -> tuple[Call, Mention, Found | None]:
    try:
        return _placed(request, request.mention, turn)
    except NoSuchTarget:
        if request.otherwise is None:
            raise
        return _placed(request, request.otherwise, turn)


def _placed(request: Request, mention: Mention, turn: Turn) -> tuple[Call, Mention, Found | None]:
    """The call, with the speaker's room in it if that decided the target: it may be stored, and run from elsewhere."""
    call = request.call(mention)
    target = Target(**mention.arguments())
    if call.tool != get_device_state.name and scene_called(target.name, turn):
        if request.what.get("action") not in ("on", "start", "play", "open"):
            raise Unclear
        return call, mention, None
    _check_is_plain(request.what, mention, turn)
    try:
        found = resolve(target, _need(request, turn), turn)
    except NoSuchTarget:
        if not mention and not mention.pronoun:
            raise Unclear from None
        raise
    except BadCall:
        raise Unclear from None
    except Refusal:
        return call, mention, None  # the tool will ask, or say why not
    if found.by_speakers_room:
        call = Call(call.tool, {**call.arguments, "room": turn.room})
    return call, mention, found


def _need(request: Request, turn: Turn) -> Need:
    if request.tool == get_device_state.name:
        return Inquiry(**request.what).need()
    return command_of(turn, **request.what).need(turn)


def _check_is_plain(what: dict[str, Any], mention: Mention, turn: Turn) -> None:
    """ "Set the bedroom to 20" may be its lights or its heating."""
    if mention.words or not mention.places or what.keys() & {"setting", "unit"}:
        return
    if ROOM_TEMPERATURES[0] <= what.get("value", 0) <= ROOM_TEMPERATURES[1] and index_of(turn).of_thing("climate"):
        raise Unclear


def _may_be_early(call: Call, mention: Mention, devices: Sequence[Device], turn: Turn) -> bool:
    if call.tool == get_device_state.name:
        return True
    if mention.every or any(device.confirm or device.guarded for device in devices):
        return False
    placed = has(mention.places, "place") and not has(mention.places, "loose")
    named = any(len(word.devices) == 1 and (len(word.parts) > 1 or not word.has("thing")) for word in mention.words)
    if all(device.kind == "light" for device in devices):
        return named or (placed and bool(mention.words or call.arguments.keys() & {"setting", "color"}))
    if all(device.kind == "media_player" for device in devices) and call.arguments["action"] in _PLAYBACK:
        return placed or has(mention.words, "name") or len(index_of(turn).of_thing("media")) == 1
    return False
