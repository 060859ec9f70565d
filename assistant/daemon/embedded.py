"""An assistant for the length of one command, when no daemon is running."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any, TypeVar

from assistant.config.folders import Folders
from assistant.daemon.core import Core
from assistant.daemon.logs import start_logging
from assistant.frontends.control import Emit

Value = TypeVar("Value")


@contextmanager
def embedded(folders: Folders) -> Iterator[Callable[[str, Emit, dict[str, Any]], Any]]:
    """Yields a blocking `Control.perform`. The loop has its own thread, so it runs while the command awaits typing."""
    logs = start_logging(logging.WARNING)
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    stack = AsyncExitStack()

    def wait_for(work: Coroutine[None, None, Value]) -> Value:
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    async def start() -> Core:
        core = Core.for_command(folders)
        logs.redact = core.services.secrets.redact
        return await stack.enter_async_context(core.running())

    try:
        core = wait_for(start())
        yield lambda operation, emit, arguments: wait_for(core.control.perform(operation, emit, arguments))
    finally:
        wait_for(stack.aclose())
        loop.call_soon_threadsafe(loop.stop)
