"""The registry as commands see it, for `assistant tools` and `assistant mcp`."""

import difflib
from functools import partial
from typing import Any

from assistant.errors import UserError
from assistant.frontends.control import Control, Emit
from assistant.text import printable
from assistant.tools import Services, Tool
from assistant.tools.schemas import flat, mended

MARKS = ("confirm", "read_only", "untrusted", "hidden")


def offer_tools(control: Control, services: Services) -> None:
    control.offer("tools", partial(_catalogue, services))
    control.offer("tool", partial(_describe, services))
    control.offer("mend", partial(_mend, services))


async def _catalogue(services: Services, _: Emit) -> dict[str, Any]:
    registry = services.registry
    return {
        "tools": [_entry(tool) for tool in registry],
        "problems": dict(registry.problems),
        "language": services.locale.language,
    }


async def _describe(services: Services, _: Emit, name: str) -> dict[str, Any]:
    return _entry(_named(services, name))


async def _mend(services: Services, _: Emit, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """On a command line, numbers and lists are text too."""
    return mended(arguments, flat(_named(services, name).schema))


def _named(services: Services, name: str) -> Tool:
    tools = {tool.name: tool for tool in services.registry}
    if name not in tools:
        close = difflib.get_close_matches(name, tools, 1)
        hint = f"Did you mean {close[0]}?" if close else "`assistant tools` lists them."
        raise UserError(printable(f"There is no tool called {name}. {hint}"))
    return tools[name]


def _entry(tool: Tool) -> dict[str, Any]:
    return {
        "name": tool.name,
        "description": tool.description,
        "origin": tool.origin,
        "marks": [mark for mark in MARKS if getattr(tool, mark)],
        "sentences": list(tool.sentences),
        "parameters": flat(tool.schema),
    }
