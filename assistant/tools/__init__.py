"""Every action is a tool call: this declares tools, and plans, guards and runs their calls."""

from assistant.tools.declare import Tool, tool
from assistant.tools.plans import BadCall, Call, Choice, Done, Outcome, Plan, Question, Refusal, Step
from assistant.tools.registry import Registry
from assistant.tools.runner import Runner
from assistant.tools.turn import Recent, Services, Source, Turn

__all__ = [
    "BadCall",
    "Call",
    "Choice",
    "Done",
    "Outcome",
    "Plan",
    "Question",
    "Recent",
    "Refusal",
    "Registry",
    "Runner",
    "Services",
    "Source",
    "Step",
    "Tool",
    "Turn",
    "tool",
]
