"""Follows what devices report: their states, and whether they are online."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from assistant.broker import Broker, Message
from assistant.home import setpoints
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
        self._bindings: Mapping[str, Binding] = {}
        self._readers: dict[str, Readers] = {}
        self._handlers: dict[str, Callable[[Message], None]] = {}
        self._presence: dict[str, dict[str, Reading]] = {}
        """By device id and topic, the latest last."""
        self._last_heard: dict[str, tuple[int, float]] = {}
        """By topic: the hash of its last message, and when that came."""
        self._going_off: dict[str, asyncio.TimerHandle] = {}

    def follow(self, bindings: Mapping[str, Binding]) -> None:
        """Listen to these devices, and to no others."""
        earlier, self._bindings = self._bindings, bindings
        readers: dict[str, Readers] = defaultdict(list)
        for binding in bindings.values():
            for source in binding.wiring.sources:
                readers[source.topic].append((binding, source))
        self._readers = dict(readers)
        self._presence = {device_id: heard for device_id, heard in self._presence.items() if device_id in bindings}
        if self._broker is None:
            return
        for topic in self._handlers.keys() - readers.keys():
            self._broker.unsubscribe(topic, self._handlers.pop(topic))
            self._last_heard.pop(topic, None)
        for device_id, binding in bindings.items():
            before = earlier.get(device_id)
            if before is None or before.wiring is not binding.wiring:
                self._take_on(binding, before)

    def state(self, device_id: str) -> State:
        return {attribute: reading.value for attribute, reading in self.readings.get(device_id, {}).items()}

    def doubt_before(self, moment: float) -> None:
        """What was not reported again after an outage may have changed during it."""
        for device_id, readings in self.readings.items():
            self.readings[device_id] = {
                name: replace(each, stale=each.stale or each.at < moment) for name, each in readings.items()
            }
        for device_id, heard in self._presence.items():
            self._presence[device_id] = {topic: each for topic, each in heard.items() if each.at >= moment}

    def is_online(self, binding: Binding) -> bool:
        topics = {source.topic for source in binding.wiring.presence}
        heard = [each.value for topic, each in self._presence.get(binding.device.id, {}).items() if topic in topics]
        if not heard:
            return True
        return bool({"all": all(heard), "any": any(heard), "latest": heard[-1]}[binding.wiring.presence_mode])

    def _take_on(self, binding: Binding, before: Binding | None) -> None:
        """Its topics are subscribed to even if they are already, for their retained messages."""
        assert self._broker
        if before and before.wiring.reports.isdisjoint(binding.wiring.reports):  # the id has passed to something else
            self.readings.pop(binding.device.id, None)
        for topic in (source.topic for source in binding.wiring.sources):
            self._broker.subscribe(topic, self._handlers.setdefault(topic, partial(self._receive, topic)))
        self._go_off_later(binding, live=False)

    def _receive(self, subscription: str, message: Message) -> None:
        heard_at, is_outdated = self._dated(subscription, message)
        for binding, source, result in self._read(subscription, message):
            if is_outdated and binding.device.id in self.readings:
                continue
            if isinstance(source, Presence):
                earlier = self._presence.get(binding.device.id, {})
                others = {topic: each for topic, each in earlier.items() if topic != source.topic}
                self._presence[binding.device.id] = others | {source.topic: Reading(result, heard_at)}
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
            self._complaints.once(message.topic, f"it is larger than {LARGEST_REPORT // 1024} KB")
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
        before = self.state(device_id)
        report = _completed(report, before)
        news = {attribute: Reading(value, heard_at) for attribute, value in report.items() if attribute != "stop"}
        kept = self.readings.get(device_id, {}) | news
        self.readings[device_id] = {
            attribute: reading for attribute, reading in kept.items() if reading.value is not None
        }
        self._go_off_later(binding, live)
        self._listener(binding, before, report, live)

    def _go_off_later(self, binding: Binding, live: bool) -> None:
        """For a sensor that only ever says "on"."""
        device_id = binding.device.id
        if timer := self._going_off.pop(device_id, None):
            timer.cancel()
        reading = self.readings.get(device_id, {}).get("value")
        if binding.wiring.off_after and reading and reading.value is True:
            seconds = binding.wiring.off_after - max(time.time() - reading.at, 0)
            self._going_off[device_id] = asyncio.get_running_loop().call_later(seconds, self._go_off, device_id, live)

    def _go_off(self, device_id: str, live: bool) -> None:
        del self._going_off[device_id]
        if binding := self._bindings.get(device_id):
            self._record(binding, {"value": False}, time.time(), live)


def _completed(report: State, before: State) -> State:
    """With what it implies. A cover's position says more than its state, which bridges let go stale."""
    if report.get(HEADING) == "jammed":
        return {**report, "locked": None}
    if "locked" in report:
        return {**report, HEADING: None}
    if report.get("position") is not None:
        return {**report, "open": report["position"] > 0}
    return {**report, **setpoints.implied(report, before)}
