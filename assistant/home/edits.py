"""Notices when a file has been edited."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

POLL_SECONDS = 0.5

Version = tuple[int, int, int] | None


def version_of(path: Path) -> Version:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


async def edits(path: Path, known: Version) -> AsyncIterator[None]:
    """Yields once the file has changed and then stood still, since editors save in several steps."""
    previous = known
    while True:
        await asyncio.sleep(POLL_SECONDS)
        current = version_of(path)
        if current == previous != known:
            known = current
            yield
        previous = current
