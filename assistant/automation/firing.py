"""One rule going off: its conditions, its commands, and what is announced."""

import logging
from collections.abc import Sequence
from datetime import time
from typing import Any

from assistant.automation.chains import Chain, Chains
from assistant.automation.pace import REST_SECONDS, Pace
from assistant.automation.recorder import RULE_ORIGIN
from assistant.skills.rules.model import Check, Condition, Rule, Trigger
from assistant.skills.rules.wording import news_of
from assistant.skills.rules.words import check_needs_nobody, steps_of, turn_for
from assistant.skills.times import sun_is_down
from assistant.skills.weather import HomePlace
from assistant.store import StoreError
from assistant.tools import Done, Refusal, Runner, Services, Turn

log = logging.getLogger(__name__)


class Firing:
    def __init__(self, services: Services, runner: Runner, chains: Chains) -> None:
        self._services = services
        self._runner = runner
        self._chains = chains
        self._pace = Pace()

    async def fire(self, rule: Rule, check: Check, chain: Chain, too_late: bool) -> None:
        """`chain` holds the rules that led to this. Whatever goes wrong is announced."""
        if self._pace.is_resting(rule):
            return
        turn = Turn(self._services, "unattended", RULE_ORIGIN + rule.label, rule.room)
        try:
            news = news_of(turn, check, rule.trigger.seconds) if rule.announce else ""
            if not (await _conditions_hold(rule, turn) and self._is_within_rate(rule, turn)):
                return
            if self._pace.may_tell(rule, check):
                _announce(turn, [news, rule.say])
            if too_late and rule.do:
                raise Refusal(turn.say("rules.too_late"))
            await self._act(rule, chain | {rule.key}, turn_for(Trigger((check,)), turn))
        except Refusal as refusal:
            _announce(turn, [_failure(rule, str(refusal), turn)])
        except Exception:
            log.exception("A rule failed")
            _announce(turn, [_failure(rule, turn.say("conversation.broken"), turn)])

    def _is_within_rate(self, rule: Rule, turn: Turn) -> bool:
        if self._pace.is_resting(rule):  # since its conditions were looked up
            return False
        self._pace.count_firing(rule)
        if is_one_too_many := self._pace.is_resting(rule):
            _announce(turn, [turn.say("rules.resting", rule=rule.label, minutes=REST_SECONDS // 60)])
        return not is_one_too_many

    async def _act(self, rule: Rule, chain: Chain, turn: Turn) -> None:
        steps = steps_of(rule.do, turn)
        check_needs_nobody(steps, turn)
        self._chains.expect(steps, chain)
        done = await self._runner.run(steps, turn)
        _announce(turn, _worth_telling(rule, done, turn), [each.summary() for each in done])


async def _conditions_hold(rule: Rule, turn: Turn) -> bool:
    """Raises Refusal if the home's place cannot be found."""
    for condition in rule.trigger.conditions:
        if not await _holds(condition, turn):
            return False
    return True


async def _holds(condition: Condition, turn: Turn) -> bool:
    if condition.hours:
        return is_between(turn.now().time(), *condition.hours)
    if condition.dark is not None:
        place = await turn.services.shared(HomePlace).find()
        return sun_is_down(turn.now(), (place.latitude, place.longitude)) == condition.dark
    devices = turn.home.layout.devices
    return any(
        check.holds_for(turn.home.state(devices[check.device]).get(check.attribute))
        for check in condition.checks
        if check.device in devices
    )


def is_between(now: time, start: time, end: time) -> bool:
    return start <= now < end if start < end else not end <= now < start


def _worth_telling(rule: Rule, done: Sequence[Done], turn: Turn) -> list[str]:
    """Answers and failures. What simply worked is not announced."""
    answers = [each.outcome.text for each in done if each.step.tool.read_only and each.outcome.ok]
    routines = [each.outcome.text for each in done if each.step.tool.name == "run_routine"]
    failures = turn.locale.paragraph(each.outcome.text for each in done if not each.outcome.ok)
    return [*answers, *routines, _failure(rule, failures, turn) if failures else ""]


def _failure(rule: Rule, reason: str, turn: Turn) -> str:
    return turn.say("rules.failed", rule=rule.label, reason=reason)


def _announce(turn: Turn, sentences: Sequence[str], calls: Sequence[dict[str, Any]] = ()) -> None:
    if text := turn.locale.paragraph(sentences):
        try:
            turn.services.outbox.add(text, calls=calls)
        except StoreError as error:
            log.warning("A rule's announcement was refused: %s", error)
