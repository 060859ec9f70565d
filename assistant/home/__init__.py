"""The home: what is in it, how it stands, and how to change it."""

from assistant.home.home import Home
from assistant.home.model import (
    Change,
    Device,
    Group,
    Kind,
    Layout,
    Reading,
    Report,
    Result,
    Room,
    Scene,
    State,
    Status,
)

__all__ = [
    "Change",
    "Device",
    "Group",
    "Home",
    "Kind",
    "Layout",
    "Reading",
    "Report",
    "Result",
    "Room",
    "Scene",
    "State",
    "Status",
]
