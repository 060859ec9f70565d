"""The demo's terminal: the home, live, below a line to type on."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from assistant.home import Device, Report
from assistant.home.wording import Wording
from assistant.tools import Services

STYLE = Style.from_dict({"bottom-toolbar": "noreverse", "room": "bold", "idle": "#888888", "active": "#d08700"})
ROOM_WIDTH, NAME_WIDTH = 14, 18


@contextmanager
def printing_above_the_home() -> Iterator[None]:
    if not _is_terminal():
        yield
        return
    with patch_stdout(raw=True):
        yield


class Screen:
    def __init__(self, services: Services) -> None:
        self._home = services.home
        self._summary = Wording(services.locale, services.home, None).summary

    def typed_lines(self) -> AsyncIterator[str]:
        return self._prompted() if _is_terminal() else self._piped()

    async def _prompted(self) -> AsyncIterator[str]:
        session: PromptSession[str] = PromptSession("> ", bottom_toolbar=self._table, style=STYLE, erase_when_done=True)
        self._home.on_report(lambda _: session.app.invalidate())
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                yield await session.prompt_async(handle_sigint=False)

    async def _piped(self) -> AsyncIterator[str]:
        """With no terminal to draw on, the home is printed once, and then each change."""
        print("".join(text for _, text, *_ in self._table()), flush=True)
        self._home.on_report(self._print_change)
        while line := await asyncio.to_thread(sys.stdin.readline):
            yield line

    def _print_change(self, report: Report) -> None:
        print(f"  [{report.device.room}: {report.device.name}] {self._summary(report.device)}", flush=True)

    def _table(self) -> StyleAndTextTuples:
        rows: StyleAndTextTuples = []
        room = None
        for device in self._home.layout.devices.values():
            heading = device.room if device.room != room else ""
            room = device.room
            rows.append(("class:room", "\n" + _padded(heading or "", ROOM_WIDTH)))
            rows.append((self._style(device), "● " + _padded(device.name, NAME_WIDTH) + self._summary(device)))
        return rows

    def _style(self, device: Device) -> str:
        state = self._home.state(device)
        active = state.get("on") or state.get("open") or state.get("value") is True or state.get("locked") is False
        color = state.get("color")
        if active and color and len(set(color)) > 1:
            return "#{:02x}{:02x}{:02x}".format(*map(round, color))
        return "class:active" if active or state.get("activity") == "start" else "class:idle"


def _is_terminal() -> bool:
    return bool(sys.stdin.isatty() and sys.__stdout__ and sys.__stdout__.isatty())


def _padded(text: str, width: int) -> str:
    return text + " " * max(1, width - get_cwidth(text))
