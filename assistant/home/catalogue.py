"""Puts devices.yaml and what was discovered together into a layout."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from assistant.config.settings import Settings
from assistant.home import gatherings
from assistant.home.adoption import Adoption
from assistant.home.binding import Binding
from assistant.home.described import Described
from assistant.home.discovery import Discovery
from assistant.home.model import Group, Layout, Room
from assistant.home.naming import Namer, key, spaced


class Catalogue:
    """For one version of devices.yaml."""

    def __init__(self, described: Described, settings: Settings, once_guarded: set[str]) -> None:
        self.file = file = described.file
        listed = [Room(room.name, room.floor, room.aliases) for room in file.rooms]
        self._rooms = {key(name): room for room in listed for name in (*room.aliases, room.name)}
        self._defined = [self._placed(binding) for binding in described.bindings]
        mentioned = [Room(name) for name in (settings.room, *(entry.room for entry in file.discovered)) if name]
        namer = Namer([*mentioned, *self._rooms.values()], settings.language)
        self._adoption = Adoption(described, namer, once_guarded)

    def build(self, discovery: Discovery | None) -> tuple[Layout, dict[str, Binding]]:
        adopted = self._adoption.adopt(discovery.found() if discovery else ())
        bindings = {binding.device.id: binding for binding in (*self._defined, *adopted)}
        devices = {device_id: binding.device for device_id, binding in bindings.items()}
        rooms = {device.room: Room(device.room) for device in devices.values() if device.room}
        known = {room.name: room for room in self._rooms.values()}
        groups, scenes = gatherings.gather(self.file, devices.values())
        if discovery:
            taken = {key(group.name) for group in groups}
            groups += [group for group in _announced_groups(discovery, adopted) if key(group.name) not in taken]
        return Layout(devices, tuple((rooms | known).values()), tuple(groups), tuple(scenes)), bindings

    def _placed(self, binding: Binding) -> Binding:
        """`kitchen` on one device and `Kitchen` on another are one room."""
        if not (name := binding.device.room):
            return binding
        room = self._rooms.setdefault(key(name) or name, Room(name))
        return binding if room.name == name else replace(binding, device=replace(binding.device, room=room.name))


def _announced_groups(discovery: Discovery, adopted: Iterable[Binding]) -> Iterator[Group]:
    """Members are commanded one by one: a broadcast is never acknowledged, and would pass by their guards."""
    by_address = defaultdict(list)
    for device in (binding.device for binding in adopted):
        if device.abilities and not device.is_setting:
            by_address[device.id.partition("/")[0]].append(device)
    for group, endpoint_names in discovery.groups():
        if members := tuple(dict.fromkeys(group.devices(by_address, endpoint_names))):
            yield Group(spaced(group.name), members)
