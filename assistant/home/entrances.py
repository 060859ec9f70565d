"""Which devices let people into the house."""

from collections.abc import Iterable

from assistant.config.devices import DiscoveredEntry
from assistant.home.binding import Found
from assistant.home.model import Kind
from assistant.home.naming import full_name, key, mentions

CLASSES = {"garage": "garage", "garage_door": "garage", "gate": "gate", "door": "door"}
RELAYS: tuple[Kind, ...] = ("switch", "button")
PLAINLY_OUTER = ("garage", "gate")
"""A cover with "door" in its name may well be a blind."""


def is_entrance(kind: Kind, device_class: str | None) -> bool:
    return kind == "lock" or (kind in ("cover", *RELAYS) and device_class in CLASSES)


def class_by_name(names: Iterable[str], classes: Iterable[str] = (*PLAINLY_OUTER, "door")) -> str | None:
    """What a thing with these names opens. "Gate relay" opens a gate, and "Gate light" nothing."""
    openers = [name for name in names if name and not mentions(name, "light") and not mentions(name, "beside_a_door")]
    return next((each for each in classes if any(mentions(name, each) for name in openers)), None)


def opened_by(found: Found, override: DiscoveredEntry) -> str | None:
    """The class of entrance that a discovered device opens."""
    for device_class in (override.class_, found.device_class):
        if is_entrance(found.kind, device_class):
            return CLASSES.get(device_class or "", "door")
    names = [found.name, override.name or "", *override.aliases, full_name(found)]
    if found.kind == "cover" and not (override.class_ or found.device_class):
        return class_by_name(names) or ("garage" if key(found.name) == "garage" else None)
    if found.is_setting:
        return None
    if found.kind in RELAYS and not mentions(found.name, "setting"):
        return class_by_name(names)
    # Firmware may announce any relay as a light.
    may_open = found.kind == "cover" or found.wiring.abilities == {"on"}
    return class_by_name(names, PLAINLY_OUTER) if may_open else None
