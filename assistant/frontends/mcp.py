"""The home as an MCP server. The app's model proposes calls; only the person, asked by the app itself, can confirm."""

import asyncio
import json
from collections.abc import Callable
from importlib.metadata import version
from typing import Any
from uuid import uuid4

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from assistant.errors import UserError
from assistant.locales import Locale
from assistant.tools.schemas import mended

Json = dict[str, Any]
Context = ServerRequestContext[Any]

INSTRUCTIONS = "Controls a home. Look up devices' names with find_devices. Report only what a result says happened."
QUESTION = "confirm"
NO_FIELDS: Json = {"type": "object", "properties": {}}


class HomeServer:
    def __init__(self, perform: Callable[..., Any]) -> None:
        """`perform(operation, **arguments)` reaches the assistant, and blocks."""
        self._perform = perform
        self.server: Server[Any] = Server(
            "assistant",
            version=version("assistant"),
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )

    async def _list_tools(self, _: Context, __: object) -> types.ListToolsResult:
        offered, _locale = await self._offered()
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=name,
                    description=entry["description"],
                    input_schema=entry["parameters"],
                    annotations=types.ToolAnnotations(read_only_hint="read_only" in entry["marks"]),
                )
                for name, entry in offered.items()
            ]
        )

    async def _offered(self) -> tuple[dict[str, Json], Locale]:
        """Other people's text stays here, since there is no knowing when it has left the app's context."""
        catalogue = await asyncio.to_thread(self._perform, "tools")
        offered = {each["name"]: each for each in catalogue["tools"] if not {"hidden", "untrusted"} & {*each["marks"]}}
        return offered, Locale(catalogue["language"])

    async def _call_tool(
        self, context: Context, asked: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        try:
            if asked.request_state:  # the app comes back with the person's answer
                return await self._decide(asked.request_state, (asked.input_responses or {}).get(QUESTION))
            return await self._propose(context, asked)
        except UserError as error:
            return _result(str(error), ok=False)

    async def _propose(
        self, context: Context, asked: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        offered, locale = await self._offered()
        if asked.name not in offered:
            return _result(locale.say("tools.unknown", tool=asked.name), ok=False)
        call = {"tool": asked.name, "arguments": mended(asked.arguments or {}, offered[asked.name]["parameters"])}
        conversation = uuid4().hex
        answer = await self._ask(conversation, calls=[call])
        if answer["reply"]["awaiting"] != "confirmation":
            return _outcome(answer)
        question = answer["reply"]["text"]
        capabilities = context.session.client_capabilities
        if capabilities is None or capabilities.elicitation is None:
            await self._ask(conversation, decision=False)
            return _result(locale.say("tools.app_cannot_ask"), ok=False)
        if context.protocol_version in MODERN_PROTOCOL_VERSIONS:
            form = types.ElicitRequestFormParams(message=question, requested_schema=NO_FIELDS)
            requests: types.InputRequests = {QUESTION: types.ElicitRequest(params=form)}
            return types.InputRequiredResult(input_requests=requests, request_state=conversation)
        try:
            response = await context.session.elicit_form(question, NO_FIELDS, context.request_id)
        except MCPError:
            response = None
        return await self._decide(conversation, response)

    async def _decide(self, conversation: str, response: object) -> types.CallToolResult:
        yes = isinstance(response, types.ElicitResult) and response.action == "accept"
        return _outcome(await self._ask(conversation, decision=yes))

    async def _ask(self, conversation: str, **fields: Any) -> Any:
        return await asyncio.to_thread(self._perform, "ask", origin="mcp", conversation=conversation, **fields)


def _outcome(answer: Json) -> types.CallToolResult:
    reply = answer["reply"]
    data = [json.dumps(each, ensure_ascii=False) for each in answer["data"] if each is not None]
    return _result("\n".join([reply["text"], *data]), bool(reply["calls"]) and all(c["ok"] for c in reply["calls"]))


def _result(text: str, ok: bool) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=not ok)
