"""What is worth recording: the states that have a name, and not the numbers that drift."""

from typing import Any, Literal

from assistant.home import Change, Device
from assistant.home.model import IMPLY_ON
from assistant.store.history import History
from assistant.tools import Services

StateName = Literal["on", "off", "open", "closed", "locked", "unlocked"]

RECORDED = ("on", "open", "locked", "mode", "setpoint", "playback", "activity")
VALUES: dict[StateName, tuple[str, bool]] = {
    "on": ("on", True),
    "off": ("on", False),
    "open": ("open", True),
    "closed": ("open", False),
    "locked": ("locked", True),
    "unlocked": ("locked", False),
}
KINDS = {"on": ("light", "switch", "fan", "media_player"), "open": ("cover", "valve"), "locked": ("lock",)}
OPENINGS = ("door", "garage_door", "window", "opening")


def history_of(services: Services) -> History:
    """For `services.shared`."""
    return History(services.store, services.settings.history.enabled)


def is_recorded(device: Device, attribute: str) -> bool:
    return attribute in RECORDED or device.kind == "binary_sensor"


def value_of(device: Device, state: StateName) -> tuple[str, Any] | None:
    """The attribute and value by which this device is in that state, if it can be."""
    attribute, value = VALUES[state]
    if device.kind != "binary_sensor":
        return (attribute, value) if device.kind in KINDS[attribute] else None
    if device.device_class == "lock":
        return ("value", not value) if attribute == "locked" else None
    fitting = "open" if device.device_class in OPENINGS else "on"
    return ("value", value) if attribute == fitting or (attribute == "open" and not device.device_class) else None


def name_of(device: Device, attribute: str, value: Any) -> StateName | None:
    return next((state for state in VALUES if value_of(device, state) == (attribute, value)), None)


def outcome_of(change: Change) -> dict[str, Any]:
    """The recorded values that a change leads to: a brightness also switches on."""
    values = dict(change.values)
    for level in IMPLY_ON & values.keys():
        values.setdefault("on", bool(values[level]))
    if "position" in values:
        values["open"] = values["position"] > 0
    if values.get("playback") in ("next", "previous"):
        del values["playback"]
    return {attribute: value for attribute, value in values.items() if attribute in RECORDED}
