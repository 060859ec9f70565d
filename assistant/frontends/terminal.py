"""Requests from the command line, and the daemon's printed replies."""

from functools import partial
from typing import Any
from uuid import uuid4

from assistant.conversation import Conversations, Progress, Reply, Request
from assistant.frontends.control import Control, Emit
from assistant.store import Announcement
from assistant.tools import Call, Done, Services


def offer_requests(control: Control, conversations: Conversations) -> None:
    control.offer("ask", partial(_ask, conversations))


async def _ask(conversations: Conversations, emit: Emit, calls: Any = (), **fields: Any) -> dict[str, Any]:
    request = Request(calls=[Call(**call) for call in calls], id=f"terminal-{uuid4().hex[:8]}", **fields)
    progress = Progress(lambda text: emit({"text": text}), lambda done: emit({"call": _detail(done)}))
    reply = await conversations.ask(request, progress)
    return {"reply": reply.to_json(), "data": [done.outcome.data for done in reply.done]}


def _detail(done: Done) -> dict[str, Any]:
    return done.summary() | {"text": done.outcome.text}


class Printer:
    """Prints spoken turns and announcements: on a terminal, and into a log only with `log_requests`."""

    def __init__(self, services: Services, conversations: Conversations, show: Emit) -> None:
        self._services = services
        self._show = show
        conversations.on_reply(self._on_reply)

    async def run(self) -> None:
        await self._services.outbox.drain("terminal", self._announce)

    def _on_reply(self, request: Request, reply: Reply) -> None:
        self._show(reply)

    async def _announce(self, announcement: Announcement) -> bool:
        self._show(Reply.announcing(announcement))
        return True
