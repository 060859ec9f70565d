"""The live home."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from assistant.broker import Broker
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.home.model import Change, Device, Layout, Reading, Report, Result, State

if TYPE_CHECKING:
    from assistant.store import Store


class Home:
    """Lives on the event loop. `layout`, `state`, `reading` and `available` may be read from any thread."""

    def __init__(self, settings: Settings, folders: Folders | None, broker: Broker | None, store: "Store") -> None:
        """Reads devices.yaml, and raises UserError if it is invalid. With no folders the home is empty."""
        self.layout = Layout()

    async def run(self) -> None:
        """Follow edits of devices.yaml and save states now and then, until cancelled."""

    def state(self, device: Device) -> State:
        """The last known value of each attribute."""
        return {}

    def reading(self, device: Device, attribute: str) -> Reading | None:
        return None

    def available(self, device: Device) -> bool:
        """False only if it is known to be offline."""
        return True

    def on_report(self, listener: Callable[[Report], None]) -> None: ...

    def on_layout(self, listener: Callable[[Layout], None]) -> None: ...

    async def apply(self, changes: Sequence[Change]) -> list[Result]:
        """Send all commands at once, before the first await; then wait, for under 4 s, for the devices' reports."""
        return []
