"""The `assistant` command as a user runs it."""

import os
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "assistant"]


def assistant(*words, stdin="", **environment):
    return subprocess.run(
        [*COMMAND, *map(str, words)], input=stdin, capture_output=True, text=True, env=os.environ | environment
    )


@contextmanager
def daemon_process(folder, *words, **environment):
    """Yields the process, whose `output()` is all that it has printed."""
    log = folder / "daemon.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*COMMAND, "run", *map(str, words)],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env=os.environ | environment,
        )
    process.output = log.read_text
    try:
        yield process
    finally:
        process.kill()
        process.wait()
        process.stdin.close()
