"""Blocking work that must not hold up the end of the program, and the way back from a thread to the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# These would end the event loop that met them, or leave a request with no reply.
EXITS = (SystemExit, KeyboardInterrupt, StopIteration)


def in_thread(work: Callable[[], T]) -> Future[T]:
    """Unlike a pool's threads, this one is not waited for at exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except EXITS as error:
            future.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


async def detached(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Like `asyncio.to_thread`, but nothing waits at exit for a download, a server or a sound card that hangs."""
    return await asyncio.wrap_future(in_thread(partial(work, *args, **kwargs)))


def hand_over(loop: asyncio.AbstractEventLoop, callback: Callable[..., object], *arguments: object) -> None:
    """From any thread, have `callback` run on `loop`."""
    with suppress(RuntimeError):  # the loop has closed
        loop.call_soon_threadsafe(callback, *arguments)


def on_loop(callback: Callable[[T], object]) -> Callable[[T], None]:
    """A function that any thread may call, to have `callback` run on the present event loop."""
    return partial(hand_over, asyncio.get_running_loop(), callback)
