"""From a call to its steps, with no effects."""

from assistant.tools.functions import plan_function
from assistant.tools.plans import BadCall, Call, Refusal, Step
from assistant.tools.turn import Turn

MAX_DEPTH = 4
MAX_STEPS = 100


def plan(call: Call, turn: Turn, depth: int = 0) -> list[Step]:
    """The call's own step, then those of the calls that it stands for. Raises Refusal."""
    tool = turn.services.registry.get(call.tool)
    if tool is None or (tool.hidden and turn.by_model and depth == 0):
        raise BadCall(turn.say("tools.unknown", tool=call.tool))
    values = tool.bind(call.arguments, turn)
    steps = [Step(call, tool, tool.function(**values) if tool.plans else plan_function(tool, values, turn))]
    for further in steps[0].plan.calls:
        if depth == MAX_DEPTH or len(steps) > MAX_STEPS:
            raise Refusal(turn.say("tools.too_many_steps"))
        try:
            steps += plan(further, turn, depth + 1)
        except Refusal as refusal:
            # An answer would go to the outer call, which did not ask.
            raise Refusal(str(refusal)) from None
    return steps
