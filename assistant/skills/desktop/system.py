"""What each operating system's desktop must offer, and how its programs are run. No shell is ever involved."""

import asyncio
import os
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, Protocol

PROGRAM_SECONDS = 5.0
# A program that is still running after this long has started.
START_SECONDS = 0.5

MediaKey = Literal["play", "pause", "next", "previous"]


class Trouble(Exception):
    def __init__(self, reason: str, program: str = "") -> None:
        """`reason` is a reply of the desktop topic."""
        self.reason = reason
        self.program = program


class System(Protocol):
    """Each method raises Trouble unless it worked."""

    async def notify(self, title: str, text: str) -> None: ...
    async def set_volume(self, percent: int) -> None: ...
    async def change_volume(self, by_percent: int) -> int | None:
        """Returns the new volume, if the system tells."""

    async def mute(self, muted: bool) -> None: ...
    async def press(self, key: MediaKey) -> None: ...
    async def lock(self) -> None: ...
    async def browse(self, url: str) -> None: ...


def this_system() -> System:
    if sys.platform == "win32":
        from assistant.skills.desktop.windows import Windows as Here
    elif sys.platform == "darwin":
        from assistant.skills.desktop.macos import MacOS as Here
    else:
        from assistant.skills.desktop.linux import Linux as Here
    return Here()


def within_range(percent: int) -> int:
    return max(0, min(100, percent))


async def run(*command: str, otherwise: str = "failed", variables: Mapping[str, str] | None = None) -> str:
    """The output of a program that ends by itself."""
    try:
        process = await asyncio.create_subprocess_exec(
            *command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **(variables or {})},
        )
    except OSError:
        raise Trouble("not_installed", command[0]) from None
    try:
        async with asyncio.timeout(PROGRAM_SECONDS):  # on Python 3.11, wait_for can swallow the daemon's cancellation
            output, _ = await process.communicate()
    except TimeoutError:
        raise Trouble("stuck", command[0]) from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    if process.returncode:
        raise Trouble(otherwise, command[0])
    return output.decode(errors="replace")


async def start(command: Sequence[str]) -> None:
    """Start a program that may outlive the assistant."""
    await asyncio.to_thread(_start, command)


def _start(command: Sequence[str]) -> None:
    nowhere = subprocess.DEVNULL
    try:
        process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
    except OSError:
        raise Trouble("arguments_in_name" if " " in command[0] else "not_installed", command[0]) from None
    waiter = threading.Thread(target=process.wait, daemon=True)
    waiter.start()
    waiter.join(START_SECONDS)
    if process.returncode:
        raise Trouble("failed", command[0])
