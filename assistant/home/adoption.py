"""Makes devices of what was discovered: one for each real thing, named, placed and guarded."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.config.devices import DiscoveredEntry
from assistant.home import entrances, naming
from assistant.home.binding import Binding, Found
from assistant.home.described import Described, make_device
from assistant.home.duplicates import with_distinct_ids, without_duplicates
from assistant.home.families.home_assistant.discovery import SOURCE as SECOND_HAND
from assistant.home.gatherings import Directory
from assistant.home.model import Kind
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
        self._entrances: dict[Found, str | None] = {}
        self._made: dict[tuple[Found, bool, bool], Binding] = {}

    def adopt(self, announced: Iterable[Found]) -> list[Binding]:
        announced = with_distinct_ids(announced, self._described.bindings)
        self._note_entrances(announced)
        distinct = list(without_duplicates(announced, self._described.bindings))
        alone = naming.main_parts(distinct)
        wanted = [
            (found, found in alone, bool(_guard_keys(found) & self._once_guarded))
            for found in distinct
            if not (self._override(found).hidden or self._hardware_override(found).hidden)
        ]
        self._made = {each: self._made.get(each) or self._bind(*each) for each in wanted}
        return list(self._made.values())

    def _note_entrances(self, announced: Iterable[Found]) -> None:
        known, self._entrances = self._entrances, {}
        for found in announced:
            self._entrances[found] = (
                known[found] if found in known else entrances.opened_by(found, self._override(found))
            )
            if self._entrances[found]:
                self._once_guarded |= _guard_keys(found)

    def _override(self, found: Found) -> DiscoveredEntry:
        return self._overrides.get(found.id, NO_OVERRIDE)

    def _hardware_override(self, found: Found) -> DiscoveredEntry:
        """What is said of 0x1234 also places or hides 0x1234/temperature."""
        is_part = "/" in found.id and found.source != SECOND_HAND
        return self._overrides.get(found.id.partition("/")[0], NO_OVERRIDE) if is_part else NO_OVERRIDE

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
            return self._entrances[found] or found.device_class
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


def _renamed(found: Found, owner: str | None) -> Found:
    return replace(found, name=found.name.replace(found.owner, owner, 1), owner=owner) if owner else found


def _guard_keys(found: Found) -> set[str]:
    """Whatever commands the topic of an entrance may open it too, such as a lock's button that unlatches."""
    return {found.id, *found.wiring.command_topics} if found.wiring.abilities else set()
