"""The words in a rule or routine, as triggers and as planned steps."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace

from assistant.home.wording import Wording
from assistant.skills.rules.model import Trigger
from assistant.tools import BadCall, Call, Outcome, Plan, Question, Recent, Refusal, Services, Step, Turn, tool
from assistant.tools.guards import confirmation_for
from assistant.tools.planning import plan

MAX_COMMANDS = 30
MAX_NESTING = 3
NOT_STORABLE = ("add_rule", "save_routine", "undo")
RELATIVE = ("increase", "decrease", "toggle")
_nesting = ContextVar("nesting", default=0)


@dataclass
class Reader:
    """Understanding lies in a layer above the skills, so it is lent to them at start-up. Both raise Refusal."""

    services: Services
    calls: Callable[[str, Turn], Sequence[Call]] = lambda _text, _turn: ()
    trigger: Callable[[str, Sequence[str], Turn], Trigger] = lambda _when, _only, _turn: Trigger()


def calls_of(commands: Sequence[str], turn: Turn) -> list[Call]:
    # Understanding a command may plan it, and that may read this same routine again.
    if len(commands) > MAX_COMMANDS or _nesting.get() >= MAX_NESTING:
        raise Refusal(turn.say("tools.too_many_steps"))
    outer = _nesting.set(_nesting.get() + 1)
    try:
        calls = [call for command in commands for call in turn.services.shared(Reader).calls(command, turn)]
    finally:
        _nesting.reset(outer)
    if any(call.tool in NOT_STORABLE for call in calls):
        raise Refusal(turn.say("rules.not_storable"))
    return [_dimming_or_excuse(call, turn) for call in calls]


@tool(hidden=True)
def excuse(reason: str) -> Plan:
    """Stands in for a command that cannot be done just now."""
    return Plan(effect=lambda: Outcome(reason, ok=False))


def _dimming_or_excuse(call: Call, turn: Turn) -> Call:
    """That a light is off, and so cannot be dimmed, is no reason to refuse the other commands."""
    if call.arguments.get("action") != "decrease":
        return call
    try:
        plan(call, replace(turn, by_model=False))
    except (BadCall, Question):
        pass  # wrong at any time, as planning will say
    except Refusal as refusal:
        return Call("excuse", {"reason": str(refusal)})
    return call


def steps_of(commands: Sequence[str], turn: Turn) -> list[Step]:
    turn = replace(turn, by_model=False)
    try:
        return [step for call in calls_of(commands, turn) for step in plan(call, turn)]
    except Refusal as refusal:
        raise Refusal(str(refusal)) from None  # nobody will be there to answer a question


def turn_for(trigger: Trigger, turn: Turn) -> Turn:
    """In a rule's commands, "it" is what set the rule off."""
    devices = turn.home.layout.devices
    watched = [devices[check.device] for check in trigger.checks if check.device in devices]
    return replace(turn, recent=Recent(devices=watched))


def check_needs_nobody(steps: Sequence[Step], turn: Turn) -> None:
    """Refuse whatever would wait for a yes, unless it is a device that devices.yaml marks `unattended`."""
    confirmation_for(steps, replace(turn, source="unattended"))
    for step in steps:
        asking = [each.device.name for each in step.plan.changes if each.device.confirm and not each.device.unattended]
        if asking or step.tool.confirm or step.plan.confirm or step.plan.lets_in:
            name = turn.locale.all_of(asking) or step.tool.name.replace("_", " ")
            raise Refusal(turn.say("rules.needs_a_yes", name=name))


def lets_in(steps: Sequence[Step]) -> bool:
    return any(step.plan.lets_in or any(change.lets_in for change in step.plan.changes) for step in steps)


def _is_fixed(step: Step) -> bool:
    """Whether it will make the same changes whenever it runs."""
    return bool(step.plan.changes) and not step.plan.effect and step.call.arguments.get("action") not in RELATIVE


def read_back(commands: Sequence[str], turn: Turn) -> list[str]:
    """Each command as it was understood."""
    return [_as_understood(command, turn) for command in commands]


def _as_understood(command: str, turn: Turn) -> str:
    steps = steps_of([command], turn)
    if not all(map(_is_fixed, steps)):
        return turn.say("rules.doing", text=command)
    return Wording(turn.locale, turn.home, None).action([change for step in steps for change in step.plan.changes])
