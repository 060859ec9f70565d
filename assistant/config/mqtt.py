"""The broker."""

from assistant.config.section import Section


class MqttSettings(Section):
    host: str = "127.0.0.1"
    port: int = 1883
    ask: bool = False
    """Serve the text interface."""
    discovery: bool = True
    prefix: str = "assistant"
    """The first level of this assistant's own topics."""
