"""Sends commands, and waits for the devices to confirm them."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assistant.broker import Broker
from assistant.home import setpoints
from assistant.home.attempt import Attempt, command_values
from assistant.home.binding import HEADING, Binding, shown
from assistant.home.complaints import Complaints
from assistant.home.model import Change, Result, State, Status
from assistant.home.tracker import Tracker

PROMPT_SECONDS = 0.7
"""Most devices have answered by then. After it, the broker itself is checked."""
ANSWER_SECONDS = 3.0
BROKER_SECONDS = 2.0
TRAVEL_SECONDS = 90.0
"""For how long a cover's reports still count as the answer to a command."""
PULSE_SECONDS = 30.0
"""For how long a door with one button may be on its way without saying so."""

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Sent:
    attempt: Attempt
    outcome: asyncio.Future[Status]
    at: float
    pulsed_for: State | None = None
    """What a door with one button was asked for."""


class Commander:
    def __init__(self, broker: Broker | None, tracker: Tracker) -> None:
        self._broker = broker
        self._tracker = tracker
        self._complaints = Complaints(log, "Sent nothing to")
        self._sent: dict[str, list[Sent]] = {}

    async def apply(self, changes: Sequence[Change], bindings: Mapping[str, Binding]) -> list[Result]:
        deadline = time.monotonic() + ANSWER_SECONDS
        # A command that is handed to a stalled broker would be carried out when it wakes, after we said it failed.
        if self._broker and changes:
            await self._broker.verify(BROKER_SECONDS)
        before = [shown(self._tracker.state(change.device.id)) for change in changes]
        started = [self._send(change, bindings.get(change.device.id)) for change in changes]
        if waiting := [sent for sent in started if isinstance(sent, Sent)]:
            await self._settle(waiting, deadline)
        statuses = [sent.outcome.result() if isinstance(sent, Sent) else sent for sent in started]
        return [Result(*each) for each in zip(changes, statuses, before, strict=True)]

    def hear(self, device_id: str, report: State) -> set[str]:
        """Takes a live report, and gives those of its attributes that answer a command of ours."""
        recent = self._recent(device_id)
        self._sent.pop(device_id, None)
        for sent in recent:
            if (status := sent.attempt.hear(report)) and not sent.outcome.done():
                sent.outcome.set_result(status)
        if still_awaited := [sent for sent in recent if not sent.attempt.arrived]:
            self._sent[device_id] = still_awaited
        return {attribute for attribute in report for sent in recent if sent.attempt.expects(attribute)}

    def _recent(self, device_id: str) -> list[Sent]:
        return [sent for sent in self._sent.get(device_id, ()) if time.monotonic() - sent.at < _patience(sent)]

    def _send(self, change: Change, binding: Binding | None) -> Sent | Status:
        if self._broker is None or not self._broker.connected:
            return Status.NO_BROKER
        if binding is None or not self._tracker.is_online(binding):
            return Status.OFFLINE
        wiring, device_id = binding.wiring, binding.device.id
        has_two_setpoints = setpoints.COOLING in wiring.abilities
        wanted = setpoints.aimed(change.values, self._tracker.state(device_id)) if has_two_setpoints else change.values
        values = command_values(wanted, wiring)
        if not (messages := self._messages(binding, values)):
            return Status.NOT_DONE
        # What was only remembered from before a restart proves nothing.
        readings = self._tracker.readings.get(device_id, {})
        known = {name: each.value for name, each in readings.items() if not each.stale}
        attempt = Attempt(values, wiring, known)
        toggles = wiring.toggles(values)
        if toggles and (withheld := self._reason_not_to_toggle(binding, values, known, attempt)):
            return withheld
        if not all(self._broker.publish(*message) for message in messages):
            return Status.NO_BROKER
        outcome = asyncio.get_running_loop().create_future()
        pulsed_for = values if toggles and "open" in values else None
        sent = Sent(attempt, outcome, time.monotonic(), pulsed_for)
        self._sent[device_id] = [*self._recent(device_id), sent]
        return sent

    def _reason_not_to_toggle(self, binding: Binding, values: State, known: State, attempt: Attempt) -> Status | None:
        """The pulse that closes an open door opens a closed one, and stops or turns back one that is on its way."""
        if attempt.looks_done:
            return Status.ALREADY
        is_moving = known.get(HEADING) in ("opening", "closing")
        if "stop" in values:
            return None if is_moving else Status.NOT_DONE
        may_open_unasked = binding.device.guarded and not Change(binding.device, values).lets_in
        if may_open_unasked and (is_moving or not values.keys() <= known.keys()):
            return Status.NOT_DONE
        pulses = [sent for sent in self._recent(binding.device.id) if time.monotonic() - sent.at < PULSE_SECONDS]
        return Status.NO_ANSWER if pulses and pulses[-1].pulsed_for == values else None

    def _messages(self, binding: Binding, values: State) -> list[tuple[str, bytes]]:
        if values.get("on") and binding.wiring.switches_on_by_level:
            values = {"brightness": self._tracker.state(binding.device.id).get("brightness") or 100, **values}
        try:
            return [(topic, payload.encode()) for topic, payload in binding.wiring.command(values)] if values else []
        except ValueError as error:
            self._complaints.once(binding.device.name, str(error))
            return []

    async def _settle(self, waiting: list[Sent], deadline: float) -> None:
        assert self._broker
        await _wait([sent for sent in waiting if sent.attempt.can_be_confirmed], PROMPT_SECONDS)
        if not _open(waiting):
            return
        reached = await self._broker.verify(max(deadline - time.monotonic(), BROKER_SECONDS / 2))
        if reached:
            await _wait([sent for sent in _open(waiting) if not sent.attempt.if_silent], deadline - time.monotonic())
        for sent in _open(waiting):
            # A broker that is gone now may have passed the command on first.
            sent.outcome.set_result(sent.attempt.give_up() if reached else Status.NO_ANSWER)


def _patience(sent: Sent) -> float:
    if sent.outcome.done() and sent.outcome.result() == Status.UNDER_WAY:
        return TRAVEL_SECONDS
    return PULSE_SECONDS if sent.pulsed_for else 2 * ANSWER_SECONDS


def _open(waiting: list[Sent]) -> list[Sent]:
    return [sent for sent in waiting if not sent.outcome.done()]


async def _wait(waiting: list[Sent], seconds: float) -> None:
    if waiting:
        await asyncio.wait([sent.outcome for sent in waiting], timeout=seconds)
