"""Requests from the command line."""

from functools import partial
from typing import Any
from uuid import uuid4

from assistant.conversation import Conversations, Progress, Request
from assistant.frontends.control import Control, Emit
from assistant.tools import Call, Done


def offer_requests(control: Control, conversations: Conversations) -> None:
    control.offer("ask", partial(_ask, conversations))


async def _ask(conversations: Conversations, emit: Emit, calls: Any = (), **fields: Any) -> dict[str, Any]:
    request = Request(calls=[Call(**call) for call in calls], id=f"terminal-{uuid4().hex[:8]}", **fields)
    progress = Progress(lambda text: emit({"text": text}), lambda done: emit({"call": _detail(done)}))
    reply = await conversations.ask(request, progress)
    return {"reply": reply.to_json(), "data": [done.outcome.data for done in reply.done]}


def _detail(done: Done) -> dict[str, Any]:
    return done.summary() | {"text": done.outcome.text}
