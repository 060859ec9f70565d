"""Keeps a connection to the broker, and routes its messages."""

import asyncio
import logging
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from paho.mqtt.matcher import MQTTMatcher

from assistant.broker.link import Link, Message
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from assistant.config.topics import is_filter, is_topic
from assistant.errors import UserError

RETRY_SECONDS = 1.0
CATCH_UP_SECONDS = 30.0
DELIVERY_SECONDS = 5.0

Handler = Callable[[Message], None]
log = logging.getLogger(__name__)


class Broker:
    """Handlers run on the event loop, in the order in which their messages arrived."""

    def __init__(self, settings: MqttSettings, secrets: Secrets, will: tuple[str, str] | None = None) -> None:
        """`will` is a topic and a payload, retained."""
        self.problem: str | None = None
        """Why there is no connection."""
        self.connected_at = 0.0
        self._settings = settings
        self._secrets = secrets
        self._will = will
        # With the same id, a new connection ends any that the broker still holds, so its will cannot come later.
        self._client_id = f"assistant{uuid.uuid4().hex[:12]}"
        self._link: Link | None = None
        self._handlers: dict[str, list[Handler]] = {}
        self._matcher: Any = MQTTMatcher()  # type: ignore[no-untyped-call]
        self._unsent_topics: dict[str, None] = {}
        self._subscription_count = 0
        self._caught_up_listeners: list[Callable[[], None]] = []
        self._ready_listeners: list[Callable[[], object]] = []
        self._tried = asyncio.Event()

    @property
    def connected(self) -> bool:
        link = self._link
        return link is not None and not link.lost.is_set()

    async def run(self) -> None:
        """Connect, and keep connected until cancelled; then publish the will and disconnect."""
        while True:
            link = Link(self._settings, self._client_id, self._route)
            try:
                if await link.open(self._secrets.get(self._settings.password_env), self._will):
                    await self._serve(link)
            except UserError as error:  # from .env, which may be mended
                link.close(str(error))
            except asyncio.CancelledError:
                if self.connected:
                    await link.leave(self._will)
                raise
            finally:
                link.close()
            self._note_problem(link.problem)
            await asyncio.sleep(RETRY_SECONDS)

    def subscribe(self, topic: str, handler: Handler) -> None:
        """The topic's retained message is sent again, to all of its handlers."""
        if not is_filter(topic):
            raise ValueError(f"cannot subscribe to {topic!r}")
        handlers = self._handlers.get(topic, [])
        if handler not in handlers:
            self._matcher[topic] = self._handlers[topic] = [*handlers, handler]
        self._subscription_count += 1
        if self.connected:
            if not self._unsent_topics:
                asyncio.get_running_loop().call_soon(self._send_subscriptions)
            self._unsent_topics[topic] = None

    def unsubscribe(self, topic: str, handler: Handler) -> None:
        if others := [other for other in self._handlers[topic] if other != handler]:
            self._matcher[topic] = self._handlers[topic] = others
            return
        del self._matcher[topic], self._handlers[topic]
        if self._link and self.connected:
            self._link.unsubscribe(topic)

    def on_caught_up(self, listener: Callable[[], None]) -> None:
        """Called on the way to being ready, whenever retained messages have been handled. It may subscribe to more."""
        self._caught_up_listeners.append(listener)

    def on_ready(self, listener: Callable[[], object]) -> None:
        """Called after each connect, once the retained messages of all subscriptions have been handled."""
        self._ready_listeners.append(listener)

    async def ready(self, timeout: float) -> bool:
        """Wait until the first connect is ready or has failed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await self._tried.wait()
        return self._tried.is_set() and self.connected

    def publish(self, topic: str, payload: str | bytes, retain: bool = False) -> bool:
        """False if there is no connection. Nothing is ever queued for later."""
        return bool(self._link and self.connected and is_topic(topic) and self._link.publish(topic, payload, retain))

    async def deliver(self, topic: str, payload: str | bytes) -> bool:
        """Publish, and tell whether the broker acknowledged it."""
        return bool(self._link and self.connected and await self._link.deliver(topic, payload, False, DELIVERY_SECONDS))

    async def verify(self, timeout: float) -> bool:
        """Whether the broker has all that was published. If it does not say so in time, the connection is dropped."""
        if (link := self._link) is None:
            return False
        if not (answered := await link.round_trip(timeout)):
            link.close("it does not answer")
        return answered

    async def _serve(self, link: Link) -> None:
        self._link, self.connected_at = link, time.time()
        if self.problem:
            log.info("The broker at %s:%s is back.", *self._settings.address)
        self.problem = None
        self._unsent_topics = dict.fromkeys(self._handlers)
        if await self._catch_up():
            for listener in self._ready_listeners:
                _call(listener)
            self._tried.set()
        await link.lost.wait()

    async def _catch_up(self) -> bool:
        """Retained announcements lead to more subscriptions, which have retained messages of their own."""
        covered = None
        while covered != self._subscription_count:
            covered = self._subscription_count
            self._send_subscriptions()
            if not await self.verify(CATCH_UP_SECONDS):
                return False
            for listener in self._caught_up_listeners:
                _call(listener)
        return True

    def _send_subscriptions(self) -> None:
        topics, self._unsent_topics = self._unsent_topics, {}
        if self._link:
            self._link.subscribe([topic for topic in topics if topic in self._handlers])

    def _route(self, message: Message) -> None:
        matching = (handler for handlers in self._matcher.iter_match(message.topic) for handler in handlers)
        for handler in dict.fromkeys(matching):
            _call(handler, message)

    def _note_problem(self, reason: str) -> None:
        host, port = self._settings.address
        problem = f"No connection to the broker at {host}:{port}: {reason}."
        if problem != self.problem:
            log.warning("%s", problem)
        self.problem = problem
        self._tried.set()


def _call(listener: Callable[..., object], *arguments: object) -> None:
    try:
        listener(*arguments)
    except Exception:
        log.exception("A listener to the broker failed.")
