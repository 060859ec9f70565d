"""What a check is given, and what it finds."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from assistant.config.folders import Folders
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.errors import UserError


@dataclass(frozen=True)
class Setup:
    folders: Folders
    settings: Settings
    secrets: Secrets
    daemon_status: dict[str, Any] | None = None
    """What the running daemon says of itself, if there is one."""
    show_level: Callable[[float], None] | None = None
    """Gets the microphone's level in decibels, for a meter."""


@dataclass(frozen=True)
class Finding:
    status: Literal["ok", "off", "failed"]
    text: str


class NotInUse(Exception):
    """The part is switched off or not set up, which is no failure."""


Check = Callable[[Setup], Awaitable[str]]
"""Returns what works, or raises UserError with the cause and the fix."""


async def examine(check: Check, setup: Setup) -> Finding:
    try:
        return Finding("ok", await check(setup))
    except NotInUse as unused:
        return Finding("off", str(unused))
    except UserError as error:
        return Finding("failed", setup.secrets.redact(str(error)))
