"""The broker."""

import re
from typing import Annotated

from pydantic import AfterValidator, field_validator

from assistant.config.fields import ConfigPath, Port
from assistant.config.section import Section
from assistant.config.topics import Topic

BaseTopic = Annotated[Topic, AfterValidator(lambda topic: topic.rstrip("/"))]


class MqttSettings(Section):
    host: str = "127.0.0.1"
    port: Port | None = None
    """Default: 1883, or 8883 with TLS."""
    username: str | None = None
    password_env: str = "MQTT_PASSWORD"
    """The secret that holds the password."""
    tls: bool = False
    """Encrypt, and verify the broker's certificate. Naming any certificate file turns it on too."""
    ca_file: ConfigPath | None = None
    """The authority that signed the broker's certificate. Default: those that the system trusts."""
    cert_file: ConfigPath | None = None
    """A client certificate."""
    key_file: ConfigPath | None = None
    """The client certificate's key, unless it is in cert_file."""
    ask: bool = False
    """Serve the text interface."""
    prefix: BaseTopic = "assistant"
    """The first level of this assistant's own topics."""
    discovery: bool = True
    """Adopt the devices that announce themselves."""
    discovery_prefix: BaseTopic = "homeassistant"
    """Where devices announce themselves in Home Assistant's way."""
    zigbee2mqtt_topic: BaseTopic = "zigbee2mqtt"
    """Zigbee2MQTT's base topic. One without a slash is found by itself."""

    @property
    def encrypted(self) -> bool:
        return self.tls or bool(self.ca_file or self.cert_file)

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (8883 if self.encrypted else 1883)

    @field_validator("host")
    @classmethod
    def _bare_host(cls, host: str) -> str:
        if not host or any(mark in host for mark in "/@ ") or host.count(":") == 1:
            raise ValueError("give only the name or address, such as 192.168.1.10; port and tls are keys of their own")
        if re.fullmatch(r"\d+(\.\d+){3}", host):  # the system would read 192.168.001.010 as octal
            return ".".join(str(int(part)) for part in host.split("."))
        return host
