"""Follows what devices report: their states, and whether they are online."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from assistant.broker import Broker, Message
from assistant.home.binding import HEADING, Binding, Feed, Payload, Presence
from assistant.home.complaints import Complaints
from assistant.home.model import Reading, State

LARGEST_REPORT = 256 * 1024

Listener = Callable[[Binding, State, State, bool], None]
"""Takes a device, its state before, what it reported, and whether that is news rather than a retained message."""
Readers = list[tuple[Binding, Feed | Presence]]
log = logging.getLogger(__name__)


class Tracker:
    def __init__(self, broker: Broker | None, readings: dict[str, dict[str, Reading]], listener: Listener) -> None:
        self.readings = readings
        """By device id. A device's readings are replaced and never changed, so any thread may look."""
        self._broker = broker
        self._listener = listener
        self._complaints = Complaints(log)
        self._readers: dict[str, Readers] = {}
        self._handlers: dict[str, Callable[[Message], None]] = {}
        self._online: dict[str, dict[str, bool]] = {}
        self._last_heard: dict[str, tuple[int, float]] = {}
        """By topic: the hash of its last message, and when that came."""
        self._followed: set[tuple[str, Feed | Presence]] = set()

    def follow(self, bindings: Iterable[Binding]) -> None:
        """Listen to these devices, and to no others."""
        readers: dict[str, Readers] = defaultdict(list)
        for binding in bindings:
            for source in binding.wiring.sources:
                readers[source.topic].append((binding, source))
        self._readers = dict(readers)
        if self._broker is None:
            return
        for topic in self._handlers.keys() - readers.keys():
            self._broker.unsubscribe(topic, self._handlers.pop(topic))
            self._last_heard.pop(topic, None)
        # A topic with a new reader is subscribed to again, for its retained message.
        followed = {(binding.device.id, source) for pairs in readers.values() for binding, source in pairs}
        for topic in {source.topic for _, source in followed - self._followed}:
            self._broker.subscribe(topic, self._handlers.setdefault(topic, partial(self._receive, topic)))
        self._followed = followed

    def state(self, device_id: str) -> State:
        return {attribute: reading.value for attribute, reading in self.readings.get(device_id, {}).items()}

    def doubt_before(self, moment: float) -> None:
        """What was not reported again after an outage may have changed during it."""
        for device_id, readings in self.readings.items():
            self.readings[device_id] = {
                name: replace(each, stale=each.stale or each.at < moment) for name, each in readings.items()
            }

    def is_online(self, binding: Binding) -> bool:
        topics = {source.topic for source in binding.wiring.presence}
        heard = [online for topic, online in self._online.get(binding.device.id, {}).items() if topic in topics]
        if not heard:
            return True
        return {"all": all(heard), "any": any(heard), "latest": heard[-1]}[binding.wiring.presence_mode]

    def _receive(self, subscription: str, message: Message) -> None:
        heard_at, is_outdated = self._dated(subscription, message)
        for binding, source, result in self._read(subscription, message):
            if is_outdated and binding.device.id in self.readings:
                continue
            if isinstance(source, Presence):
                earlier = self._online.get(binding.device.id, {})
                others = {topic: online for topic, online in earlier.items() if topic != source.topic}
                self._online[binding.device.id] = others | {source.topic: result}
            elif result:
                self._record(binding, result, heard_at, live=not message.retained)

    def _dated(self, subscription: str, message: Message) -> tuple[float, bool]:
        """When it was first heard, and whether newer ones have come. Subscribing again repeats what is retained."""
        assert self._broker
        digest, heard_at = self._last_heard.get(message.topic, (0, 0.0))
        if message.retained and heard_at >= self._broker.connected_at:
            return heard_at, digest != hash(message.payload)
        if subscription == message.topic:
            self._last_heard[subscription] = hash(message.payload), time.time()
        return time.time(), False

    def _read(self, subscription: str, message: Message) -> Iterator[tuple[Binding, Feed | Presence, Any]]:
        if len(message.payload) > LARGEST_REPORT:
            self._complaints.once(message.topic, f"it is larger than {LARGEST_REPORT} bytes")
            return
        payload = Payload(message.payload)
        for binding, source in self._readers.get(subscription, ()) if payload.text else ():
            try:
                result = source.read(payload)
            except ValueError as error:
                self._complaints.once(message.topic, str(error))
                continue
            if result is not None:
                yield binding, source, result

    def _record(self, binding: Binding, report: State, heard_at: float, live: bool) -> None:
        device_id = binding.device.id
        report = _completed(report)
        before = self.state(device_id)
        news = {attribute: Reading(value, heard_at) for attribute, value in report.items() if attribute != "stop"}
        kept = self.readings.get(device_id, {}) | news
        self.readings[device_id] = {
            attribute: reading for attribute, reading in kept.items() if reading.value is not None
        }
        self._listener(binding, before, report, live)


def _completed(report: State) -> State:
    """With what it implies. A cover's position says more than its state, which bridges let go stale."""
    if report.get(HEADING) == "jammed":
        return {**report, "locked": None}
    if "locked" in report:
        return {**report, HEADING: None}
    if report.get("position") is not None:
        return {**report, "open": report["position"] > 0}
    return report
