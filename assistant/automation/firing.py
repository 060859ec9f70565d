"""One rule going off: its conditions, its commands, and what is announced."""

import logging
from collections.abc import Sequence
from datetime import time
from typing import Any

from assistant.skills.rules.model import Condition, Rule
from assistant.skills.times import sun_is_down
from assistant.skills.weather import HomePlace
from assistant.store import StoreError
from assistant.tools import Done, Turn

log = logging.getLogger(__name__)


async def conditions_hold(rule: Rule, turn: Turn) -> bool:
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


def worth_telling(rule: Rule, done: Sequence[Done], turn: Turn) -> list[str]:
    """Answers and failures. What simply worked is not announced."""
    answers = [each.outcome.text for each in done if each.step.tool.read_only and each.outcome.ok]
    routines = [each.outcome.text for each in done if each.step.tool.name == "run_routine"]
    failures = turn.locale.paragraph(each.outcome.text for each in done if not each.outcome.ok)
    return [*answers, *routines, failure(rule, failures, turn) if failures else ""]


def failure(rule: Rule, reason: str, turn: Turn) -> str:
    return turn.say("rules.failed", rule=rule.name or rule.text, reason=reason)


def announce(turn: Turn, sentences: Sequence[str], calls: Sequence[dict[str, Any]] = ()) -> None:
    if text := turn.locale.paragraph(sentences):
        try:
            turn.services.outbox.add(text, calls=calls)
        except StoreError as error:
            log.warning("A rule's announcement was refused: %s", error)
