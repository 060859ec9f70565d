"""`assistant mcp`."""

import asyncio
import sys
import threading
from contextlib import ExitStack, redirect_stdout
from typing import Any

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import Session, own_session, running_daemon
from assistant.config.folders import Folders


@click.command
@pass_folders
def mcp(folders: Folders) -> None:
    """Offer the home to a desktop AI app, as an MCP server on standard input and output."""
    with ExitStack() as stack:
        asyncio.run(_serve(_Sessions(folders, stack)))


class _Sessions:
    """An app keeps its servers for days, and a daemon may come and go meanwhile."""

    def __init__(self, folders: Folders, stack: ExitStack) -> None:
        self._folders = folders
        self._stack = stack
        self._own: Session | None = None
        self._choosing = threading.Lock()

    def perform(self, operation: str, **arguments: Any) -> Any:
        return self.current().perform(operation, **arguments)

    def current(self) -> Session:
        with self._choosing:
            if daemon := running_daemon(self._folders):
                return daemon
            if self._own is None:
                self._own = self._stack.enter_context(own_session(self._folders))
            return self._own


async def _serve(sessions: _Sessions) -> None:
    from mcp.server.stdio import stdio_server

    from assistant.frontends.mcp import HomeServer

    with redirect_stdout(sys.stderr):  # the user's tools may print as they load
        sessions.current()
    server = HomeServer(sessions.perform).server
    async with stdio_server() as (incoming, outgoing):
        with redirect_stdout(sys.stderr):
            await server.run(incoming, outgoing, server.create_initialization_options())
