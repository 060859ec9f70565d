"""The text interface over MQTT."""

import asyncio
import json
import logging
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat
from pydantic_core import from_json

from assistant.broker import Broker, Message
from assistant.conversation import Conversations, Reply, Request
from assistant.conversation.conversations import MAX_CHARACTERS
from assistant.store import Announcement, StoreError
from assistant.tools import Services

log = logging.getLogger(__name__)

MAX_PAYLOAD_BYTES = 1_000_000
MAX_LABEL = 200


class Envelope(BaseModel):
    id: str | bool | int | FiniteFloat | None = None


class Asked(Envelope):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str
    room: str | None = Field(None, max_length=MAX_LABEL)
    conversation: str | None = Field(None, max_length=MAX_LABEL)


class MqttFrontend:
    def __init__(self, services: Services, conversations: Conversations, broker: Broker, prefix: str) -> None:
        self._services = services
        self._conversations = conversations
        self._broker = broker
        self._reply_topic = f"{prefix}/reply"
        self._turns: set[asyncio.Task[Reply]] = set()
        broker.subscribe(f"{prefix}/ask", self._on_ask)
        broker.subscribe(f"{prefix}/say", self._on_say)
        conversations.on_reply(self._on_reply)

    async def run(self) -> None:
        try:
            await self._services.outbox.drain("mqtt", self._announce)
        finally:
            for turn in self._turns:
                turn.cancel()

    def _on_ask(self, message: Message) -> None:
        if message.retained:
            return
        request = self._read(message.payload)
        if isinstance(request, Reply):
            self._publish(request)
            return
        turn = asyncio.create_task(self._conversations.ask(request))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)

    def _read(self, payload: bytes) -> Request | Reply:
        """The request, or the reply that refuses it."""
        text = payload[:MAX_PAYLOAD_BYTES].decode("utf-8-sig", errors="replace")
        if not text.lstrip().startswith("{"):
            return Request(text, "mqtt")
        request_id = None
        try:
            # Even a request that is too long to read whole is refused under its id, which its sender is waiting for.
            request_id = Envelope.model_validate(from_json(text, allow_partial=True)).id
            asked = Asked.model_validate_json(text)
        except ValueError:
            is_too_long = len(payload) > MAX_PAYLOAD_BYTES
            return self._refusal(request_id, "conversation.too_long" if is_too_long else "conversation.malformed")
        return Request(asked.text, "mqtt", conversation=asked.conversation, room=asked.room, id=request_id)

    def _refusal(self, request_id: Any, key: str) -> Reply:
        return Reply(self._services.locale.say(key, limit=MAX_CHARACTERS), "none", id=request_id, heard="")

    def _on_say(self, message: Message) -> None:
        text = message.payload[:MAX_PAYLOAD_BYTES].decode("utf-8-sig", errors="replace").strip()
        if message.retained or not text:
            return
        if len(text) > MAX_CHARACTERS:
            self._publish(self._refusal(None, "conversation.too_long"))
            return
        try:
            self._services.outbox.add(text)
        except StoreError as error:
            log.warning("An announcement was refused: %s", error)

    def _on_reply(self, request: Request, reply: Reply) -> None:
        if request.text or request.origin == "mqtt":
            self._publish(reply)

    def _publish(self, reply: Reply) -> None:
        self._broker.publish(self._reply_topic, _payload(reply))

    async def _announce(self, announcement: Announcement) -> bool:
        return await self._broker.deliver(self._reply_topic, _payload(Reply.announcing(announcement)))


def _payload(reply: Reply) -> bytes:
    return json.dumps(reply.to_json(), ensure_ascii=False).encode(errors="replace")
