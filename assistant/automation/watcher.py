"""Sets off rules when the home changes."""

import asyncio
import logging
import time
from collections.abc import Coroutine

from assistant.automation.chains import NO_RULES, Chain, Chains
from assistant.automation.expected import Key
from assistant.automation.firing import Firing
from assistant.automation.recorder import Recorder
from assistant.home import Report
from assistant.skills.rules.book import Rulebook
from assistant.skills.rules.model import Check, Rule
from assistant.store.rules import Waits
from assistant.tools import Runner, Services
from assistant.understanding import understand
from assistant.understanding.rules import lend_understanding

log = logging.getLogger(__name__)

# Devices that announce themselves have done so by then.
SETTLE_SECONDS = 10

Behind = asyncio.Future[Chain]


def keep_history(services: Services, runner: Runner) -> None:
    """What one-off commands need too: the record, and a way to read rules and routines."""
    recorder = services.shared(Recorder)
    services.home.on_report(recorder.on_report)
    runner.on_done(recorder.on_done)
    lend_understanding(services, understand)


class Watcher:
    def __init__(self, services: Services, runner: Runner) -> None:
        self._services = services
        self._book = services.shared(Rulebook)
        self._indexed: object = None
        self._index: dict[Key, list[tuple[Rule, Check]]] = {}
        self._chains = Chains(services.home)
        self._waits = Waits(services.store)
        self._holding: dict[tuple[str, Check], asyncio.Task[None]] = {}
        self._firing = Firing(services, runner, self._chains)
        self._tasks: set[asyncio.Task[None]] = set()
        services.home.on_report(self._on_report)
        runner.on_done(self._chains.on_done)

    async def run(self) -> None:
        """Until cancelled."""
        self._start(self._warn_of_problems())
        self._resume_waits()
        try:
            await self._services.shared(Recorder).run()
        finally:
            for task in self._tasks:
                task.cancel()

    def _on_report(self, report: Report) -> None:
        key = (report.device.id, report.attribute)
        behind = self._chains.behind(report)
        for rule, check in self._watching(key):
            if not check.holds_for(report.new):
                self._waits.drop(rule.key, check.device)
                if holding := self._holding.pop((rule.key, check), None):
                    holding.cancel()
            elif not check.holds_for(report.old):
                self._on_match(rule, check, behind if report.live else None)

    def _on_match(self, rule: Rule, check: Check, behind: Behind | None) -> None:
        """`behind` is None for a state that was found, and not seen to come about."""
        seconds = rule.trigger.seconds
        if not seconds:
            if behind:
                self._start(self._fire(rule, check, behind))
            return
        if behind:
            self._waits.begin(rule.key, check.device, time.time() + seconds)
        if (ends := self._waits.end_of(rule.key, check.device)) is not None:
            if earlier := self._holding.get((rule.key, check)):
                earlier.cancel()
            self._holding[rule.key, check] = self._start(
                self._hold(rule, check, behind, min(seconds, ends - time.time()))
            )

    def _resume_waits(self) -> None:
        """The home starts with the states that it saved, and reports none of them again."""
        home = self._services.home
        for rule in self._book.rules:
            for check in rule.trigger.checks:
                device = home.layout.devices.get(check.device)
                if device and check.holds_for(home.state(device).get(check.attribute)):
                    self._on_match(rule, check, None)

    async def _hold(self, rule: Rule, check: Check, behind: Behind | None, seconds: float) -> None:
        """`seconds` is negative for a wait that ran out while we were down. The device may have news first."""
        await asyncio.sleep(seconds if behind else max(seconds, SETTLE_SECONDS))
        del self._holding[rule.key, check]
        self._waits.drop(rule.key, check.device)
        if (rule, check) in self._watching((check.device, check.attribute)):
            too_late = -seconds > self._services.settings.reminders.too_late_minutes * 60
            await self._fire(rule, check, behind, too_late)

    async def _fire(self, rule: Rule, check: Check, behind: Behind | None, too_late: bool = False) -> None:
        chain = await asyncio.shield(behind) if behind else NO_RULES
        if rule.key not in chain and rule.key not in self._book.paused:
            await self._firing.fire(rule, check, chain, too_late)

    def _watching(self, key: Key) -> list[tuple[Rule, Check]]:
        version = (self._book.revision, self._services.home.layout, self._services.registry.revision)
        if version != self._indexed:
            self._indexed, self._index = version, {}
            for rule in self._book.rules:
                for check in rule.trigger.checks:
                    self._index.setdefault((check.device, check.attribute), []).append((rule, check))
        return self._index.get(key, [])

    async def _warn_of_problems(self) -> None:
        await asyncio.sleep(SETTLE_SECONDS)
        for rule in self._book.rules:
            if rule.problem:
                log.error('assistant.yaml: the rule "%s" is off. %s', rule.label, rule.problem)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
