"""A plain function as a plan: it does its own work, when the runner lets it."""

import asyncio
import inspect
import logging
from functools import partial
from typing import Any

from pydantic_core import to_json

from assistant.tools.apart import Busy, Workers, contained
from assistant.tools.declare import Tool
from assistant.tools.plans import Outcome, Plan, Refusal
from assistant.tools.turn import Turn

log = logging.getLogger(__name__)

MAX_RESULT_CHARACTERS = 8000
MAX_ERROR_CHARACTERS = 300


def plan_function(tool: Tool, values: dict[str, Any], turn: Turn) -> Plan:
    return Plan(effect=partial(_effect, tool, values, turn))


async def _effect(tool: Tool, values: dict[str, Any], turn: Turn) -> Outcome:
    action, redact = tool.label, turn.services.secrets.redact
    try:
        return Outcome(redact(await _call(tool, values, turn.services.shared(Workers))) or turn.say("tools.finished"))
    except Busy:
        raise Refusal(turn.say("tools.still_running", action=action)) from None
    except (ValueError, LookupError) as error:
        # These tend to be about the arguments, which a model can put right.
        log.exception("The tool %s failed", tool.name)
        why = redact(f"{type(error).__name__}: {error}")[:MAX_ERROR_CHARACTERS]
        return Outcome(turn.say("tools.failed", action=action), ok=False, data={"error": why})
    except asyncio.CancelledError as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise RuntimeError("it cancelled itself") from error


async def _call(tool: Tool, values: dict[str, Any], workers: Workers) -> str:
    async def awaited() -> str:
        return _as_text(await tool.function(**values))

    if not inspect.iscoroutinefunction(inspect.unwrap(tool.function, stop=inspect.iscoroutinefunction)):
        return await workers.call(tool.name, lambda: _as_text(tool.function(**values)))
    return await (workers.call_async(tool.origin, awaited) if tool.on_own_loop else contained(awaited()))


def _as_text(result: object) -> str:
    if result is None:
        return ""
    text = result if isinstance(result, str) else to_json(result, fallback=str).decode()
    cut = "…" if len(text) > MAX_RESULT_CHARACTERS else ""
    return text[:MAX_RESULT_CHARACTERS].strip().encode(errors="replace").decode() + cut
