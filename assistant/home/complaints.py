"""Logging of bad messages, without filling the log."""

import logging

MOST_TOPICS = 200
LONGEST_REASON = 200


class Complaints:
    def __init__(self, log: logging.Logger) -> None:
        self._log = log
        self._topics: set[str] = set()

    def once(self, topic: str, reason: str) -> None:
        if topic not in self._topics and len(self._topics) < MOST_TOPICS:
            self._topics.add(topic)
            self._log.warning("Dropped a message on %.200r: %.*r", topic, LONGEST_REASON, reason)
