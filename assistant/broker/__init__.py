"""The one MQTT connection."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets


@dataclass(frozen=True)
class Message:
    topic: str
    payload: bytes
    retained: bool


class Broker:
    """Handlers run on the event loop, in the order in which their messages arrived."""

    def __init__(self, settings: MqttSettings, secrets: Secrets, will: tuple[str, str] | None = None) -> None:
        """`will` is a topic and a payload, retained."""
        self.connected = False
        self.problem: str | None = None

    async def run(self) -> None:
        """Connect, and keep connected until cancelled; then publish the will and disconnect."""

    def subscribe(self, topic: str, handler: Callable[[Message], None]) -> None: ...

    def on_ready(self, listener: Callable[[], None]) -> None:
        """Called after each connect, once the retained messages of all subscriptions have been handled."""

    async def ready(self, timeout: float) -> bool:
        """Wait until the first connect is ready or has failed."""
        return False

    def publish(self, topic: str, payload: str | bytes, retain: bool = False) -> bool:
        """False if there is no connection. Nothing is ever queued for later."""
        return False

    async def deliver(self, topic: str, payload: str | bytes) -> bool:
        """Publish, and tell whether the broker acknowledged it."""
        return False
