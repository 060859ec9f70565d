"""From the words for a target to the devices that they mean. Every device tool goes through here."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from assistant.home import Device
from assistant.home.wording import Wording
from assistant.skills.devices.index import Index, index_of
from assistant.skills.devices.matching import Description, describe, matches
from assistant.skills.devices.things import LOOSELY_MEANT, THINGS
from assistant.tools import BadCall, Choice, Question, Refusal, Turn

MOST_CHOICES_SAID = 4
# "The light in the kitchen" is all of them; "the plug in the kitchen" is one.
_TAKEN_TOGETHER = ("light", "fan", "cover", "climate")


class NoSuchTarget(BadCall):
    """Nothing here goes by that description, so the words may have meant something else."""


@dataclass(frozen=True)
class Target:
    name: str = ""
    room: str = ""
    exclude: str = ""
    ids: Sequence[str] = ()


@dataclass(frozen=True)
class Need:
    """What a request asks of its devices."""

    fit: Callable[[Device], int | None] = lambda _: 0
    """None for a device that cannot serve. Of the rest, the lowest are preferred."""
    implied: Sequence[str] = ()
    """The tags of the devices that are meant when none is named."""
    implied_in_a_room: Sequence[str] = ()
    """The same, when at least a room is named."""
    likely: Sequence[Callable[[Device], bool]] = ()
    """Tie-breaks, the strongest first."""
    in_use: Callable[[Device], bool] | None = None
    """The one player that is playing is meant, even from another room."""
    shared: bool = False
    """One device may serve the whole house, as a thermostat does, so "here" need not hold it."""
    reads: bool = False
    """It is a question, so several devices are an answer and no risk."""
    house_wide: bool = False
    roams: bool = False
    """A room says where to go, and not where the device is."""


@dataclass(frozen=True)
class Found:
    devices: Sequence[Device]
    by_speakers_room: bool = False


def resolve(target: Target, need: Need, turn: Turn) -> Found:
    """Raises NoSuchTarget, Refusal, or a Question if it could be one of several."""
    index = index_of(turn)
    if target.ids:
        return Found(index.in_order(_by_id(target.ids, need, turn)))
    said = describe(index.phrase(target.name), index.phrase(target.room))
    if said.here and need.shared:
        said, target = replace(said, here=False), replace(target, room="")
    elif said.here:
        said = said.within(_speakers_place(turn, index))
    candidates = _candidates(said, target, need, turn)
    left_out, by_place = _excluded(target.exclude, turn, index)
    by_place = by_place and said.plural  # "the lights except the study" looks beyond this room
    by_room = False
    if not (said.places or said.every or by_place or need.house_wide):
        candidates, by_room = _nearest(candidates, said, need, turn, index)
    if not (capable := _capable(candidates, need)):
        raise _cannot(candidates, need, turn)
    devices = index.in_order(_narrowed(capable, said, need, index, by_room or bool(said.places)) - left_out)
    if not devices:
        raise Refusal(turn.say("devices.none_left"))
    if len(devices) > 1 and not (need.reads or by_place or _means_all(devices, said, by_room)):
        raise _which(devices, turn)
    return Found(devices, by_room or said.here)


def find_devices(phrase: str, turn: Turn) -> list[Device]:
    """All that a noun phrase may mean, sensors included. Empty if any word of it is not understood."""
    tokens = index_of(turn).phrase(phrase)
    if tokens and all(token.has("it") for token in tokens):
        return list(turn.recent.devices)
    try:
        return list(resolve(Target(phrase), Need(reads=True), turn).devices)
    except Refusal:
        return []


def _by_id(ids: Sequence[str], need: Need, turn: Turn) -> set[Device]:
    known = turn.home.layout.devices
    if not all(id in known for id in ids):
        raise Refusal(turn.say("tools.device_gone"))
    devices = {known[id] for id in ids}
    if not (capable := _capable(devices, need)):
        raise _cannot(devices, need, turn)
    return capable


def _speakers_rooms(turn: Turn, index: Index) -> frozenset[str]:
    place = index.lexicon.get(index.lexicon.spelling.key(turn.room)) if turn.room else None
    return place.rooms if place and not place.has("loose") else frozenset()


def _speakers_place(turn: Turn, index: Index) -> frozenset[str]:
    if not turn.room:
        raise Question(turn.say("devices.which_room"), argument="room")
    return _speakers_rooms(turn, index)


def _candidates(said: Description, target: Target, need: Need, turn: Turn) -> set[Device]:
    index = index_of(turn)
    if said.unknown_place:
        raise NoSuchTarget(turn.say("devices.unknown_room", name=target.room))
    implied = need.implied or (need.implied_in_a_room if said.places or (need.reads and said.every) else ())
    if not said.words and not implied:
        raise NoSuchTarget(turn.say("devices.which_device"))
    incapable: set[Device] = set()
    for description in [said, said.anywhere()] if need.roams else [said]:
        for found in matches(description, implied, index, need.reads):
            if any(need.fit(device) is not None for device in found):
                return found
            incapable = incapable or found
    if incapable and said.words:
        raise _cannot(incapable, need, turn)
    key = "devices.unknown_device" if said.words else "devices.nothing_can"
    raise NoSuchTarget(turn.say(f"{key}_in" if target.room else key, name=target.name, room=target.room))


def _cannot(devices: Collection[Device], need: Need, turn: Turn) -> NoSuchTarget:
    names = Wording(turn.locale, turn.home, turn.room).names(index_of(turn).in_order(devices))
    text = turn.say("devices.cannot_tell" if need.reads else "devices.cannot", name=names, count=len(devices))
    return NoSuchTarget(turn.locale.paragraph([text]))


def _capable(devices: set[Device], need: Need) -> set[Device]:
    return {device for device in devices if need.fit(device) is not None}


def _best_fitting(devices: set[Device], need: Need) -> set[Device]:
    fits = {device: fit for device in devices if (fit := need.fit(device)) is not None}
    best = min(fits.values(), default=0)
    return {device for device, fit in fits.items() if fit == best}


def _excluded(exclude: str, turn: Turn, index: Index) -> tuple[set[Device], bool]:
    """The devices to leave out, and whether a whole place is among them."""
    left_out: set[Device] = set()
    by_place = False
    for phrase in filter(str.strip, exclude.split(",")):
        said = describe(index.phrase(phrase), [])
        if said.here:
            said = said.within(_speakers_place(turn, index))
        if said.words:
            found = _so_named(next(matches(said, (), index, reads=False), set()), said, index)
        else:
            found = {device for place in said.places for device in index.inside(place.rooms)}
        if not found:
            raise NoSuchTarget(turn.say("devices.unknown_device", name=phrase.strip()))
        left_out |= found
        by_place |= bool(said.places) and not said.words
    return left_out, by_place


def _so_named(devices: set[Device], said: Description, index: Index) -> set[Device]:
    """ "The lamp" is one that is called a lamp, if there is any."""
    return devices & index.called(said.narrow) or devices if said.narrow else devices


def _nearest(devices: set[Device], said: Description, need: Need, turn: Turn, index: Index) -> tuple[set[Device], bool]:
    """Those in the speaker's room if there are any, unless the words pick out others."""
    if said.is_group:
        return devices, False
    devices = _so_named(devices, said, index)
    if said.thing in LOOSELY_MEANT and said.generic:
        devices = devices - index.tagged(THINGS[said.thing][-1]) or devices
    here = _capable(devices & index.inside(_speakers_rooms(turn, index)), need)
    if said.both and len(here) < 2:
        return devices, False
    if need.in_use and said.generic and not any(map(need.in_use, here)):
        elsewhere = set(filter(need.in_use, devices))
        if len(elsewhere) == 1 and not said.named & here:
            return elsewhere, False
    return (here, len(here) < len(devices) or said.generic) if here else (devices, False)


def _narrowed(devices: set[Device], said: Description, need: Need, index: Index, placed: bool) -> set[Device]:
    if said.is_group:
        return devices
    # "Close the door in the garage" means what closes there, and "close the door" no garage door if there is another.
    devices = _so_named(_best_fitting(devices, need) if placed or need.reads else devices, said, index)
    is_one = not said.plural and not said.every
    if is_one:
        devices = devices & said.named or devices
    if said.thing and not (need.reads and not is_one):
        tiers = (devices & index.tagged(tier) for tier in THINGS[said.thing][:-1])
        devices = next(filter(None, tiers), devices) if said.generic else devices
    devices = _best_fitting(devices, need)
    for likely in need.likely if is_one else ():
        devices = set(filter(likely, devices)) or devices
    return devices


def _means_all(devices: Sequence[Device], said: Description, by_room: bool) -> bool:
    if said.every or said.is_group or (said.both and len(devices) == 2):
        return True
    one_room = len({device.room for device in devices}) == 1
    placed = by_room or any(one_room or not place.has("loose") for place in said.places)
    if said.plural:
        locks = all(device.kind == "lock" for device in devices)
        return placed or locks or bool(said.places) or not said.generic or (one_room and bool(devices[0].room))
    together = all(device.kind in _TAKEN_TOGETHER or said.thing == "light" for device in devices)
    return placed and said.generic and not said.narrow and together and not any(d.guarded for d in devices)


def _which(devices: Sequence[Device], turn: Turn) -> Question:
    wording = Wording(turn.locale, turn.home, turn.room)
    rooms = list(dict.fromkeys(device.room for device in devices))
    if len(rooms) > 1 and all(rooms) and (len(devices) > MOST_CHOICES_SAID or len({d.name for d in devices}) == 1):
        choices = [Choice(room, {"room": room}) for room in rooms if room]
        labels = [wording.place(choice.label) for choice in choices]
        text = turn.say("devices.which_room")
    else:
        labels = [wording.distinct_name(device) for device in devices]
        choices = [Choice(label, {"ids": [device.id]}) for label, device in zip(labels, devices, strict=True)]
        text = turn.say("devices.which_device")
    if len(labels) <= MOST_CHOICES_SAID:
        text = turn.locale.paragraph([turn.say("devices.which_of", choices=turn.locale.one_of(labels))])
    return Question(text, choices)
