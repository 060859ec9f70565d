"""What every open page shows, and its changes. While no page is open it only remembers the last turns."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

from assistant.conversation import Conversations, Reply, Request
from assistant.frontends.web.panels import read_panels
from assistant.home import Device, Layout, Report
from assistant.home.wording import Wording
from assistant.tools import Services, Turn

ORIGIN = "web"
REMEMBERED_TURNS = 50
BATCH_SECONDS = 0.05
REWORD_SECONDS = 60
# Nothing tells of a device going offline or of an edit to the store, so these are looked for.
STORE_SECONDS, SWEEP_SECONDS = 0.5, 5

Json = dict[str, Any]
Send = Callable[[Json], None]


class Board:
    def __init__(self, services: Services, conversations: Conversations) -> None:
        self._services = services
        self._pages: set[Send] = set()
        self._turns: deque[Json] = deque(maxlen=REMEMBERED_TURNS)
        self._shown_states: dict[str, Json] = {}
        self._changed: set[Device] = set()
        self._wake = asyncio.Event()
        self._swept_at = 0.0
        self._panels_version = (0, 0)
        self._announced_until = time.time()
        conversations.on_reply(self._on_reply)
        services.home.on_report(self._on_report)
        services.home.on_layout(self._on_layout)

    @property
    def pages(self) -> int:
        return len(self._pages)

    @asynccontextmanager
    async def followed_by(self, send: Send) -> AsyncIterator[None]:
        self._show_announcements()
        panels = await self._panels()
        self._show_states(self._services.home.layout.devices.values())
        for message in (self._home(), panels, {"type": "turns", "turns": sorted(self._turns, key=lambda t: t["at"])}):
            send(message)
        self._pages.add(send)
        self._wake.set()
        try:
            yield
        finally:
            self._pages.discard(send)

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(STORE_SECONDS if self._pages else None):
                    await self._wake.wait()
            self._wake.clear()
            await self._show_changes()
            await asyncio.sleep(BATCH_SECONDS)

    async def _show_changes(self) -> None:
        if time.monotonic() - self._swept_at > SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            self._changed.update(self._services.home.layout.devices.values())
        self._show_states(self._changed)
        self._changed.clear()
        # "Tomorrow at 7" goes out of date with no edit.
        version = (self._services.store.db.total_changes, int(time.time() // REWORD_SECONDS))
        if version != self._panels_version:
            self._panels_version = version
            self._show_announcements()
            self._show(await self._panels())

    def _on_reply(self, request: Request, reply: Reply) -> None:
        """The page that asked gets its answer directly. A control's use is no turn of the chat."""
        is_ours = request.origin == ORIGIN
        if request.text or (is_ours and "/" not in (request.conversation or "")):
            turn = {"at": time.time(), "origin": request.origin, **reply.to_json(), "id": None, "awaiting": None}
            self._turns.append(turn)
            if not is_ours:
                self._show({"type": "turn", **turn})
        if self._pages:
            self._wake.set()

    def _on_report(self, report: Report) -> None:
        if self._pages:
            self._changed.add(report.device)
            self._wake.set()

    def _on_layout(self, layout: Layout) -> None:
        self._shown_states.clear()
        if self._pages:
            self._shown_states = {device.id: self._state(device) for device in layout.devices.values()}
            self._show(self._home())

    def _show_announcements(self) -> None:
        for announcement in self._services.outbox.since(self._announced_until)[-REMEMBERED_TURNS:]:
            if announcement.at > self._announced_until:
                self._announced_until = announcement.at
                self._turns.append({"at": announcement.at, **Reply.announcing(announcement).to_json()})
                self._show({"type": "turn", **self._turns[-1]})

    def _show_states(self, devices: Iterable[Device]) -> None:
        states = {device.id: self._state(device) for device in devices}
        if news := {id: state for id, state in states.items() if self._shown_states.get(id) != state}:
            self._shown_states |= news
            self._show({"type": "states", "states": news})

    def _show(self, message: Json) -> None:
        for send in self._pages:
            send(message)

    def _home(self) -> Json:
        devices = [device for device in self._services.home.layout.devices.values() if not device.is_setting]
        described = [_described(device) | {"state": self._shown_states[device.id]} for device in devices]
        return {"type": "home", "room": self._services.settings.room, "devices": described}

    def _state(self, device: Device) -> Json:
        home = self._services.home
        state = {**home.state(device), "available": home.available(device)}
        if reading := home.reading(device, "value"):
            wording = Wording(self._services.locale, home, None)
            word = wording.state if isinstance(reading.value, bool) else wording.amount
            state |= {"text": word(device, "value", reading.value), "stale": reading.stale}
        return state

    async def _panels(self) -> Json:
        panels = await read_panels(Turn(self._services, origin=ORIGIN))
        return {"type": "panels", "now": time.time(), **panels}


def _described(device: Device) -> Json:
    facts = {name: getattr(device, name) for name in ("id", "name", "kind", "room", "unit", "modes")}
    return facts | {"abilities": sorted(device.abilities), "ranges": dict(device.ranges)}
