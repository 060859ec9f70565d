"""Which devices let people into the house."""

from collections.abc import Iterable

from assistant.home.model import Kind
from assistant.home.naming import mentions

CLASSES = {"garage": "garage", "garage_door": "garage", "gate": "gate", "door": "door"}
RELAYS: tuple[Kind, ...] = ("switch", "button")


def is_entrance(kind: Kind, device_class: str | None) -> bool:
    return kind == "lock" or (kind in ("cover", *RELAYS) and device_class in CLASSES)


def class_by_name(names: Iterable[str], classes: Iterable[str] = ("garage", "gate", "door")) -> str | None:
    """What a thing with these names opens. "Gate relay" opens a gate, and "Gate light" nothing."""
    names = set(names) - {""}
    for each in classes:
        if any(
            mentions(name, each) and not mentions(name, "light") and not mentions(name, "beside_a_door")
            for name in names
        ):
            return each
    return None
