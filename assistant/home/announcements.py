"""Passes on each announcement that is new and within the limits, and notices those that were removed unseen."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from assistant.broker import Broker, Message
from assistant.home.binding import Payload
from assistant.home.complaints import Complaints

KB, MB = 1024, 1024 * 1024
LARGEST_ANNOUNCEMENT = 256 * KB
LARGEST_DEVICE_LIST = 32 * MB
MOST_VALUES = 2_000_000
"""In one announcement. Parsed, a value takes up to thirty times the room of its text."""
MOST_ANNOUNCEMENTS = 20_000
MOST_BYTES = 64 * MB
RETURN_SECONDS = 60.0
"""After an outage, how long a device has to announce itself again."""

Adopt = Callable[[str, Payload | None], None]
"""Takes a topic and its announcement, or None for one that was removed. Raises ValueError for junk."""

log = logging.getLogger(__name__)


@dataclass
class Heard:
    adopt: Adopt
    digest: bytes
    size: int
    at: float


class Announcements:
    def __init__(self, broker: Broker) -> None:
        self.complaints = Complaints(log)
        self._broker = broker
        self._handlers: dict[str, Callable[[Message], None]] = {}
        self._heard: dict[str, Heard] = {}
        self._bytes = 0
        self._replayed_at = 0.0
        broker.on_ready(self._await_returns)

    def listen(self, subscription: str, adopt: Adopt, largest: int = LARGEST_ANNOUNCEMENT) -> None:
        self._handlers[subscription] = partial(self._receive, adopt, largest)
        self._broker.subscribe(subscription, self._handlers[subscription])

    def fetch_again(self, subscription: str, topic: str) -> None:
        if heard := self._heard.get(topic):
            heard.digest = b""
            self._broker.subscribe(subscription, self._handlers[subscription])

    def _receive(self, adopt: Adopt, largest: int, message: Message) -> None:
        """An empty message removes what the topic announced. Junk leaves it as it was."""
        if message.retained:
            self._replayed_at = time.time()
        if not message.payload:
            self._remove(message.topic)
            return
        if heard := self._heard.get(message.topic):
            heard.at = time.time()
        try:
            self._take(adopt, largest, message, heard)
        except (ValueError, RecursionError) as error:
            self.complaints.once(message.topic, str(error))

    def _take(self, adopt: Adopt, largest: int, message: Message, earlier: Heard | None) -> None:
        size = len(message.payload)
        growth = size - (earlier.size if earlier else 0)
        if size > largest:
            raise ValueError(f"it is larger than {largest // KB:,} KB")
        if sum(map(message.payload.count, b",[{")) > MOST_VALUES:
            raise ValueError(f"it holds more than {MOST_VALUES:,} values")
        if self._bytes + growth > MOST_BYTES or (not earlier and len(self._heard) >= MOST_ANNOUNCEMENTS):
            raise ValueError(
                f"there may be {MOST_ANNOUNCEMENTS:,} announcements at most, of {MOST_BYTES // MB} MB in all"
            )
        digest = hashlib.sha256(message.payload).digest()
        if not earlier or earlier.digest != digest:
            adopt(message.topic, Payload(message.payload))
            self._heard[message.topic] = Heard(adopt, digest, size, time.time())
            self._bytes += growth

    def _remove(self, topic: str) -> None:
        if heard := self._heard.pop(topic, None):
            self._bytes -= heard.size
            heard.adopt(topic, None)

    def _await_returns(self) -> None:
        asyncio.get_running_loop().call_later(RETURN_SECONDS, self._remove_unheard, self._broker.connected_at)

    def _remove_unheard(self, connected_at: float) -> None:
        """What was removed during an outage. A broker that has lost all that it retained proves nothing."""
        is_same_connection = self._broker.connected and self._broker.connected_at == connected_at
        if is_same_connection and self._replayed_at >= connected_at:
            for topic in [topic for topic, heard in self._heard.items() if heard.at < connected_at]:
                self._remove(topic)
