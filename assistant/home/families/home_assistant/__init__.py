"""Devices that are described with the keys of Home Assistant's MQTT integration."""

from collections.abc import Callable, Mapping
from typing import Any

from assistant.home.binding import Wiring
from assistant.home.families.home_assistant import components, lights
from assistant.home.families.home_assistant.entity import Entity
from assistant.home.model import Kind

COMPONENTS: dict[str, tuple[Kind, Callable[[Entity], None]]] = {
    "binary_sensor": ("binary_sensor", components.binary_sensor),
    "button": ("button", components.button),
    "climate": ("climate", components.climate),
    "cover": ("cover", components.cover),
    "fan": ("fan", components.fan),
    "humidifier": ("switch", components.switch),
    "light": ("light", lights.light),
    "lock": ("lock", components.lock),
    "media_player": ("media_player", components.switch),
    "number": ("climate", components.number),
    "scene": ("button", components.scene),
    "select": ("climate", components.select),
    "sensor": ("sensor", components.sensor),
    "siren": ("switch", components.siren),
    "switch": ("switch", components.switch),
    "vacuum": ("vacuum", components.vacuum),
    "valve": ("valve", components.valve),
    "water_heater": ("climate", components.climate),
}


def wire(component: str, config: Mapping[str, Any]) -> Wiring:
    """Raises ValueError if the keys do not describe something that can be driven or read."""
    entity = Entity(config)
    COMPONENTS[component][1](entity)
    return entity.wiring()
