"""The registry as commands see it, for `assistant tools` and `assistant mcp`."""

from functools import partial
from typing import Any

from assistant.frontends.control import Control, Emit
from assistant.tools import Services, Tool
from assistant.tools.schemas import flat

MARKS = ("confirm", "read_only", "untrusted", "hidden")


def offer_tools(control: Control, services: Services) -> None:
    control.offer("tools", partial(_catalogue, services))


async def _catalogue(services: Services, _: Emit) -> dict[str, Any]:
    registry = services.registry
    return {
        "tools": [_entry(tool) for tool in registry],
        "problems": dict(registry.problems),
        "language": services.locale.language,
    }


def _entry(tool: Tool) -> dict[str, Any]:
    return {
        "name": tool.name,
        "description": tool.description,
        "origin": tool.origin,
        "marks": [mark for mark in MARKS if getattr(tool, mark)],
        "sentences": list(tool.sentences),
        "parameters": flat(tool.schema),
    }
