"""The microphone and the speaker over MQTT: a state for an LED ring, and topics for buttons."""

import logging
from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter, ValidationError

from assistant.broker import Broker, Message
from assistant.config.fields import Percent
from assistant.config.mqtt import MqttSettings
from assistant.frontends.speech.controls import Controls
from assistant.frontends.speech.dialogue import Dialogue

log = logging.getLogger(__name__)

SWITCH = TypeAdapter(bool)
PERCENT = TypeAdapter[int](Percent)


class Remote:
    def __init__(self, broker: Broker, settings: MqttSettings, dialogue: Dialogue, controls: Controls) -> None:
        self._broker = broker
        self._prefix = settings.prefix
        self._dialogue = dialogue
        self._controls = controls
        dialogue.on_state = self._publish_state
        controls.on_change(self._publish_controls)
        broker.on_ready(self._publish_state)
        broker.on_ready(self._publish_controls)
        commands: dict[str, Callable[[str], object]] = {
            "mute/set": lambda payload: controls.set_muted(SWITCH.validate_python(payload)),
            "volume/set": lambda payload: controls.set_volume(PERCENT.validate_python(payload)),
            "listen": lambda _: dialogue.push_to_talk(),
            "stop": lambda _: dialogue.hush("stop"),
        }
        if settings.ask:
            for topic, command in commands.items():
                broker.subscribe(f"{self._prefix}/{topic}", partial(_obey, command))

    def _publish_state(self) -> None:
        self._publish("state", self._dialogue.state)

    def _publish_controls(self) -> None:
        self._publish("mute", "ON" if self._controls.muted else "OFF")
        self._publish("volume", str(self._controls.volume))

    def _publish(self, topic: str, payload: str) -> None:
        self._broker.publish(f"{self._prefix}/{topic}", payload, retain=True)


def _obey(command: Callable[[str], object], message: Message) -> None:
    if message.retained:
        return
    try:
        command(message.payload.decode(errors="replace").strip())
    except ValidationError as error:
        log.warning("A message on %s was ignored. %s.", message.topic, error.errors()[0]["msg"])
