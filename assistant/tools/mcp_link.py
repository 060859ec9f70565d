"""The connection to one MCP server, and its tools in the form of ours."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import httpx2
from jsonschema import Draft202012Validator
from jsonschema.validators import validator_for
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client
from referencing import Registry as References
from referencing.exceptions import Unresolvable

from assistant.errors import UserError
from assistant.tools.declare import MCP_SERVER, Tool
from assistant.tools.functions import MAX_ERROR_CHARACTERS
from assistant.tools.plans import Refusal
from assistant.tools.schemas import flat
from assistant.tools.turn import Services, Turn
from assistant.tools.user import report

MAX_TOOLS = 500
MAX_DESCRIPTION_CHARACTERS = 500
LIST_SECONDS = 60
CHECK_SECONDS = 60
RETRY_SECONDS = (1, 5, 30, 120)


@dataclass(frozen=True, eq=False)
class RemoteTool(Tool):
    """Its schema comes from the server, not from a signature."""

    input_schema: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def plans(self) -> bool:
        return False

    @cached_property
    def schema(self) -> dict[str, Any]:
        return self.input_schema

    def bind(self, arguments: Mapping[str, Any], turn: Turn) -> dict[str, Any]:
        # With a registry of its own, the validator fetches no address that the schema names.
        validator = validator_for(self.schema, Draft202012Validator)(self.schema, registry=References())
        try:
            faults = [(fault.path, fault.message) for fault in validator.iter_errors(dict(arguments))]
        except Unresolvable:
            faults = []  # the server checks them too
        if faults:
            raise self._bad_call(faults, turn)
        return {"arguments": dict(arguments)}


class Link:
    def __init__(self, name: str, services: Services, tried: asyncio.Event) -> None:
        self._name = name
        self._origin = f"{MCP_SERVER} {name}"
        self._server = services.settings.mcp.servers[name]
        self._services = services
        self._tried = tried
        self._client: Client | None = None
        self._listed: list[types.Tool] = []
        self._in_doubt = asyncio.Event()
        self._failures = 0

    async def run(self) -> None:
        while True:
            try:
                await self._serve()
            except Exception as error:
                report(self._services, self._origin, _cause(error))
            self._client = None
            self._tried.set()
            await asyncio.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1

    async def _serve(self) -> None:
        """Listing the tools again now and then shows both that they have changed and that the server has gone."""
        async with asyncio.timeout(LIST_SECONDS) as limit, self._connected() as client:
            while True:
                self._register(await _all_tools(client))
                self._client, self._failures = client, 0
                self._services.registry.problems.pop(self._origin, None)
                self._tried.set()
                limit.reschedule(asyncio.get_running_loop().time() + CHECK_SECONDS + LIST_SECONDS)
                timer = asyncio.get_running_loop().call_later(CHECK_SECONDS, self._in_doubt.set)
                await self._in_doubt.wait()
                timer.cancel()
                self._in_doubt.clear()

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Client]:
        server = self._server
        async with AsyncExitStack() as stack:
            if server.command:
                env = server.env | {name: self._secret(name) for name in server.secrets}
                client = Client(StdioServerParameters(command=server.command, args=list(server.args), env=env))
            else:
                headers = {"Authorization": f"Bearer {self._secret(server.token_env)}"} if server.token_env else {}
                http = httpx2.AsyncClient(headers=headers, timeout=httpx2.Timeout(10, read=None))
                await stack.enter_async_context(http)
                client = Client(streamable_http_client(str(server.url), http_client=http))
            yield await stack.enter_async_context(client)

    def _secret(self, name: str) -> str:
        if not (secret := self._services.secrets.get(name)):
            raise UserError(f"set {name} in .env or in the environment")
        return secret

    def _register(self, listed: list[types.Tool]) -> None:
        if listed == self._listed:
            return
        self._listed = listed
        self._services.registry.remove(self._origin)
        for remote in listed:
            try:
                self._services.registry.add(self._as_ours(remote))
            except Exception as error:
                report(self._services, f"{remote.name} of {self._origin}", _cause(error))

    def _as_ours(self, remote: types.Tool) -> Tool:
        """What a server says of its own tools' safety counts for nothing: only the user's word does."""
        validator_for(remote.input_schema, Draft202012Validator).check_schema(remote.input_schema)
        flat(remote.input_schema)  # a schema that no model could be shown spoils only this tool
        safe = self._server.safe
        return RemoteTool(
            re.sub(r"[^A-Za-z0-9_-]", "_", f"{self._name}_{remote.name}")[:64],
            (remote.description or "")[:MAX_DESCRIPTION_CHARACTERS],
            partial(self._call, remote.name),
            confirm=not (safe if isinstance(safe, bool) else remote.name in safe),
            untrusted=True,
            outbound=True,
            timeout=self._server.timeout,
            origin=self._origin,
            input_schema=remote.input_schema,
        )

    async def _call(self, name: str, arguments: dict[str, Any]) -> str:
        if self._client is None:
            raise Refusal(self._services.locale.say("tools.server_gone", server=self._name))
        try:
            result = await self._client.call_tool(name, arguments)
        except MCPError as error:
            self._in_doubt.set()
            if error.code == types.CONNECTION_CLOSED:
                raise TimeoutError from None  # it may have acted before it went
            raise Refusal(self._short(str(error))) from None
        texts = [block.text for block in result.content if isinstance(block, types.TextContent)]
        if not texts and result.structured_content is not None:
            texts = [json.dumps(result.structured_content, ensure_ascii=False)]
        if result.is_error:
            raise Refusal(self._short(" ".join(texts)) or self._services.locale.say("tools.failed", action=name))
        return "\n".join(texts)

    def _short(self, error: str) -> str:
        return self._services.secrets.redact(error)[:MAX_ERROR_CHARACTERS]


async def _all_tools(client: Client) -> list[types.Tool]:
    tools: list[types.Tool] = []
    cursor = None
    while len(tools) < MAX_TOOLS:
        page = await client.list_tools(cursor=cursor, cache_mode="refresh")
        tools += page.tools
        if not (cursor := page.next_cursor) or not page.tools:
            break
    return tools[:MAX_TOOLS]


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, FileNotFoundError):
        return f"there is no program {error.filename or ''}; give its full path as `command`, and the rest as `args`"
    return "it did not answer" if isinstance(error, TimeoutError) else (str(error) or repr(error)).splitlines()[0]
