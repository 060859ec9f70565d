"""Logging of bad messages, without filling the log."""

import logging
import time

from assistant.home.codecs import short_text

MOST_SUBJECTS = 200
QUIET_SECONDS = 24 * 3600


class Complaints:
    def __init__(self, log: logging.Logger, what_happened: str = "Dropped a message on") -> None:
        self._log = log
        self._what_happened = what_happened
        self._subjects: set[str] = set()
        self._quiet_until = 0.0

    def once(self, subject: str, reason: str) -> None:
        """Once a day for each topic or device, so that a log of months still shows what is wrong today."""
        if time.monotonic() >= self._quiet_until:
            self._subjects, self._quiet_until = set(), time.monotonic() + QUIET_SECONDS
        if subject in self._subjects or len(self._subjects) == MOST_SUBJECTS:
            return
        self._subjects.add(subject)
        last = " Further ones are not logged today." if len(self._subjects) == MOST_SUBJECTS else ""
        self._log.warning("%s %s: %s.%s", self._what_happened, short_text(subject), short_text(reason), last)
