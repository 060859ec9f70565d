"""Runs commands for later: at most once, only while they are still wanted, and never without a report."""

import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from assistant.broker import Broker
from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.endings import ending_of, is_never_too_late, states_in
from assistant.skills.reminders.item import Item, new_id
from assistant.skills.reminders.saving import Edit
from assistant.skills.reminders.settler import Settler
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times.when import MINUTE
from assistant.store.outbox import Kind
from assistant.tools import Call, Done, Refusal, Runner, Services, Turn
from assistant.tools.planning import plan
from assistant.tools.plans import summary

RETRY_SECONDS = MINUTE
MAX_TRIES = 10


class DelayedCommands:
    def __init__(self, services: Services, runner: Runner, broker: Broker | None, wake: Callable[[], None]) -> None:
        self._services = services
        self._runner = runner
        self._agenda = services.shared(Agenda)
        self._broker = broker
        self._wake = wake
        self._started = time.time()
        self._home_known = False
        self._sending: set[str] = set()
        self._held: set[str] = set()
        if broker:
            broker.on_ready(self._on_ready)

    def report_those_cut_short(self) -> None:
        for item in list(self._agenda.items(["command"], ["running"])):
            if item.id not in self._sending:
                self._report(item, self._say("uncertain", item), remove=[item.id])

    def claim_due(self, limit: int) -> list[Coroutine[None, None, None]]:
        """Each is marked as running, on disk, before it is sent."""
        now = time.time()
        if self._broker and not self._broker.connected:
            self._home_known = False
        due = takewhile(lambda item: item.due <= now, self._agenda.items(["command"], ["waiting"]))
        sendings = []
        for item in list(islice((item for item in due if self._needs_attention(item, now)), limit)):
            if self._is_too_late(item, now):
                self._report(item, self._say("too_late", item), [item.following(now, self._services.settings.zone)])
                self._held.discard(item.id)
            elif self._must_wait(item):
                self._hold(item)
            elif running := self._claim(item, now):
                sendings.append(self._send(running))
        return sendings

    def _on_ready(self) -> None:
        self._home_known = True
        self._wake()

    def _needs_attention(self, item: Item, now: float) -> bool:
        if not self._must_wait(item) or self._is_too_late(item, now):
            return True
        return item.id not in self._held and bool(self._broker and self._broker.problem)

    def _must_wait(self, item: Item) -> bool:
        return bool(self._broker and not self._home_known and states_in(item))

    def _is_too_late(self, item: Item, now: float) -> bool:
        allowed = self._services.settings.reminders.too_late_minutes * MINUTE
        if item.lasts and item.lasts.length:
            allowed = min(allowed, item.lasts.length)
        return now - item.due > allowed and not is_never_too_late(item)

    def _hold(self, item: Item) -> None:
        self._held.add(item.id)
        self._report(item, self._say("waiting_for_broker", item))

    def _claim(self, item: Item, now: float) -> Item | None:
        self._held.discard(item.id)
        moved_on = item.following(now, self._services.settings.zone)
        try:
            ending = self._ending(item, now)
        except Refusal as refusal:
            self._report(item, self._say("refused", item, reason=str(refusal)), [moved_on])
            return None
        running = replace(item, id=new_id(), state="running", repeat=None, zone=None)
        self._agenda.record([moved_on, running, *ending.after], [each.id for each in ending.before])
        if self._may_have_run(item):
            return None  # it is reported as cut short
        self._sending.add(running.id)
        return running

    def _may_have_run(self, item: Item) -> bool:
        """While nothing can be saved, an earlier run of the daemon could not note that it had sent this."""
        return bool(self._services.store.problem) and item.due < self._started and not is_never_too_late(item)

    def _ending(self, item: Item, now: float) -> Edit:
        if item.lasts is None:
            return Edit()
        turn = self._turn(item)
        changes = [change for call in self._calls(item) for step in plan(call, turn) for change in step.plan.changes]
        start = now if item.lasts.length else item.due
        if (end := Settler(turn, "command").end_of(item.lasts, start)) <= now:
            raise Refusal(turn.say("reminders.passed"))
        return ending_of(changes, end, turn)

    async def _send(self, item: Item) -> None:
        try:
            done = await self._runner.run_unattended(self._calls(item), self._turn(item))
        except Refusal as refusal:
            self._report(item, self._say("refused", item, reason=str(refusal)), remove=[item.id])
        else:
            self._report_outcome(item, done)
        self._sending.discard(item.id)

    def _report_outcome(self, item: Item, done: Sequence[Done]) -> None:
        ok = all(each.outcome.ok for each in done)
        sentences = [each.outcome.text for each in done]
        retry = []
        if not ok and is_never_too_late(item) and item.tries + 1 < MAX_TRIES:
            retry = [replace(item, state="waiting", due=time.time() + RETRY_SECONDS, tries=item.tries + 1)]
            sentences.append(self._say("will_retry", item))
        text = self._say("ran" if ok else "failed", item, outcome=self._services.locale.paragraph(sentences))
        simply_worked = ok and not item.tries and all(each.step.plan.changes for each in done)
        failed_again = bool(retry and item.tries)
        kind: Kind = "done" if simply_worked or failed_again else "notice"
        calls = [each.summary() for each in done]
        self._agenda.record(retry, [item.id], lambda: self._services.outbox.add(text, kind, calls, item.id))

    def _report(self, item: Item, text: str, save: Sequence[Item] = (), remove: Sequence[str] = ()) -> None:
        """Of a command that has not run, or may not have."""
        calls = [summary(call, ok=False) for call in item.calls]
        self._agenda.record(save, remove, lambda: self._services.outbox.add(text, "notice", calls, item.id))

    def _calls(self, item: Item) -> list[Call]:
        """Without devices that have left the home, unless all have: then planning says so."""
        present = {key: values for key, values in states_in(item).items() if key in self._services.home.layout.devices}
        return [Call(c.tool, {"states": present}) if c.tool == "set_states" and present else c for c in item.calls]

    def _turn(self, item: Item) -> Turn:
        return Turn(self._services, "unattended", "schedule", item.room)

    def _say(self, key: str, item: Item, **values: str) -> str:
        words = ItemWording(self._services)
        return words.say(f"command_{key}", action=item.label, when=words.times.moment(item.due), **values)
