"""What a tool may know: the assistant's parts, and who is asking from where."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

if TYPE_CHECKING:
    from assistant.config.folders import Folders
    from assistant.config.secrets import Secrets
    from assistant.config.settings import Settings
    from assistant.home import Device, Home
    from assistant.locales import Locale
    from assistant.store import Outbox, Store
    from assistant.tools.plans import Call
    from assistant.tools.registry import Registry

Source = Literal["typed", "spoken", "unattended"]
Shared = TypeVar("Shared")


@dataclass(eq=False)
class Services:
    settings: Settings
    folders: Folders | None
    secrets: Secrets
    locale: Locale
    store: Store
    outbox: Outbox
    home: Home
    registry: Registry
    is_daemon: bool
    """False in a one-off command, after which nothing is left to watch the clock."""
    _shared: dict[object, object] = field(default_factory=dict)

    def shared(self, make: Callable[[Services], Shared]) -> Shared:
        """This assistant's one `make(services)`, built on first use: a skill's client, cache or records."""
        if make not in self._shared:
            self._shared.setdefault(make, make(self))
        return cast(Shared, self._shared[make])


@dataclass(frozen=True)
class Recent:
    """What "it", "too", "a bit more" and "undo that" refer to."""

    calls: Sequence[Call] = ()
    devices: Sequence[Device] = ()
    undo: Sequence[Call] = ()


@dataclass(frozen=True)
class Turn:
    """A parameter of this type is filled in for a tool, and hidden from the model."""

    services: Services
    source: Source = "typed"
    origin: str = "terminal"
    """The frontend (voice, mqtt, terminal, web, mcp, library) or, unattended, what set the call off."""
    room: str | None = None
    caller: Any = None
    """Whatever a program that embeds the assistant knows about who is asking."""
    recent: Recent = Recent()
    by_model: bool = False
    tainted: bool = False
    """The model that made the call had other people's text in its context."""

    @property
    def home(self) -> Home:
        return self.services.home

    @property
    def settings(self) -> Settings:
        return self.services.settings

    @property
    def locale(self) -> Locale:
        return self.services.locale

    def say(self, key: str, /, **values: object) -> str:
        return self.locale.say(key, **values)

    def now(self) -> datetime:
        return datetime.now(self.settings.zone)
