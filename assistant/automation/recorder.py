"""Puts what devices report together with who asked for it, and saves that now and then."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from assistant.automation.expected import Expected, Key
from assistant.home import Report, Result, Status
from assistant.skills.history.record import history_of, is_recorded, outcome_of
from assistant.store import StoreError
from assistant.store.history import MICROSECONDS, Action, Event
from assistant.tools import Done, Services, Turn

RULE_ORIGIN = "rule:"
SAVE_SECONDS = 600
SAVE_AFTER_ACTION_SECONDS = 5
PRUNE_SECONDS = 86_400
# A command's outcome is known up to this long after its device reported.
ANSWER_SECONDS = 20

Cause = tuple[str, str]
OUTSIDE: Cause = ("outside", "")
OURS: Cause = ("assistant", "")  # until the command is done, and so known


class Recorder:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._history = services.shared(history_of)
        self._newest: dict[Key, Event] = {}
        self._expected = Expected[Cause]()
        self._last_microseconds = 0
        self._acted = asyncio.Event()

    async def run(self) -> None:
        """Until cancelled."""
        next_prune = time.monotonic() + SAVE_AFTER_ACTION_SECONDS
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(SAVE_SECONDS):
                        await self._acted.wait()
                await asyncio.sleep(SAVE_AFTER_ACTION_SECONDS)
                self._acted.clear()
                self._save()
                if time.monotonic() >= next_prune:
                    next_prune = time.monotonic() + PRUNE_SECONDS
                    self._prune()
        finally:
            self._save()

    def on_report(self, report: Report) -> None:
        if report.live and is_recorded(report.device, report.attribute):
            cause = self._expected.cause_of(report) or (OURS if report.commanded else OUTSIDE)
            self._add((report.device.id, report.attribute), report.new, cause)

    def on_done(self, turn: Turn, done: Sequence[Done]) -> None:
        if all(each.step.tool.read_only or each.step.tool.name == "erase_history" for each in done):
            return
        results = [result for each in done for result in each.outcome.results]
        for result in results:
            self._credit(result, _cause(turn, done))
        if turn.source != "unattended":
            undo = [vars(call) for each in reversed(done) for call in each.outcome.undo]
            left = {each.change.device.id: outcome_of(each.change) for each in results if each.status == Status.DONE}
            self._history.set_last_action(turn.origin, Action(time.time(), done[0].step.tool.name, undo, left))
        if self._services.is_daemon:
            self._acted.set()
        else:
            asyncio.get_running_loop().call_soon(self._save)

    def _credit(self, result: Result, cause: Cause) -> None:
        """Its device's report has been recorded by now, or is yet to come."""
        if not (result.ok or result.status == Status.NO_ANSWER):
            return
        for attribute, value in outcome_of(result.change).items():
            key = (result.change.device.id, attribute)
            if result.before.get(attribute) == value:
                continue
            newest = self._newest.get(key)
            if newest and newest.value == value and time.time() - newest.at < ANSWER_SECONDS:
                self._add(key, value, cause, newest.microseconds)
            elif result.status in (Status.DONE, Status.SENT):
                self._add(key, value, cause)
            else:
                self._expected.expect(key, value, cause)

    def _add(self, key: Key, value: Any, cause: Cause, microseconds: int | None = None) -> None:
        if microseconds is None:
            now = int(time.time() * MICROSECONDS)
            # Two events in one tick of the clock must not replace each other.
            same_tick = 0 <= self._last_microseconds - now < MICROSECONDS
            microseconds = self._last_microseconds = self._last_microseconds + 1 if same_tick else now
        self._newest[key] = Event(microseconds, *key, value, *cause)
        self._history.add(self._newest[key])

    def _save(self) -> None:
        with suppress(StoreError):  # the store has logged why, and the next save tries again
            self._history.save()

    def _prune(self) -> None:
        with suppress(StoreError):
            self._history.prune(self._services.settings.history.days)


def _cause(turn: Turn, done: Sequence[Done]) -> Cause:
    if turn.origin.startswith(RULE_ORIGIN):
        return "rule", turn.origin.removeprefix(RULE_ORIGIN)
    if turn.source == "unattended":
        return "schedule", ""
    for each in done:
        if each.step.tool.name == "run_routine":
            return "routine", each.step.call.arguments["name"]
    if turn.origin == "web":
        return "web", ""
    return ("spoken", turn.room or "") if turn.source == "spoken" else ("typed", turn.origin)
