"""The tools of MCP servers."""

from assistant.tools.turn import Services


class McpClients:
    def __init__(self, services: Services) -> None: ...

    async def run(self) -> None:
        """Keep the configured servers' tools in the registry until cancelled."""

    async def ready(self) -> None:
        """Wait until each server has listed its tools, or has failed."""
