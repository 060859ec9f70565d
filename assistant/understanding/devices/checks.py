"""Requests tried against the home: do they find their devices, and how soon may they be acted on?"""

from collections.abc import Sequence
from dataclasses import replace

from assistant.home import Device
from assistant.skills.devices import NoSuchTarget
from assistant.skills.devices.index import index_of
from assistant.skills.devices.levels import DIRECTIONS
from assistant.skills.devices.questions import Inquiry
from assistant.skills.devices.resolver import Need, Target, resolve
from assistant.skills.devices.tools import SCENE_ACTIONS, command_of, scene_called
from assistant.skills.devices.vocabulary import Token
from assistant.tools import BadCall, Call, Refusal, Turn
from assistant.understanding.devices.clauses import has
from assistant.understanding.devices.requests import COMMAND, QUESTION, Request
from assistant.understanding.devices.targets import Unclear
from assistant.understanding.parse import Pace, Parse

ROOM_TEMPERATURES = (15, 28)
_PLAYBACK = ("play", "pause", "stop", "next", "previous", "mute", "unmute", "set", "increase", "decrease")


def checked(requests: Sequence[Request], tokens: Sequence[Token], turn: Turn) -> Parse:
    """Raises NoSuchTarget or Unclear."""
    calls: list[Call] = []
    paces = [_pace_of_ending(tokens[-1])]
    previous = None
    tried = [(request, *_tried(request, turn)) for request in requests]
    cleaning = {devices for request, _, _, devices in tried if request.what.get("action") == "clean"}
    for request, call, pace, devices in tried:
        if _opens_an_appliance(request, devices) and not has([*tokens, *request.mention.parts], "switches"):
            raise Unclear
        is_implied = request.what.get("action") in ("start", "on") and devices in cleaning
        is_repeat = bool(devices) and (is_implied or previous == (request.what, devices))  # said in other words
        previous = request.what, devices
        whole = _with_condition(call, request, turn)
        calls += [] if is_repeat or whole in calls else [whole]
        paces.append(Pace.WHOLE if request.only_if else pace)
    return Parse(calls, pace=max(paces))


def _opens_an_appliance(request: Request, devices: frozenset[Device]) -> bool:
    """ "Close the freezer" is about its door, and not about its power."""
    is_named = bool(request.mention.words) and not request.mention.kind_words
    are_switched = bool(devices) and all(each.kind in ("switch", "light") and not each.guarded for each in devices)
    about = request.what.get("action") or request.what.get("condition")
    return about in ("open", "close", "closed") and is_named and are_switched


def _with_condition(call: Call, request: Request, turn: Turn) -> Call:
    if not request.only_if:
        return call
    return Call(call.tool, {**call.arguments, "only_if": dict(_tried(request.only_if, turn)[0].arguments)})


def _pace_of_ending(last: Token) -> Pace:
    if last.has("and", "all"):
        return Pace.OPEN
    number_may_go_on = last.has("number", "loose") or any(part.has("number") for part in last.parts[-1:])
    return Pace.WHOLE if number_may_go_on else Pace.EARLY


def _tried(request: Request, turn: Turn) -> tuple[Call, Pace, frozenset[Device]]:
    try:
        return _placed(request, turn)
    except NoSuchTarget:
        if request.otherwise is None:
            raise
        return _placed(replace(request, mention=request.otherwise), turn)


def _placed(request: Request, turn: Turn) -> tuple[Call, Pace, frozenset[Device]]:
    """The call, with the speaker's room in it if that decided the target: it may be stored, and run from elsewhere."""
    call, target = request.call(), Target(**request.mention.arguments())
    if request.tool == COMMAND:
        if request.what.get("action") in SCENE_ACTIONS and scene_called(target.name, turn):
            return call, Pace.WHOLE, frozenset()
        _check_is_plain(request, turn)
    try:
        found = resolve(target, _need(request, turn), turn)
    except NoSuchTarget:
        if request.mention or request.mention.pronoun:
            raise
        raise Unclear from None
    except BadCall:
        raise Unclear from None
    except Refusal:
        return call, Pace.WHOLE, frozenset()  # the tool will ask, or say why not
    if found.by_speakers_room:
        call = Call(call.tool, {**call.arguments, "room": turn.room})
    pace = Pace.EARLY if _may_be_early(request, found.devices, turn) else Pace.WHOLE
    return call, pace, frozenset(found.devices)


def _need(request: Request, turn: Turn) -> Need:
    if request.tool == QUESTION:
        return Inquiry(**request.what).need()
    return command_of(turn, **request.what).need(turn)


def _check_is_plain(request: Request, turn: Turn) -> None:
    what, mention, index = request.what, request.mention, index_of(turn)
    if what.get("action") == "stop" and not mention:
        playing = (turn.home.state(player).get("playback") == "play" for player in index.of_thing("media"))
        if not any(playing):
            raise Unclear  # with nothing playing, "stop" is meant for something else
    only_a_room = mention.places and not mention.words and not what.keys() & {"setting", "unit"}
    if only_a_room and what.get("action") in DIRECTIONS:
        raise Unclear  # "upstairs down a bit" may be its lights, its blinds or its heating
    if (
        only_a_room
        and ROOM_TEMPERATURES[0] <= what.get("value", 0) <= ROOM_TEMPERATURES[1]
        and index.of_thing("climate")
    ):
        raise Unclear  # "set the bedroom to 20" may be its lights or its heating


def _may_be_early(request: Request, devices: Sequence[Device], turn: Turn) -> bool:
    what, mention = request.what, request.mention
    if request.tool == QUESTION:
        return True
    if any(device.confirm or device.guarded for device in devices):
        return False
    placed = has(mention.places, "place") and not has(mention.places, "loose")
    if all(device.kind == "light" for device in devices):
        named = any(len(word.devices) == 1 and not word.has("thing") for word in mention.words)
        return named or (placed and bool(mention.words or what.keys() & {"setting", "color"}))
    if all(device.kind == "media_player" for device in devices) and what["action"] in _PLAYBACK:
        return placed or has(mention.words, "name") or len(index_of(turn).of_thing("media")) == 1
    return False
