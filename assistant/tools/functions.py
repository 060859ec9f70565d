"""A plain function as a plan: it does its own work, when the runner lets it."""

import asyncio
import inspect
from typing import Any

from assistant.tools.declare import Tool
from assistant.tools.plans import Outcome, Plan
from assistant.tools.turn import Turn


def plan_function(tool: Tool, values: dict[str, Any], turn: Turn) -> Plan:
    async def effect() -> Outcome:
        if inspect.iscoroutinefunction(tool.function):
            return Outcome(str(await tool.function(**values)))
        return Outcome(str(await asyncio.to_thread(tool.function, **values)))

    return Plan(effect=effect)
