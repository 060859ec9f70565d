"""The live home."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from assistant.broker import Broker
from assistant.config.devices import DeviceEntry, DevicesFile
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.home.binding import HEADING, Binding
from assistant.home.commander import Commander
from assistant.home.families import short_form
from assistant.home.model import Change, Device, Layout, Reading, Report, Result, Room, State
from assistant.home.tracker import Tracker

if TYPE_CHECKING:
    from assistant.store import Store


class Home:
    """Lives on the event loop. `layout`, `state`, `reading` and `available` may be read from any thread."""

    def __init__(self, settings: Settings, folders: Folders | None, broker: Broker | None, store: "Store") -> None:
        """Reads devices.yaml, and raises UserError if it is invalid. With no folders the home is empty."""
        file = read_yaml(folders.devices_file, DevicesFile) if folders else DevicesFile()
        self._report_listeners: list[Callable[[Report], None]] = []
        self._layout_listeners: list[Callable[[Layout], None]] = []
        self._tracker = Tracker(broker, self._reported)
        self._commander = Commander(broker, self._tracker)
        self._bindings = {binding.device.id: binding for binding in map(_bind, file.devices)}
        rooms = {entry.room: Room(entry.room) for entry in file.devices if entry.room}
        rooms |= {room.name: Room(room.name, room.floor, room.aliases) for room in file.rooms}
        self.layout = Layout({id: binding.device for id, binding in self._bindings.items()}, tuple(rooms.values()))
        self._tracker.follow(self._bindings.values())

    async def run(self) -> None:
        """Follow edits of devices.yaml and save states now and then, until cancelled."""
        await asyncio.Event().wait()

    def state(self, device: Device) -> State:
        """The last known value of each attribute."""
        return {name: value for name, value in self._tracker.state(device.id).items() if name != HEADING}

    def reading(self, device: Device, attribute: str) -> Reading | None:
        return self._tracker.readings.get(device.id, {}).get(attribute)

    def available(self, device: Device) -> bool:
        """False only if it is known to be offline."""
        binding = self._bindings.get(device.id)
        return binding is not None and self._tracker.is_online(binding)

    def on_report(self, listener: Callable[[Report], None]) -> None:
        self._report_listeners.append(listener)

    def on_layout(self, listener: Callable[[Layout], None]) -> None:
        self._layout_listeners.append(listener)

    async def apply(self, changes: Sequence[Change]) -> list[Result]:
        """Send all commands at once, before the first await; then wait, for under 4 s, for the devices' reports."""
        return await self._commander.apply(changes, self._bindings)

    def _reported(self, binding: Binding, before: State, report: State, live: bool) -> None:
        commanded = self._commander.hear(binding.device.id, report) if live else set()
        for attribute, new in report.items():
            if attribute not in (HEADING, "stop") and new != (old := before.get(attribute)):
                for listener in self._report_listeners:
                    listener(
                        Report(binding.device, attribute, old, new, live and old is not None, attribute in commanded)
                    )


def _bind(entry: DeviceEntry) -> Binding:
    wiring = short_form.wire(entry.type, entry.topic, entry.features, entry.field)
    lets_in = entry.type == "lock" or (entry.type == "cover" and entry.device_class in ("garage", "gate", "door"))
    device = Device(
        f"{entry.type}:{entry.topic}" + (f":{entry.field}" if entry.field != "value" else ""),
        entry.name,
        entry.type,
        entry.room,
        entry.aliases,
        entry.device_class,
        entry.unit,
        wiring.abilities,
        modes=wiring.modes,
        guarded=lets_in and entry.confirm is not False,
        confirm=bool(entry.confirm) and not lets_in,
        unattended=entry.unattended,
        in_everything=entry.type in ("light", "fan", "media_player") if entry.everything is None else entry.everything,
    )
    return Binding(device, wiring)
