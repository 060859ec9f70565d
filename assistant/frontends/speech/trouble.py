"""Why the assistant is deaf or cannot speak, said once and not again until it changes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from assistant.errors import UserError

log = logging.getLogger(__name__)

T = TypeVar("T")
FIRST_RETRY_SECONDS = 5
LONGEST_RETRY_SECONDS = 900


class Trouble:
    def __init__(self) -> None:
        self._problems: dict[str, str] = {}

    @property
    def summary(self) -> str | None:
        return " ".join(dict.fromkeys(self._problems.values())) or None

    def about(self, part: str) -> str | None:
        return self._problems.get(part)

    def report(self, part: str, problem: str | None) -> None:
        if problem:
            if problem not in self._problems.values():
                log.warning("%s", problem)
            self._problems[part] = problem
        elif self._problems.pop(part, None):
            log.info("The %s works again.", part)

    async def load(self, part: str, attempt: Callable[[], Awaitable[T]], tried: asyncio.Event) -> T:
        """Try until it works, since the network may come up long after we do."""
        pause = FIRST_RETRY_SECONDS
        while True:
            try:
                loaded = await attempt()
            except UserError as error:
                self.report(part, str(error))
                tried.set()
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_RETRY_SECONDS)
            else:
                self.report(part, None)
                tried.set()
                return loaded
