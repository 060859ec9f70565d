"""Logging of bad messages, without filling the log."""

import logging
import time

from assistant.home.codecs import short_text

MOST_SUBJECTS = 200
MOST_ALIKE = 10
QUIET_SECONDS = 24 * 3600


class Complaints:
    def __init__(self, log: logging.Logger, what_happened: str = "Dropped a message on") -> None:
        self._log = log
        self._what_happened = what_happened
        self._reasons: dict[str, str] = {}
        self._quiet_until = 0.0

    def once(self, subject: str, reason: str) -> None:
        """Once a day for each topic or device, so that a log of months still shows what is wrong today."""
        if time.monotonic() >= self._quiet_until:
            self._reasons, self._quiet_until = {}, time.monotonic() + QUIET_SECONDS
        subject, reason = short_text(subject), short_text(reason)
        if subject in self._reasons or self._has_had_enough_of(reason):
            return
        self._reasons[subject] = reason
        last = " More of these are not logged today." if self._has_had_enough_of(reason) else ""
        self._log.warning("%s %s: %s.%s", self._what_happened, subject, reason, last)

    def _has_had_enough_of(self, reason: str) -> bool:
        return len(self._reasons) == MOST_SUBJECTS or list(self._reasons.values()).count(reason) == MOST_ALIKE
