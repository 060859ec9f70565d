"""The tasks that make sound, so that one word can end them all."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, Literal

from assistant.errors import UserError

log = logging.getLogger(__name__)

Cause = Literal["wake", "stop"]


class Sounds:
    def __init__(self) -> None:
        self.last_cut_by: Cause | None = None
        self.on_cut_off: Callable[[], None] = lambda: None
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def finish(self, work: Coroutine[Any, Any, None]) -> bool:
        """False if it was cut off. Its errors are the caller's."""
        task = self.start(work)
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()
        return not task.cancelled()

    def cut_off(self, cause: Cause) -> None:
        """As a person asked."""
        self.last_cut_by = cause
        self.cancel()
        self.on_cut_off()

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        # A missing speaker or voice has been reported already.
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, UserError):
            log.error("A sound failed", exc_info=error)
