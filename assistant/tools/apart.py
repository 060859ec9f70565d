"""Running the user's code where it can neither hold up the assistant nor keep it from stopping."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from assistant.threads import EXITS, in_thread

Value = TypeVar("Value")

MAX_AT_ONCE = 64
STUCK_SECONDS = 1


class Busy(Exception):
    """Too many calls of one tool have not come back."""


async def contained(work: Coroutine[Any, Any, Value]) -> Value:
    try:
        return await work
    except EXITS as error:
        raise RuntimeError(repr(error)) from None


class Workers:
    def __init__(self, _: object) -> None:
        self._running: Counter[str] = Counter()
        self._counting = threading.Lock()
        self._loops: dict[str, asyncio.AbstractEventLoop] = {}

    async def call(self, name: str, work: Callable[[], Value]) -> Value:
        self._count(name, 1)
        future = in_thread(work)
        future.add_done_callback(lambda _: self._count(name, -1))
        return await asyncio.wrap_future(future)

    async def call_async(self, origin: str, work: Callable[[], Coroutine[Any, Any, Value]]) -> Value:
        """The tools of one file share a loop, and so can share connections, until one of them blocks it."""
        loop = self._loops.get(origin)
        if loop is None or not await _responds(loop):
            loop = self._replace(origin, loop)
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(contained(work()), loop))

    def _replace(self, origin: str, stuck: asyncio.AbstractEventLoop | None) -> asyncio.AbstractEventLoop:
        if self._loops.get(origin) is stuck:
            self._count(origin, 1)
            self._loops[origin] = loop = asyncio.new_event_loop()
            in_thread(loop.run_forever).add_done_callback(lambda _: self._count(origin, -1))
            if stuck:
                asyncio.run_coroutine_threadsafe(_retire(), stuck)
        return self._loops[origin]

    def _count(self, name: str, change: int) -> None:
        with self._counting:
            if self._running[name] + change > MAX_AT_ONCE:
                raise Busy
            self._running[name] += change


async def _responds(loop: asyncio.AbstractEventLoop) -> bool:
    ping = asyncio.wrap_future(asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop))
    answered, _ = await asyncio.wait([ping], timeout=STUCK_SECONDS)
    ping.cancel()
    return bool(answered)


async def _retire() -> None:
    """Stop this loop once the calls on it have ended."""
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)
    loop = asyncio.get_running_loop()
    loop.call_soon(loop.stop)
