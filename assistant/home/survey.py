"""A short look at a broker and the devices on it, for commands that set things up or check them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from assistant.broker import Broker
from assistant.config.folders import Folders
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.home.home import Home
from assistant.home.model import Device, Layout
from assistant.store import Store

PATIENCE_SECONDS = 10


@dataclass(frozen=True)
class Survey:
    problem: str | None
    """Why the broker cannot be used, as a sentence."""
    layout: Layout
    offline: tuple[Device, ...]
    warnings: tuple[str, ...]


@asynccontextmanager
async def visit(
    settings: Settings, secrets: Secrets, folders: Folders | None, store: Store | None = None
) -> AsyncIterator[tuple[Home, Broker]]:
    """The home, once it is known or the broker has proved to be away. Nothing is saved."""
    broker = Broker(settings.mqtt or MqttSettings(), secrets)
    home = Home(settings, folders, broker, store)
    tasks = [asyncio.create_task(part) for part in (broker.run(), home.run(saving=False))]
    try:
        await broker.ready(PATIENCE_SECONDS)
        yield home, broker
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def survey(settings: Settings, secrets: Secrets, folders: Folders | None = None) -> Survey:
    """With no folders, only what is discovered. Raises UserError if devices.yaml is invalid."""
    async with visit(settings, secrets, folders) as (home, broker):
        offline = tuple(device for device in home.layout.devices.values() if not home.available(device))
        return Survey(broker.problem, home.layout, offline, tuple(home.warnings()))
