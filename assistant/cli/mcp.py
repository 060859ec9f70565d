"""`assistant mcp`."""

import asyncio
import sys
import threading
from contextlib import ExitStack, redirect_stdout
from typing import Any

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import Session, open_session, running_daemon
from assistant.config.folders import Folders


@click.command
@pass_folders
def mcp(folders: Folders) -> None:
    """Offer the home to a desktop AI app, as an MCP server on standard input and output."""
    with ExitStack() as stack:
        asyncio.run(_serve(_Way(folders, stack)))


class _Way:
    """An app keeps its servers for days, and a daemon may come and go meanwhile."""

    def __init__(self, folders: Folders, stack: ExitStack) -> None:
        self._folders = folders
        self._stack = stack
        self._own: Session | None = None
        self._choosing = threading.Lock()

    def perform(self, operation: str, **arguments: Any) -> Any:
        return self.session().perform(operation, **arguments)

    def session(self) -> Session:
        with self._choosing:
            session = (
                running_daemon(self._folders) or self._own or self._stack.enter_context(open_session(self._folders))
            )
            if not session.has_daemon:
                self._own = session
            return session


async def _serve(way: _Way) -> None:
    from mcp.server.stdio import stdio_server

    from assistant.frontends.mcp import HomeServer

    with redirect_stdout(sys.stderr):  # the user's tools may print as they load
        way.session()
    server = HomeServer(way.perform).server
    async with stdio_server() as (incoming, outgoing):
        with redirect_stdout(sys.stderr):
            await server.run(incoming, outgoing, server.create_initialization_options())
