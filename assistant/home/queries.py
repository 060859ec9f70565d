"""Asks devices for the state that they do not retain."""

import asyncio
from collections.abc import Iterable

from assistant.broker import Broker
from assistant.home.binding import Binding, Publish
from assistant.home.tracker import Tracker

PAUSE_SECONDS = 0.1
"""A Zigbee network chokes on a burst."""


class Queries:
    def __init__(self, broker: Broker | None, tracker: Tracker) -> None:
        self._broker = broker
        self._tracker = tracker
        self._waiting: dict[Publish, Binding] = {}
        self._has_work = asyncio.Event()

    def ask(self, bindings: Iterable[Binding]) -> None:
        self._waiting |= {query: binding for binding in bindings for query in binding.wiring.queries}
        self._has_work.set()

    async def run(self) -> None:
        while self._broker:
            await self._has_work.wait()
            self._has_work.clear()
            while self._waiting:
                query = next(iter(self._waiting))
                if self._tracker.is_online(self._waiting.pop(query)) and self._broker.publish(*query):
                    await asyncio.sleep(PAUSE_SECONDS)
