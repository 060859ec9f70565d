"""The broker, the devices behind it, the LLM and the weather service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from assistant.broker import Broker
from assistant.config.mqtt import MqttSettings
from assistant.daemon.core import BROKER_PATIENCE_SECONDS, has_home
from assistant.doctor.check import NotInUse, Setup
from assistant.errors import UserError
from assistant.home import Device, Home
from assistant.llm.check import check_llm
from assistant.locales import Locale
from assistant.skills.weather import find_town
from assistant.store import Store
from assistant.tools import Refusal

# Devices that retain nothing need a moment to answer our greeting.
ANNOUNCING_SECONDS = 1.5
MOST_NAMED = 12


async def broker(setup: Setup) -> str:
    async with _connected(_broker_of(setup)):
        host, port = (setup.settings.mqtt or MqttSettings()).address
        return f"Connected to {host}:{port}."


async def devices(setup: Setup) -> str:
    connection = _broker_of(setup)
    home = Home(setup.settings, setup.folders, connection, Store(None))
    try:
        async with _connected(connection):
            await asyncio.sleep(ANNOUNCING_SECONDS)
            found = [device for device in home.layout.devices.values() if not device.is_setting]
            offline = [device for device in found if not home.available(device)]
    except UserError:
        raise NotInUse("Not tried, since there is no connection to the broker.") from None
    if not found:
        raise UserError(f"None has announced itself. Describe yours in {setup.folders.devices_file}.")
    if offline:
        raise UserError(
            f"{len(offline)} of {len(found)} are offline: {_names(offline)}. Check their power and network."
        )
    return f"{len(found)} found: {_names(found)}."


async def llm(setup: Setup) -> str:
    if setup.settings.llm is None:
        raise NotInUse("There is no llm in assistant.yaml, so only what is understood offline works.")
    if reason := await check_llm(setup.settings.llm, setup.secrets, Locale("en")):
        raise UserError(f"{reason} Check llm in assistant.yaml, and the key in {setup.folders.secrets_file}.")
    return "The model answered."


async def weather(setup: Setup) -> str:
    settings, locale = setup.settings.weather, Locale("en")
    if not settings.location:
        raise NotInUse("There is no weather.location in assistant.yaml.")
    try:
        return f"Found {(await find_town(settings.location, settings, locale)).label(locale)}."
    except Refusal as refusal:
        raise UserError(f"{refusal} Check weather.location, and the connection to the internet.") from None


def _broker_of(setup: Setup) -> Broker:
    if not has_home(setup.settings, setup.folders):
        raise NotInUse("There is no mqtt in assistant.yaml, and no devices.yaml.")
    return Broker(setup.settings.mqtt or MqttSettings(), setup.secrets)


@asynccontextmanager
async def _connected(connection: Broker) -> AsyncIterator[None]:
    running = asyncio.create_task(connection.run())
    try:
        if not await connection.ready(2 * BROKER_PATIENCE_SECONDS):
            problem = connection.problem or "The broker is too slow to answer."
            raise UserError(f"{problem} Check mqtt in assistant.yaml, and that the broker is running.")
        yield
    finally:
        running.cancel()
        await asyncio.wait([running])


def _names(devices: list[Device]) -> str:
    names = [f"{device.name} ({device.room})" if device.room else device.name for device in devices[:MOST_NAMED]]
    return ", ".join(names) + (" and more" if len(devices) > MOST_NAMED else "")
