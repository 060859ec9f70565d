"""Which rules led to a change. None of them fires on it, so rules cannot loop."""

import asyncio
from collections.abc import Sequence

from assistant.automation.expected import Expected
from assistant.automation.recorder import ANSWER_SECONDS, RULE_ORIGIN
from assistant.home import Home, Report
from assistant.skills.history.record import outcome_of
from assistant.tools import Done, Step, Turn

Chain = frozenset[str]
"""The rules' keys."""
NO_RULES: Chain = frozenset()


class Chains:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._expected = Expected[Chain]()
        self._scheduled: dict[str, Chain] = {}
        self._unexplained: dict[str, asyncio.Future[Chain]] = {}

    def expect(self, steps: Sequence[Step], chain: Chain) -> None:
        """These steps are about to run. One such as "in ten minutes" names its devices, but changes none yet."""
        for step in steps:
            if step.plan.effect and not step.tool.read_only:
                self._scheduled |= {device.id: chain for device in step.plan.about}
            for change in step.plan.changes:
                for attribute, value in outcome_of(change).items():
                    if self._home.state(change.device).get(attribute) != value:
                        self._expected.expect((change.device.id, attribute), value, chain)

    def behind(self, report: Report) -> "asyncio.Future[Chain]":
        loop, device = asyncio.get_running_loop(), report.device.id
        chain: asyncio.Future[Chain] = loop.create_future()
        if expected := self._expected.cause_of(report):
            chain.set_result(expected)
        elif report.commanded and device in self._scheduled:
            # Whether a person or the clock gave the command is known only when it is done.
            loop.call_later(ANSWER_SECONDS, self._explain, device, NO_RULES)
            return self._unexplained.setdefault(device, chain)
        else:
            chain.set_result(NO_RULES)
        return chain

    def on_done(self, turn: Turn, done: Sequence[Done]) -> None:
        unattended = turn.source == "unattended"
        for device in {result.change.device.id for each in done for result in each.outcome.results}:
            self._explain(device, self._scheduled.get(device, NO_RULES) if unattended else NO_RULES)
            if unattended and not turn.origin.startswith(RULE_ORIGIN):
                self._scheduled.pop(device, None)

    def _explain(self, device: str, chain: Chain) -> None:
        if waiting := self._unexplained.pop(device, None):
            waiting.set_result(chain)
