"""One open page: it shows its token, then sends requests and hears what changes."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal
from uuid import uuid4

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, Field, ValidationError

from assistant.conversation import Conversations, Reply, Request
from assistant.errors import UserError
from assistant.frontends.web.access import Access
from assistant.frontends.web.board import ORIGIN, Board
from assistant.tools import Call, Services

if TYPE_CHECKING:
    from assistant.audio.clip import Samples

MAX_MESSAGE_BYTES = 2**20  # half a minute of sound
MAX_PAGES = 32
MAX_UNSENT = 500
TOKEN_SECONDS = 5
WRONG_TOKEN = 4401


class Asked(BaseModel):
    text: str = ""
    tool: Literal["set_states", "edit_list", "manage_rules", "cancel_scheduled"] | None = None
    arguments: dict[str, Any] = {}
    decision: bool | None = None
    control: str | None = Field(None, max_length=40)
    """Names one use of a control. Each is a conversation of its own, so that a slow device holds up nothing else."""


class Visit:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        services: Services,
        conversations: Conversations,
        board: Board,
        transcribe: "Callable[[Samples], Awaitable[str]] | None",
    ) -> None:
        self._socket = socket
        self._locale = services.locale
        self._conversations = conversations
        self._board = board
        self._transcribe = transcribe
        self._id = uuid4().hex
        self._unsent: asyncio.Queue[dict[str, Any]] = asyncio.Queue(MAX_UNSENT)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._hearing = asyncio.Lock()

    async def serve(self, access: Access) -> None:
        words = self._locale.data("web")["page"]
        with suppress(ConnectionError, TimeoutError):
            await self._socket.send_json({"type": "words", "words": words, "language": self._locale.language})
            first = await self._socket.receive(TOKEN_SECONDS)
            if first.type != WSMsgType.TEXT or not access.accepts(first.data):
                await self._socket.close(code=WRONG_TOKEN)
            elif self._board.pages >= MAX_PAGES:
                await self._socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            else:
                await self._converse()

    async def _converse(self) -> None:
        self._start(self._write())
        self._send({"type": "welcome", "hears": self._transcribe is not None})
        try:
            async with self._board.followed_by(self._send):
                async for message in self._socket:
                    if message.type == WSMsgType.TEXT:
                        self._start(self._ask(message.data))
                    elif message.type == WSMsgType.BINARY:
                        self._start(self._hear(message.data))
                    await asyncio.sleep(0)  # a flood meets its refusals before it piles up
        finally:
            for task in self._tasks:
                task.cancel()

    async def _ask(self, message: str) -> None:
        try:
            asked = Asked.model_validate_json(message)
        except ValidationError:
            return self._answer(Reply(self._locale.say("web.malformed"), "none"))
        calls = [Call(asked.tool, asked.arguments)] if asked.tool else []
        conversation = f"{self._id}/{asked.control}" if asked.control else self._id
        request = Request(asked.text, ORIGIN, conversation=conversation, calls=calls, decision=asked.decision)
        return self._answer(await self._put(request), asked.control)

    async def _hear(self, sound: bytes) -> None:
        """16 kHz mono, signed 16-bit little-endian."""
        if self._transcribe is None or self._hearing.locked():
            problem = "conversation.busy" if self._transcribe else "web.no_recogniser"
            return self._answer(Reply(self._locale.say(problem), "none"))
        import numpy as np

        started = asyncio.get_running_loop().time()
        try:
            async with self._hearing:
                text = await self._transcribe(np.frombuffer(sound, "<i2", len(sound) // 2))
        except UserError as error:
            return self._answer(Reply(str(error), "none"))
        timings = {"recognise": round((asyncio.get_running_loop().time() - started) * 1000)}
        return self._answer(await self._put(Request(text, ORIGIN, "spoken", self._id, timings_ms=timings)))

    async def _put(self, request: Request) -> Reply:
        # Closing the page must not cut an action short.
        return await asyncio.shield(self._conversations.ask(request))

    def _answer(self, reply: Reply, control: str | None = None) -> None:
        self._send({"type": "answer", "control": control, **reply.to_json()})

    def _send(self, message: dict[str, Any]) -> None:
        try:
            self._unsent.put_nowait(message)
        except asyncio.QueueFull:  # the page connects again, and starts afresh
            self._unsent = asyncio.Queue(MAX_UNSENT)
            self._start(self._socket.close(code=WSCloseCode.TRY_AGAIN_LATER))

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str(json.dumps(await self._unsent.get(), separators=(",", ":")))

    def _start(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
