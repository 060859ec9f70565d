"""Pretend devices that speak the short form of devices.yaml over MQTT, as real ones would."""

import json
from pathlib import Path
from typing import Any

import yaml

from assistant.broker import Broker, Message
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from assistant.locales import Locale

HOME_FILE = Path(__file__).with_name("home.yaml")
Fields = dict[str, Any]


class PretendHome:
    def __init__(self, port: int, locale: Locale) -> None:
        self._devices: list[Fields] = yaml.safe_load(HOME_FILE.read_bytes())
        self._names: dict[str, str] = locale.data("demo").get("names", {})
        self._states = {device["topic"]: device.pop("starts") for device in self._devices}
        self.broker = Broker(MqttSettings(port=port), Secrets())
        for topic in self._states:
            self.broker.subscribe(f"{topic}/set", self._obey)
        self.broker.on_ready(self._report_all)

    def devices_file(self) -> Fields:
        """What the owner of this home would write, in their language."""
        return {
            "devices": [
                device | {key: self._names.get(device[key], device[key]) for key in ("name", "room")}
                for device in self._devices
            ]
        }

    def _report_all(self) -> None:
        for topic in self._states:
            self._report(topic)

    def _obey(self, message: Message) -> None:
        topic = message.topic.removesuffix("/set")
        self._states[topic] = obeyed(self._states[topic], json.loads(message.payload))
        self._report(topic)

    def _report(self, topic: str) -> None:
        if self._states[topic]:
            self.broker.publish(topic, json.dumps(self._states[topic]), retain=True)


def obeyed(state: Fields, command: Fields) -> Fields:
    """A device's state after a command."""
    fields = {key: value for key, value in command.items() if key != "press" and value not in ("NEXT", "PREVIOUS")}
    if fields.get("brightness") or fields.get("speed"):
        fields.setdefault("state", "ON")
    if "position" in fields:
        fields["state"] = "OPEN" if fields["position"] else "CLOSE"
    elif "position" in state and fields.get("state") in ("OPEN", "CLOSE"):
        fields["position"] = 100 if fields["state"] == "OPEN" else 0
    return state | fields
