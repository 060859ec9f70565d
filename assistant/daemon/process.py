"""A process that runs until it is signalled, and then ends at once."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Coroutine
from typing import NoReturn

from assistant.errors import UserError

log = logging.getLogger(__name__)

LAST_SECONDS = 2.5


def run_process(work: Coroutine[None, None, None]) -> NoReturn:
    status = asyncio.new_event_loop().run_until_complete(_status_of(work))
    # A download or a user's tool may be stuck in a thread, which a normal exit would wait for.
    try:
        sys.stdout.flush()
    finally:
        os._exit(status)


async def _status_of(work: Coroutine[None, None, None]) -> int:
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(signalled.set))
    working = asyncio.create_task(work)
    await asyncio.wait([working, asyncio.create_task(signalled.wait())], return_when=asyncio.FIRST_COMPLETED)
    if working.cancel():
        await asyncio.wait([working], timeout=LAST_SECONDS)
        return 0
    if (error := working.exception()) is None:
        return 0
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, UserError):
        log.error("%s", error)
    else:
        log.critical("A part of the assistant failed, so all of it stops.", exc_info=error)
    return 1
