"""The one MQTT connection."""

from assistant.broker.broker import Broker
from assistant.broker.link import Message

__all__ = ["Broker", "Message"]
