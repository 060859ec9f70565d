"""How commands reach the running daemon: JSON lines on loopback, with a token from a private file.

A command sends one line, `{"token", "operation", "arguments"}`. It gets any number of `{"event"}` lines, and then
`{"result"}` or `{"error"}`.
"""

import asyncio
import hmac
import json
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from assistant.errors import UserError

log = logging.getLogger(__name__)

Emit = Callable[[Any], None]
Operation = Callable[..., Awaitable[Any]]
MAX_LINE_BYTES = 2**20
FIRST_LINE_SECONDS = 5


class Control:
    def __init__(self) -> None:
        self._operations: dict[str, Operation] = {}
        self._token = secrets.token_urlsafe(32)

    def offer(self, name: str, operation: Operation) -> None:
        """`await operation(emit, **arguments)` gives JSON values, or raises UserError."""
        self._operations[name] = operation

    async def perform(self, name: str, emit: Emit, arguments: dict[str, Any]) -> Any:
        if name not in self._operations:
            raise UserError(f"The assistant cannot {name} as it is running now.")
        return await self._operations[name](emit, **arguments)

    async def start(self, address_file: Path) -> asyncio.Server:
        server = await asyncio.start_server(self._serve, "127.0.0.1", limit=MAX_LINE_BYTES)
        address = {"port": server.sockets[0].getsockname()[1], "token": self._token}
        try:
            address_file.touch(mode=0o600)
            address_file.write_text(json.dumps(address), encoding="utf-8")
        except OSError as error:
            log.warning("Commands cannot reach this daemon: %s cannot be written (%s)", address_file, error.strerror)
        return server

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def send(**line: Any) -> None:
            if not writer.is_closing():
                writer.write(json.dumps(line).encode() + b"\n")

        with closing(writer), suppress(ConnectionError):
            if (asked := await self._read(reader)) is None:
                return
            try:
                send(result=await self.perform(asked["operation"], lambda e: send(event=e), asked["arguments"]))
            except UserError as error:
                send(error=str(error))
            await writer.drain()

    async def _read(self, reader: asyncio.StreamReader) -> Any:
        try:
            async with asyncio.timeout(FIRST_LINE_SECONDS):
                asked = json.loads(await reader.readline())
            return asked if hmac.compare_digest(asked["token"], self._token) else None
        except (ValueError, KeyError, TypeError, RecursionError, TimeoutError):
            return None
