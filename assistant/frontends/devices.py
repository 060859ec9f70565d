"""The list of devices, for `assistant devices`."""

import asyncio
from functools import partial
from typing import Any

from assistant.broker import Broker
from assistant.frontends.control import Control, Emit
from assistant.home import Device, Home
from assistant.locales import Locale
from assistant.tools import Services

ANSWERS_SECONDS = 0.7


def offer_devices(control: Control, services: Services, broker: Broker | None) -> None:
    control.offer("devices", partial(_list, services, broker))


async def _list(services: Services, broker: Broker | None, _: Emit) -> dict[str, Any]:
    home = services.home
    devices = [device for device in home.layout.devices.values() if device.abilities]
    if not services.is_daemon and broker and broker.connected and not all(map(home.state, devices)):
        await asyncio.sleep(ANSWERS_SECONDS)  # they have only just been asked for their states
    problems = [broker.problem if broker else None, home.problem, *home.warnings()]
    ordered = sorted(home.layout.devices.values(), key=lambda each: (not each.room, each.room, each.name.casefold()))
    return {
        "devices": [_describe(device, home, services.locale) for device in ordered],
        "problems": [problem for problem in problems if problem],
    }


def _describe(device: Device, home: Home, locale: Locale) -> dict[str, Any]:
    state = home.state(device)
    return {
        "id": device.id,
        "name": device.name,
        "type": device.kind,
        "class": device.device_class,
        "room": device.room,
        "aliases": list(device.aliases),
        "abilities": sorted(device.abilities),
        "state": dict(state),
        "unit": device.unit,
        "stale": any(reading.stale for name in state if (reading := home.reading(device, name))),
        "available": home.available(device),
        "guarded": device.guarded,
        "setting": device.is_setting,
        "source": device.source,
        "try": _sentence_to_try(device, locale),
    }


def _sentence_to_try(device: Device, locale: Locale) -> str:
    words = locale.data("naming")
    name = device.name
    if device.room and device.room.casefold() not in name.casefold():
        name = words["in_room"].format(name=name, room=device.room)
    topic = next((each for each in words["examples"] if each in device.abilities), device.kind)
    low, high = device.ranges.get("setpoint", (0, 100))
    usual = 68 if device.unit == "°F" else 20
    sentence = words["examples"].get(topic, words["examples"]["sensor"])
    return str(sentence.format(name=name, number=locale.number(min(max(usual, low), high))))
