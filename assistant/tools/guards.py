"""What must be confirmed, and what may not be done at all."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.home.wording import Wording
from assistant.tools.plans import Refusal, Step
from assistant.tools.turn import Turn


@dataclass(frozen=True)
class Confirmation:
    question: str
    needs_pin: bool = False


def confirmation_for(steps: Sequence[Step], turn: Turn) -> Confirmation | None:
    """What the person must agree to before these steps run. Raises Refusal where no yes would do."""
    if turn.source == "unattended":
        _check_unattended(steps, turn)
        return None
    lets_in = any(step.plan.lets_in or any(change.lets_in for change in step.plan.changes) for step in steps)
    by_voice = turn.settings.unlock_by_voice if lets_in and turn.source == "spoken" else None
    if by_voice == "never":
        raise Refusal(turn.say("tools.not_by_voice"))
    questions = [_read_back(step, turn) for step in steps if _needs_a_yes(step, turn)]
    return Confirmation(turn.locale.paragraph(questions), by_voice == "pin") if questions else None


def is_guarded(steps: Sequence[Step], turn: Turn) -> bool:
    """Whether they need a yes, or may not run at all."""
    try:
        return confirmation_for(steps, turn) is not None
    except Refusal:
        return True


def _check_unattended(steps: Sequence[Step], turn: Turn) -> None:
    """Whoever set these up confirmed them then. Only a way into the house needs more than that."""
    for step in steps:
        for change in step.plan.changes:
            if change.lets_in and not change.device.unattended:
                name = Wording(turn.locale, turn.home, turn.room).distinct_name(change.device)
                raise Refusal(turn.say("tools.not_unattended", name=name))


def _needs_a_yes(step: Step, turn: Turn) -> bool:
    tool, plan = step.tool, step.plan
    if tool.confirm or plan.confirm or plan.lets_in:
        return True
    if any(change.lets_in or change.device.confirm for change in plan.changes):
        return True
    acts = bool(plan.changes or plan.effect) and not tool.read_only
    return turn.tainted and (acts or tool.outbound)


def _read_back(step: Step, turn: Turn) -> str:
    if step.plan.confirm:
        return step.plan.confirm
    if step.plan.changes:
        return Wording(turn.locale, turn.home, turn.room).question(step.plan.changes)
    action = step.tool.label
    if not step.call.arguments:
        return turn.say("tools.confirm", action=action)
    arguments = (f"{name.replace('_', ' ')} {value}" for name, value in step.call.arguments.items())
    return turn.say("tools.confirm_with", action=action, arguments=turn.locale.all_of(arguments))
