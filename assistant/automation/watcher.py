"""Sets off rules when the home changes."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from collections.abc import Coroutine

from assistant.automation.chains import NO_RULES, Chain, Chains
from assistant.automation.firing import announce, conditions_hold, failure, worth_telling
from assistant.automation.recorder import RULE_ORIGIN, Recorder
from assistant.home import Report
from assistant.skills.rules.book import Rulebook
from assistant.skills.rules.model import Check, Rule, Trigger
from assistant.skills.rules.wording import news_of
from assistant.skills.rules.words import check_needs_nobody, steps_of, turn_for
from assistant.store.rules import Waits
from assistant.tools import Refusal, Runner, Services, Turn
from assistant.understanding import understand
from assistant.understanding.rules import lend_understanding

log = logging.getLogger(__name__)

MAX_FIRINGS_A_MINUTE = 20
REST_SECONDS = 600
# A reading that hovers about its threshold is announced once in this time.
THRESHOLD_NEWS_SECONDS = 600
# Devices that announce themselves have done so by then.
SETTLE_SECONDS = 10

Key = tuple[str, str]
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
        self._runner = runner
        self._book = services.shared(Rulebook)
        self._indexed: object = None
        self._index: dict[Key, list[tuple[Rule, Check]]] = {}
        self._chains = Chains(services.home)
        self._waits = Waits(services.store)
        self._holding: dict[tuple[str, Check], asyncio.Task[None]] = {}
        self._firings: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MAX_FIRINGS_A_MINUTE))
        self._resting_until: dict[object, float] = {}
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
            await self._fire(rule, check, behind, -seconds > self._services.settings.reminders.too_late_minutes * 60)

    async def _fire(self, rule: Rule, check: Check, behind: Behind | None, too_late: bool = False) -> None:
        chain = await asyncio.shield(behind) if behind else NO_RULES
        if rule.key in chain or rule.key in self._book.paused or self._is_resting(rule.key):
            return
        turn = Turn(self._services, "unattended", RULE_ORIGIN + (rule.name or rule.text), rule.room)
        try:
            news = news_of(turn, check, rule.trigger.seconds) if rule.announce else ""
            if await conditions_hold(rule, turn) and self._within_rate(rule, turn):
                speech = [news, rule.say] if self._is_news(rule, check) else []
                announce(turn, speech)
                if too_late and rule.do:
                    raise Refusal(turn.say("rules.too_late"))
                await self._act(rule, chain | {rule.key}, turn_for(Trigger((check,)), turn))
        except Refusal as refusal:
            announce(turn, [failure(rule, str(refusal), turn)])
        except Exception:
            log.exception("A rule failed")
            announce(turn, [failure(rule, turn.say("conversation.broken"), turn)])

    async def _act(self, rule: Rule, chain: Chain, turn: Turn) -> None:
        steps = steps_of(rule.do, turn)
        check_needs_nobody(steps, turn)
        self._chains.expect(steps, chain)
        done = await self._runner.run(steps, turn)
        announce(turn, worth_telling(rule, done, turn), [each.summary() for each in done])

    def _within_rate(self, rule: Rule, turn: Turn) -> bool:
        """A loop that runs through the world, as from a plug to its power meter, shows only in its rate."""
        firings, now = self._firings[rule.key], time.monotonic()
        if len(firings) == MAX_FIRINGS_A_MINUTE and now - firings[0] < 60:
            if not self._is_resting(rule.key):
                self._resting_until[rule.key] = now + REST_SECONDS
                announce(turn, [turn.say("rules.resting", rule=rule.name or rule.text, minutes=REST_SECONDS // 60)])
            return False
        firings.append(now)
        return True

    def _is_news(self, rule: Rule, check: Check) -> bool:
        if self._is_resting((rule.key, check)):
            return False
        if check.test != "is":
            self._resting_until[rule.key, check] = time.monotonic() + THRESHOLD_NEWS_SECONDS
        return True

    def _is_resting(self, key: object) -> bool:
        return key in self._resting_until and time.monotonic() < self._resting_until[key]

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
                log.error('assistant.yaml: the rule "%s" is off. %s', rule.name or rule.text, rule.problem)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
