"""The tools of MCP servers. The SDK is imported only if there is a server."""

import asyncio
from contextlib import suppress
from importlib import import_module

from assistant.tools.turn import Services

PATIENCE_SECONDS = 20


class McpClients:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tried = {name: asyncio.Event() for name in services.settings.mcp.servers}

    async def run(self) -> None:
        """Keep the configured servers' tools in the registry until cancelled."""
        if not self._tried:
            return
        await asyncio.to_thread(import_module, "assistant.tools.mcp_link")
        from assistant.tools.mcp_link import Link

        async with asyncio.TaskGroup() as group:
            for name, tried in self._tried.items():
                group.create_task(Link(name, self._services, tried).run())

    async def ready(self) -> None:
        """Wait until each server has listed its tools, or has failed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                for tried in self._tried.values():
                    await tried.wait()
