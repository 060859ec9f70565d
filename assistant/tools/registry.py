"""The tools that this assistant has."""

from collections.abc import Iterator
from types import ModuleType

from assistant.tools.declare import Tool


class Registry:
    def __init__(self) -> None:
        self._tools: dict[str, Tool] = {}
        self.revision = 0

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def get(self, name: str) -> Tool | None:
        return self._tools.get(name)

    def add(self, tool: Tool) -> None:
        if self._tools.get(tool.name, tool) is not tool:
            raise ValueError(f"there is already a tool called {tool.name}")
        self._replace(self._tools | {tool.name: tool})

    def add_module(self, module: ModuleType) -> None:
        for value in vars(module).values():
            if isinstance(value, Tool):
                self.add(value)

    def _replace(self, tools: dict[str, Tool]) -> None:
        # A new dict each time, since hearing reads the registry from its own thread.
        self._tools = tools
        self.revision += 1
