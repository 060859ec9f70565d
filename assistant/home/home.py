"""The live home."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assistant.broker import Broker
from assistant.config.devices import DevicesFile
from assistant.config.edits import edits, version_of
from assistant.config.folders import Folders
from assistant.config.mqtt import MqttSettings
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.home import gatherings
from assistant.home.binding import Binding, shown
from assistant.home.catalogue import Catalogue
from assistant.home.commander import Commander
from assistant.home.described import Described, read_devices
from assistant.home.discovery import Discovery
from assistant.home.model import Change, Device, Layout, Reading, Report, Result, State
from assistant.home.queries import Queries
from assistant.home.recollection import Recollection, is_stale
from assistant.home.tracker import Tracker
from assistant.store import Store

GATHER_SECONDS = 0.02
"""Announcements come in bursts, and make one new layout. A large home waits longer, as its layout costs more."""
GATHER_SECONDS_PER_DEVICE = 0.0002
DETECTORS = ("moisture", "smoke", "gas", "carbon_monoxide", "motion", "occupancy", "vibration")

log = logging.getLogger(__name__)


class Home:
    """Lives on the event loop. `layout`, `state`, `reading` and `available` may be read from any thread."""

    def __init__(self, settings: Settings, folders: Folders | None, broker: Broker | None, store: Store) -> None:
        """Reads devices.yaml, and raises UserError if it is invalid. With no folders there is no such file."""
        self.layout = Layout()
        self.problem: str | None = None
        """Why the last edit of devices.yaml is not in force."""
        self._settings = settings
        self._broker = broker
        self._path = folders.devices_file if folders else None
        self._version = version_of(self._path) if self._path else None
        self._report_listeners: list[Callable[[Report], None]] = []
        self._layout_listeners: list[Callable[[Layout], None]] = []
        self._bindings: dict[str, Binding] = {}
        self._rebuilding: asyncio.TimerHandle | None = None
        self._recollection = Recollection(store)
        self._tracker = Tracker(broker, self._recollection.readings, self._reported)
        self._commander = Commander(broker, self._tracker)
        self._queries = Queries(broker, self._tracker)
        mqtt = settings.mqtt or MqttSettings()
        self._discovery = Discovery(broker, mqtt, self._rebuild_soon) if broker and mqtt.discovery else None
        self._describe(read_devices(self._path) if self._path else Described(DevicesFile()))
        if broker:
            broker.on_caught_up(self._rebuild_if_due)
            broker.on_ready(self._connected)

    async def run(self) -> None:
        """Follow edits of devices.yaml, ask for states and save them now and then, until cancelled."""
        async with asyncio.TaskGroup() as group:
            for part in (self._follow_edits, self._queries.run, self._recollection.keep):
                group.create_task(part())

    def state(self, device: Device) -> State:
        """The last known value of each attribute."""
        return shown(self._tracker.state(device.id))

    def reading(self, device: Device, attribute: str) -> Reading | None:
        reading, binding = self._tracker.readings.get(device.id, {}).get(attribute), self._bindings.get(device.id)
        if reading is None or binding is None:
            return None
        is_watched = self._broker is not None and self._broker.connected and self._tracker.is_online(binding)
        return replace(reading, stale=not is_watched or is_stale(binding, attribute, reading))

    def available(self, device: Device) -> bool:
        """False only if it is known to be offline."""
        binding = self._bindings.get(device.id)
        return binding is not None and self._tracker.is_online(binding)

    def warnings(self) -> list[str]:
        """What devices.yaml names, and neither it nor discovery has."""
        return gatherings.unknown_names(self._catalogue.file, self.layout.devices.values())

    def on_report(self, listener: Callable[[Report], None]) -> None:
        self._report_listeners.append(listener)

    def on_layout(self, listener: Callable[[Layout], None]) -> None:
        self._layout_listeners.append(listener)

    async def apply(self, changes: Sequence[Change]) -> list[Result]:
        """Send all commands at once, even if cancelled meanwhile, and wait for under 4 s for the devices' reports."""
        return await asyncio.shield(self._commander.apply(changes, self._bindings))

    async def _follow_edits(self) -> None:
        if self._path is None:
            return
        async for _ in edits(partial(version_of, self._path), self._version):
            try:
                described = await asyncio.to_thread(read_devices, self._path)
            except UserError as error:
                self.problem = f"{error}\nThe last good {self._path.name} stays in force."
                log.error("%s", self.problem)
                continue
            self.problem = None
            self._describe(described)
            log.info("%s was read again.", self._path.name)
            self._warn()

    def _describe(self, described: Described) -> None:
        self._catalogue = Catalogue(described, self._settings, self._recollection.once_guarded)
        self._rebuild()

    def _rebuild_soon(self) -> None:
        if self._rebuilding is None:
            delay = GATHER_SECONDS + GATHER_SECONDS_PER_DEVICE * len(self._bindings)
            self._rebuilding = asyncio.get_running_loop().call_later(delay, self._rebuild)

    def _rebuild_if_due(self) -> None:
        if self._rebuilding:
            self._rebuild()

    def _rebuild(self) -> None:
        if self._rebuilding:
            self._rebuilding.cancel()
            self._rebuilding = None
        earlier = self._bindings
        self.layout, self._bindings = self._catalogue.build(self._discovery)
        self._tracker.follow(self._bindings)
        if earlier.keys() - self._bindings.keys():
            self._recollection.forget_all_but(self._bindings)
        self._queries.ask(binding for device_id, binding in self._bindings.items() if device_id not in earlier)
        for listener in self._layout_listeners:
            listener(self.layout)

    def _connected(self) -> None:
        assert self._broker
        self._tracker.doubt_before(self._broker.connected_at)
        self._recollection.forget_all_but(self._bindings)
        self._queries.ask(self._bindings.values())
        self._warn()

    def _warn(self) -> None:
        for warning in self.warnings():
            log.warning("%s", warning)

    def _reported(self, binding: Binding, before: State, report: State, live: bool) -> None:
        commanded = self._commander.hear(binding.device.id, report) if live else set()
        for attribute, new in shown(report).items():
            old = before.get(attribute)
            if attribute == "stop" or new is None or new == old:
                continue
            if attribute in binding.device.abilities:
                self._recollection.hurry()
            is_news = live and (old is not None or _is_news_at_first(binding, new))
            for listener in self._report_listeners:
                listener(Report(binding.device, attribute, old, new, is_news, attribute in commanded))


def _is_news_at_first(binding: Binding, value: object) -> bool:
    """A door may have stood open for days before it says so, but a leak or a warm freezer must not go untold."""
    device = binding.device
    is_detector = device.device_class in DETECTORS or bool(binding.wiring.off_after)
    return device.kind == "sensor" or (is_detector and value is True)
