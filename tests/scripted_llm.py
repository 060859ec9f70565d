"""A Chat Completions server on loopback that answers from a script, and refuses what real servers refuse.

llm.script(calls(("get_weather", {"location": "Beijing"})), says("It is sunny."))
await house.start(llm=llm.settings())
assert llm.results == [...]
"""

import asyncio
import itertools
import json
import re
from dataclasses import dataclass

import pytest
from aiohttp import web

KEY = "sk-scripted-0123456789"
_ids = itertools.count(1)


@dataclass
class Status:
    code: int
    message: str = "No."
    kind: str = "error"


def delta(finish=None, **fields):
    return {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def fragments(text, size=5):
    return [text[start : start + size] for start in range(0, len(text), size)]


def writes(text):
    return [delta(content=piece) for piece in fragments(text)]


def says(text, finish="stop"):
    """An answer is a list of chunks. It may also hold raw bytes, seconds to pause, and events to wait for."""
    return [delta(role="assistant"), *writes(text), delta(finish), {"choices": [], "usage": {"total_tokens": 1}}]


def calls(*wanted, text="", finish="tool_calls"):
    """Each is (name, arguments). Arguments that are a string go out as they are."""
    chunks = writes(text)
    for index, (name, arguments) in enumerate(wanted):
        opening = {"index": index, "id": f"call_{next(_ids)}", "type": "function", "function": {"name": name}}
        chunks.append(delta(tool_calls=[opening]))
        for piece in fragments(arguments if isinstance(arguments, str) else json.dumps(arguments)):
            chunks.append(delta(tool_calls=[{"index": index, "function": {"arguments": piece}}]))
    return [*chunks, delta(finish)]


def hangs():
    return [asyncio.Event()]


def trickles():
    return [b": keep-alive\n\n", 0.05] * 2000


class ScriptedLlm:
    def __init__(self):
        self.provider = None
        self.answers = []
        self.requests = []
        self.headers = []
        self.refused = []

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def settings(self, provider=None, **more):
        """The `llm:` block that leads here. The server then has that provider's quirks."""
        self.provider = provider
        chosen = {"provider": provider} if provider else {}
        if provider not in ("deepseek", "openai", "gemini"):
            chosen["model"] = "scripted"
        return {"base_url": self.url, "api_key_env": "SCRIPTED_KEY", **chosen, **more}

    def script(self, *answers):
        self.answers += answers

    @property
    def results(self):
        """The tool results in the last request."""
        return [message["content"] for message in self.requests[-1]["messages"] if message["role"] == "tool"]

    @property
    def offered(self):
        return [tool["function"]["name"] for tool in self.requests[-1].get("tools", ())]

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(body)
        self.headers.append(request.headers)
        if self.provider in ("deepseek", "openai", "gemini") and request.headers["Authorization"] != f"Bearer {KEY}":
            return self._error(Status(401, f"Incorrect API key provided: {request.headers['Authorization']}"))
        if fault := next(_faults(body, self.provider), None):
            self.refused.append(fault)
            return self._error(Status(400, fault))
        answer = self.answers.pop(0) if self.answers else Status(500, "The script has ended.")
        if isinstance(answer, Status):
            return self._error(answer)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for item in [*answer, b"data: [DONE]\n\n"]:
            if isinstance(item, asyncio.Event):
                await item.wait()
            elif isinstance(item, float):
                await asyncio.sleep(item)
            else:
                await response.write(item if isinstance(item, bytes) else f"data: {json.dumps(item)}\n\n".encode())
        return response

    def _error(self, status):
        body = {"error": {"message": status.message, "type": status.kind, "code": status.code}}
        return web.json_response([body] if self.provider == "gemini" else body, status=status.code)


def _faults(body, provider):
    messages, tools = body["messages"], body.get("tools")
    roles = [message["role"] for message in messages]
    if "system" in roles[1:]:
        yield "System message must be at the beginning."
    if next(role for role in roles if role != "system") != "user":
        yield "The history must start with a user turn."
    if tools == [] or len(tools or ()) > 128:
        yield "tools must hold 1 to 128 items."
    names = [tool["function"]["name"] for tool in tools or ()]
    if len(set(names)) < len(names):
        yield "Tool names must be unique."
    names += [call["function"]["name"] for message in messages for call in message.get("tool_calls", ())]
    yield from (f"Invalid name {name!r}." for name in names if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name))
    yield from _order_faults(messages)
    yield from _provider_faults(body, provider)


def _order_faults(messages):
    unanswered = []
    for message in messages:
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                yield "A tool message must answer a preceding call."
            unanswered.remove(message["tool_call_id"])
            continue
        if unanswered:
            yield "Each call must be followed by its tool message."
        if message.get("tool_calls") == [] or not (message.get("content") or message.get("tool_calls")):
            yield "A message needs content or calls."
        unanswered = [call["id"] for call in message.get("tool_calls", ())]
        if not all(unanswered) or len(set(unanswered)) < len(unanswered):
            yield "Each call needs an id of its own."
        for call in message.get("tool_calls", ()):
            try:
                dict(**json.loads(call["function"]["arguments"]))
            except (ValueError, TypeError):
                yield "Failed to parse tool call arguments as JSON."
    if unanswered:
        yield "Each call must be followed by its tool message."


def _provider_faults(body, provider):
    optional = {"deepseek": {"thinking"}, "openai": {"reasoning_effort"}, "ollama": {"reasoning_effort", "temperature"}}
    if unknown := body.keys() - {"model", "messages", "tools", "stream"} - optional.get(provider, set()):
        yield f"Unknown name {unknown}."
    answers = [message for message in body["messages"] if message["role"] == "assistant"]
    if provider == "deepseek":
        if body["model"] not in ("deepseek-flash", "deepseek-v4-pro", "deepseek-v4-flash"):
            yield "The supported API model names are deepseek-flash or deepseek-v4-pro."
        if body.get("thinking") != {"type": "disabled"} and not all("reasoning_content" in each for each in answers):
            yield "The reasoning_content in the thinking mode must be passed back to the API."
    elif any("reasoning_content" in each for each in answers) and provider in ("openai", "gemini"):
        yield "Unknown name reasoning_content."
    if provider == "openai" and "tools" in body and body.get("reasoning_effort") != "none":
        yield "Function tools with reasoning_effort are not supported."
    if provider == "gemini":
        for first in (each["tool_calls"][0] for each in answers if "tool_calls" in each):
            if not first.get("extra_content", {}).get("google", {}).get("thought_signature"):
                yield "Function call is missing a thought_signature."


@pytest.fixture
async def llm(monkeypatch):
    monkeypatch.setenv("SCRIPTED_KEY", KEY)
    async with ScriptedLlm() as server:
        yield server
    assert server.refused == []
