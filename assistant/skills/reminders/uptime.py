"""A clock that nobody sets, and that runs on while the machine sleeps."""

import sys
import time


def seconds() -> float:
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


def boot_time() -> float:
    """By the wall clock, so it changes exactly when that is set."""
    return time.time() - seconds()
