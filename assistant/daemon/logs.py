"""Logging for a terminal or for journald, with no secrets in it."""

import logging
import os
from collections.abc import Callable

from assistant.text import printable

PRIORITIES = {logging.DEBUG: 7, logging.INFO: 6, logging.WARNING: 4, logging.ERROR: 3, logging.CRITICAL: 2}


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__()
        self.redact: Callable[[str], str] = str
        self._journal = "JOURNAL_STREAM" in os.environ

    def format(self, record: logging.LogRecord) -> str:
        text = self.redact(super().format(record))
        if self._journal:  # which adds the time, and reads the priority from this prefix
            prefix = f"<{PRIORITIES.get(record.levelno, 6)}>"
        else:
            prefix = f"{record.levelname.lower()}: " if record.levelno > logging.INFO else ""
        return "\n".join(prefix + printable(line) for line in text.splitlines())


def start_logging(level: int = logging.INFO, handler: logging.Handler | None = None) -> Formatter:
    handler = handler or logging.StreamHandler()
    handler.setFormatter(formatter := Formatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("assistant").setLevel(level)
    return formatter
