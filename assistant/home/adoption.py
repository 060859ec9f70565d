"""Makes devices of what was discovered: one for each real thing, named, placed and guarded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from assistant.config.devices import DiscoveredEntry
from assistant.home import entrances, naming
from assistant.home.binding import Binding, Found
from assistant.home.described import Described, make_device
from assistant.home.duplicates import with_distinct_ids, without_duplicates
from assistant.home.families.home_assistant.discovery import SOURCE as SECOND_HAND
from assistant.home.families.zigbee2mqtt import ZigbeeGroup
from assistant.home.gatherings import Directory
from assistant.home.model import Group, Kind
from assistant.home.naming import Named

RELAY_KINDS: tuple[Kind, ...] = ("light", "switch", "fan")
NO_OVERRIDE = DiscoveredEntry(id="")


class Adoption:
    """For one version of devices.yaml. A device that has not changed stays the same object."""

    def __init__(self, described: Described, namer: naming.Namer, once_guarded: set[str]) -> None:
        """`once_guarded` holds ids and command topics, and only grows: no later announcement lifts a guard."""
        self._described = described
        self._defined = Directory(binding.device for binding in described.bindings)
        self._namer = namer
        self._once_guarded = once_guarded
        self._overrides = {entry.id: entry for entry in described.file.discovered}
        self._classes: dict[Found, str | None] = {}
        self._made: dict[tuple[Found, bool, bool], Binding] = {}

    def adopt(self, announced: Iterable[Found]) -> list[Binding]:
        announced = with_distinct_ids(announced, self._described.bindings)
        self._classes = {
            each: self._classes[each] if each in self._classes else self._entrance(each) for each in announced
        }
        for found, entrance in self._classes.items():
            if entrance:
                self._once_guarded |= _guard_keys(found)
        distinct = list(without_duplicates(announced, self._described.bindings))
        alone = _alone(distinct)
        wanted = [
            (found, found in alone, bool(_guard_keys(found) & self._once_guarded))
            for found in distinct
            if not (self._override(found).hidden or self._hardware_override(found).hidden)
        ]
        self._made = {each: self._made.get(each) or self._bind(*each) for each in wanted}
        return list(self._made.values())

    def _override(self, found: Found) -> DiscoveredEntry:
        return self._overrides.get(found.id, NO_OVERRIDE)

    def _hardware_override(self, found: Found) -> DiscoveredEntry:
        """What is said of 0x1234 also places or hides 0x1234/temperature."""
        is_part = "/" in found.id and found.source != SECOND_HAND
        return self._overrides.get(found.id.partition("/")[0], NO_OVERRIDE) if is_part else NO_OVERRIDE

    def _entrance(self, found: Found) -> str | None:
        """The class of entrance that it opens."""
        override = self._override(found)
        for device_class in (override.class_, found.device_class):
            if entrances.is_entrance(found.kind, device_class):
                return entrances.CLASSES.get(device_class or "", "door")
        own = [found.name, override.name or "", *override.aliases]
        names = [*own, naming.full_name(found)]
        if found.kind == "cover" and not (override.class_ or found.device_class):
            return entrances.class_by_name(names) or ("garage" if naming.key(found.name) == "garage" else None)
        if found.kind in entrances.RELAYS and not (found.is_setting or naming.mentions(found.name, "setting")):
            return entrances.class_by_name(names)
        # Firmware may announce any relay as a light.
        if found.kind == "cover" or found.wiring.abilities == {"on"}:
            return entrances.class_by_name(names if not found.is_setting else (), ("garage", "gate"))
        return None

    def _bind(self, found: Found, is_alone: bool, is_entrance: bool) -> Binding:
        override = self._override(found)
        device_class = override.class_ or self._class_of(found)
        named = self._name(replace(found, device_class=device_class), is_alone)
        device = make_device(
            found.wiring,
            override,
            is_entrance,
            id=found.id,
            name=named.name,
            kind=override.type if override.type and found.kind in RELAY_KINDS else found.kind,
            room=named.room,
            aliases=override.aliases + named.aliases,
            device_class=device_class,
            unit=found.unit,
            is_setting=not override.name and (found.is_setting or naming.mentions(found.name, "setting")),
            source=found.source,
        )
        return Binding(device, found.wiring)

    def _class_of(self, found: Found) -> str | None:
        if found.kind == "cover":
            return self._classes[found] or found.device_class
        if found.device_class == "opening":
            name = self._override(found).name or self._hardware_override(found).name or naming.full_name(found)
            return next((each for each in ("window", "door") if naming.mentions(name, each)), "opening")
        return found.device_class

    def _name(self, found: Found, is_alone: bool) -> Named:
        override, of_hardware = self._override(found), self._hardware_override(found)
        if override.name:
            named = Named(override.name, self._namer.name(found, is_alone).room, ())
        else:
            named = self._namer.name(_renamed(found, of_hardware.name), is_alone)
        if room := override.room or of_hardware.room:
            named = named._replace(room=self._namer.room(room))
        return named if override.name else self._beside_defined(named, found)

    def _beside_defined(self, named: Named, found: Found) -> Named:
        """A name that devices.yaml gives keeps its meaning, whatever is announced."""

        def is_taken(name: str) -> bool:
            return any(
                bool(rival.abilities) == bool(found.wiring.abilities)
                and (not rival.room or not named.room or naming.key(rival.room) == naming.key(named.room))
                for rival in self._defined.candidates(name)
            )

        name = f"{named.name} 2" if is_taken(named.name) else named.name
        return Named(name, named.room, tuple(alias for alias in named.aliases if not is_taken(alias)))


def zigbee_groups(
    groups: Iterable[ZigbeeGroup], bindings: Sequence[Binding], endpoint_names: Mapping[str, Mapping[str, str]]
) -> Iterator[Group]:
    """Members are commanded one by one: a broadcast is never acknowledged, and would pass by their guards."""
    parts = defaultdict(list)
    for binding in bindings:
        if binding.device.abilities and not binding.device.is_setting:
            parts[binding.device.id.partition("/")[0]].append(binding.device)
    for group in groups:
        members = []
        for address, number in group.members:
            endings = tuple(f"_{name}" for name in (endpoint_names.get(address, {}).get(number), f"l{number}", number))
            members += [part for part in parts[address] if part.id == address or part.id.endswith(endings)]
        if members:
            yield Group(naming.spaced(group.name), tuple(dict.fromkeys(members)))


def _renamed(found: Found, owner: str | None) -> Found:
    return replace(found, name=found.name.replace(found.owner, owner, 1), owner=owner) if owner else found


def _guard_keys(found: Found) -> set[str]:
    """Whatever commands the topic of an entrance may open it too, such as a lock's button that unlatches."""
    return {found.id, *found.wiring.command_topics} if found.wiring.abilities else set()


def _alone(distinct: list[Found]) -> set[Found]:
    """The parts that are what their hardware is for: its one control or, failing that, its one alarm or sensor."""
    by_owner = defaultdict(list)
    for found in distinct:
        if found.owner and not found.is_setting:
            by_owner[found.owner].append(found)
    alone = set()
    for owner, parts in by_owner.items():
        main = (
            [part for part in parts if part.wiring.abilities]
            or [part for part in parts if part.kind == "binary_sensor"]
            or parts
        )
        if sorted(part.kind for part in main) == ["fan", "light"]:  # a ceiling fan, which may be named for either
            main = [part for part in main if (part.kind == "fan") == naming.mentions(owner, "fan")]
        if len(main) == 1:
            alone.add(main[0])
    return alone
