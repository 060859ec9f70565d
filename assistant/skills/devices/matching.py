"""The devices that a description could mean: each of its words must fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant.home import Device
from assistant.skills.devices.index import Index
from assistant.skills.devices.vocabulary import Token

NAMING = ("name", "thing", "word")
_SAYS_NOTHING = ("article", "prep", "filler", "polite", "all", "here", "everywhere", "it")


@dataclass(frozen=True)
class Description:
    words: Sequence[Token]
    places: Sequence[Token]
    every: bool = False
    here: bool = False
    both: bool = False
    unknown_place: bool = False

    @cached_property
    def parts(self) -> list[Token]:
        return [part for word in self.words for part in word.parts or [word]]

    @cached_property
    def named(self) -> set[Device]:
        """Those whose whole name was said."""
        return {device for word in self.words for device in word.devices}

    @cached_property
    def generic(self) -> bool:
        """It says only what kind of thing, and where."""
        return all(part.has("thing", "place") for part in self.parts) and not self.is_group

    @property
    def is_group(self) -> bool:
        return any(word.has("group") for word in self.words)

    @property
    def thing(self) -> str | None:
        return next((part.get("thing") for part in reversed(self.parts) if part.has("thing")), None)

    @property
    def narrow(self) -> str | None:
        """A word such as "lamp", which means those so named if there are any."""
        return next((part.key for part in self.parts if part.has("narrow")), None)

    @property
    def plural(self) -> bool:
        return bool(self.parts) and (self.both or self.parts[-1].has("plural"))

    def within(self, rooms: frozenset[str]) -> "Description":
        return replace(self, places=[Token("", "", {"place": ""}, rooms=rooms)])

    def anywhere(self) -> "Description":
        return replace(self, places=[])


def describe(name: Sequence[Token], room: Sequence[Token]) -> Description:
    tokens = [*name, *room]
    words = [token for token in name if token.has(*NAMING) or not token.has("place", *_SAYS_NOTHING)]
    places = [token for token in tokens if token.has("place")]
    here = any(token.has("here") for token in tokens) and not places
    everything = any(word.get("thing") == "everything" for word in words)
    every = everything or any(token.has("all", "everywhere") for token in tokens)
    both = any(token.has("both") for token in name)
    return Description(
        words, places, every, here, both, unknown_place=not all(token.has("place", *_SAYS_NOTHING) for token in room)
    )


def matches(said: Description, implied: Sequence[str], index: Index, reads: bool) -> Iterator[set[Device]]:
    """Sets of devices, the closest reading of the words first. None of them is empty."""
    if not said.words:
        readings = [_placed(set(index.tagged(implied)), said.places, index)]
        return filter(None, readings)
    return filter(None, _readings(said, index, reads))


def _readings(said: Description, index: Index, reads: bool) -> Iterator[set[Device]]:
    by_name = _fit_all(said.words, index, whole_names=True) if said.named else set()
    by_name = _placed(by_name, said.places, index)
    # "The kitchen light" is the one of that name, where "the light" and "kitchen lights" may be others too.
    if not said.generic or (len(said.parts) > 1 and not said.plural and not said.every):
        yield by_name
    if said.is_group:
        return
    inner_places = [part for part in said.parts if part.has("place")]
    parts = [part for part in said.parts if not part.has("place")]
    for words in (parts, [part for part in parts if not part.has("setting")]):
        found = _placed(_fit_all(words, index, whole_names=False), [*inner_places, *said.places], index)
        if said.generic:
            kinds = [index.of_thing(word.get("thing")) for word in words]
            kinds += [index.tagged([f"named {word.key}"]) for word in words]
            yield by_name | set().union(*(found & kind for kind in kinds))
        if reads or not said.generic:
            yield found


def _fit_all(words: Sequence[Token], index: Index, whole_names: bool) -> set[Device]:
    fitting = sorted((_fit(word, index, whole_names) for word in words), key=len)
    return set(fitting[0]).intersection(*fitting[1:]) if fitting else set()


def _fit(word: Token, index: Index, whole_names: bool) -> frozenset[Device] | set[Device]:
    if whole_names and word.devices:
        return set(word.devices)
    if word.has("wanted") and not word.has("thing"):
        return index.called(word.key) - index.of_thing("light")  # coffee does not come from the coffee table lamp
    if word.has("thing"):
        return index.of_thing(word.get("thing")) | index.called(word.key)
    if measure := word.get("setting"):
        return index.tagged([f"sensor.{measure}", f"binary_sensor.{measure}"]) | index.called(word.key)
    return index.called(word.key)


def _placed(devices: set[Device], places: Sequence[Token], index: Index) -> set[Device]:
    """A device that is only named after a place counts if it has no room, or if the place holds no other."""
    for place in places:
        inside = devices & index.inside(place.rooms)
        named_after = devices & index.called(place.key)
        devices = inside | {device for device in named_after if not inside or not device.room}
    return devices
