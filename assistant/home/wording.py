"""Devices, commands and their results in words."""

from collections.abc import Sequence

from assistant.home.home import Home
from assistant.home.model import Change, Result
from assistant.locales import Locale


class Wording:
    def __init__(self, locale: Locale, home: Home, room: str | None) -> None: ...

    def action(self, changes: Sequence[Change]) -> str:
        """A clause to read back: "turn off the fan"."""
        return ", ".join(f"{change.device.name} {change.values}" for change in changes)

    def question(self, changes: Sequence[Change]) -> str:
        return self.action(changes) + "?"

    def results(self, results: Sequence[Result]) -> str:
        return " ".join(f"{result.change.device.name}: {result.status}." for result in results)
