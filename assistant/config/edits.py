"""Notices when files have been edited."""

import asyncio
from collections.abc import AsyncIterator, Callable
from pathlib import Path

POLL_SECONDS = 0.5


def version_of(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


async def edits(version: Callable[[], object], known: object) -> AsyncIterator[None]:
    """Yields once the version has changed and then stood still, since editors save in several steps."""
    previous = known
    while True:
        await asyncio.sleep(POLL_SECONDS)
        current = version()
        if current == previous and current != known:
            known = current
            yield
        previous = current
