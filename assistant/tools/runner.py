"""Carries plans out: the only place where a call has effects."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.home.wording import Wording
from assistant.store import StoreError
from assistant.tools.guards import confirmation_for
from assistant.tools.planning import plan
from assistant.tools.plans import Call, Done, Outcome, Refusal, Step
from assistant.tools.turn import Turn
from assistant.tools.undo import undo_of

log = logging.getLogger(__name__)


class Runner:
    def __init__(self) -> None:
        self._listeners: list[Callable[[Turn, Sequence[Done]], None]] = []

    def on_done(self, listener: Callable[[Turn, Sequence[Done]], None]) -> None:
        self._listeners.append(listener)

    async def run_unattended(self, calls: Sequence[Call], turn: Turn) -> list[Done]:
        """For the clock and for rules. Raises Refusal, and then nothing has been done."""
        turn = replace(turn, source="unattended")
        steps = [step for call in calls for step in plan(call, turn)]
        confirmation_for(steps, turn)
        return await self.run(steps, turn)

    async def run(self, steps: Sequence[Step], turn: Turn) -> list[Done]:
        """Run steps that have passed their guards. Device commands go out together, and other effects in order."""
        commands = {n: asyncio.create_task(_command(step, turn)) for n, step in enumerate(steps) if step.plan.changes}
        done = []
        for n, step in enumerate(steps):
            outcomes = [await commands[n]] if n in commands else []
            if step.plan.effect:
                outcomes.append(await _effect(step, turn))
            done.append(Done(step, _together(outcomes, turn)))
        for listener in self._listeners:
            try:
                listener(turn, done)
            except StoreError as error:
                log.warning("An action could not be recorded: %s", error)
        return done


async def _command(step: Step, turn: Turn) -> Outcome:
    results = await turn.home.apply(step.plan.changes)
    text = Wording(turn.locale, turn.home, turn.room).results(results)
    return Outcome(text, all(result.ok for result in results), undo=undo_of(results), results=results)


async def _effect(step: Step, turn: Turn) -> Outcome:
    assert step.plan.effect
    name = step.tool.label
    try:
        async with asyncio.timeout(step.tool.timeout):
            outcome = step.plan.effect()
            return await outcome if inspect.isawaitable(outcome) else outcome
    except Refusal as refusal:
        text = str(refusal)
    except TimeoutError:
        if not step.tool.read_only:
            return Outcome(turn.say("tools.outcome_unknown", action=name), ok=False, unknown=True)
        text = turn.say("tools.timed_out", action=name)
    except StoreError as error:
        log.error("%s could not save: %s", step.tool.name, error)
        text = turn.say("tools.not_saved")
    except Exception:
        log.exception("The tool %s failed", step.tool.name)
        text = turn.say("tools.failed", action=name)
    return Outcome(text, ok=False)


def _together(outcomes: Sequence[Outcome], turn: Turn) -> Outcome:
    if len(outcomes) == 1:
        return outcomes[0]
    return Outcome(
        turn.locale.paragraph(outcome.text for outcome in outcomes),
        all(outcome.ok for outcome in outcomes),
        undo=[call for outcome in reversed(outcomes) for call in outcome.undo],
        results=[result for outcome in outcomes for result in outcome.results],
        unknown=any(outcome.unknown for outcome in outcomes),
    )
