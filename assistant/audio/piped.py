"""Sound on standard input."""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from io import BufferedReader, FileIO

BUFFER_BYTES = 65_536


def piped_blocks(is_wanted: Callable[[], bool]) -> Iterator[bytes]:
    """Whole 16-bit samples, as many at a time as are waiting, until the input ends or is no longer wanted."""
    pipe = _pipe()
    # Peeking leaves the sound for the next reader, if a new configuration has replaced this one meanwhile.
    while pipe.peek() and is_wanted():
        block = pipe.read1()
        yield block + (pipe.read(1) or b"\0") if len(block) % 2 else block


@cache
def _pipe() -> BufferedReader:
    # Not sys.stdin itself, whose lock a waiting thread would still hold as the interpreter ends.
    return BufferedReader(FileIO(sys.stdin.fileno(), closefd=False), BUFFER_BYTES)
