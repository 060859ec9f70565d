"""Remembers what is behind a commanded value until its device reports it."""

import time
from typing import Any, Generic, TypeVar

from assistant.home import Report

# A garage door, or a device on a weak link, reports this late.
LATE_REPORT_SECONDS = 90

Key = tuple[str, str]
"""A device's id, and an attribute."""
Cause = TypeVar("Cause")


class Expected(Generic[Cause]):
    def __init__(self) -> None:
        self._expected: dict[Key, tuple[Any, Cause, float]] = {}

    def expect(self, key: Key, value: Any, cause: Cause) -> None:
        self._expected[key] = value, cause, time.monotonic() + LATE_REPORT_SECONDS

    def cause_of(self, report: Report) -> Cause | None:
        """Any report of the attribute ends the wait."""
        if (expected := self._expected.pop((report.device.id, report.attribute), None)) is None:
            return None
        value, cause, until = expected
        return cause if value == report.new and time.monotonic() < until else None
