"""Sound on standard input. One reader serves the whole process, so that a new configuration loses no bytes."""

import queue
import sys
import threading
from functools import cache

ENDED = b""


@cache
def piped_blocks() -> queue.Queue[bytes]:
    """Blocks of whole 16-bit samples, and then `ENDED` for ever."""
    blocks: queue.Queue[bytes] = queue.Queue(maxsize=2)
    threading.Thread(target=_read, args=(blocks,), daemon=True).start()
    return blocks


def _read(blocks: queue.Queue[bytes]) -> None:
    # Not sys.stdin itself, whose lock this thread would still hold as the interpreter ends.
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        while block := pipe.read1(4096):
            blocks.put(block + (pipe.read(1) or b"\0") if len(block) % 2 else block)
    while True:
        blocks.put(ENDED)
