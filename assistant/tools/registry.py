"""The tools that this assistant has."""

import threading
from collections.abc import Iterator
from types import ModuleType

from assistant.tools.declare import Tool


class Registry:
    def __init__(self) -> None:
        # Replaced, never changed, since hearing reads the registry from its own thread.
        self._tools: dict[str, Tool] = {}
        self._editing = threading.Lock()
        self.revision = 0
        self.problems: dict[str, str] = {}
        """Why a file, tool or MCP server is missing, by its name."""

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def get(self, name: str) -> Tool | None:
        return self._tools.get(name)

    def add(self, tool: Tool) -> None:
        with self._editing:
            if (taken := self._tools.get(tool.name, tool)) is not tool:
                raise ValueError(f"there is already a tool called {tool.name} ({taken.origin})")
            self._replace(self._tools | {tool.name: tool})

    def add_module(self, module: ModuleType) -> None:
        for tool in tools_in(module):
            self.add(tool)

    def remove(self, origin: str) -> None:
        with self._editing:
            self._replace({name: tool for name, tool in self._tools.items() if tool.origin != origin})

    def _replace(self, tools: dict[str, Tool]) -> None:
        self._tools = tools
        self.revision += 1


def tools_in(module: object) -> list[Tool]:
    return list(dict.fromkeys(value for value in vars(module).values() if isinstance(value, Tool)))
