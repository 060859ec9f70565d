"""The real daemon on a real broker, with pretend devices that obey short-form commands."""

import asyncio
import json
import time
from contextlib import suppress

import paho.mqtt.client as mqtt
import yaml

from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.conversation import Request
from assistant.daemon.daemon import Daemon
from assistant.demo.devices import obeyed


async def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        await asyncio.sleep(0.005)
    return value


class House:
    """
    house.add("Desk lamp", "light", room="Study", features=["brightness"], state={"state": "OFF"})
    await house.start(room="Study")
    assert (await house.ask("lamp on")).text == ...
    assert house.commands == [("home/study/desk_lamp", {"state": "ON"})]
    """

    def __init__(self, folder, broker):
        self.folders = Folders(folder / "config", folder / "data")
        self.folders.config.mkdir()
        self.broker = broker
        self.devices = []
        self.layout = {}  # further top-level keys of devices.yaml
        self.states = {}
        self.commands = []
        self.deaf = set()  # topics whose devices ignore commands
        self.replies = []  # as published on assistant/reply
        self.status = None
        self.daemon = None
        self._running = None
        self._barrier = None
        self.client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2)
        self.client.on_connect = lambda client, *_: client.subscribe([("#", 0)])
        self.client.on_message = self._on_message
        self.client.reconnect_delay_set(0.05, 0.05)
        self.client.connect("127.0.0.1", broker.port)
        self.client.loop_start()

    @property
    def services(self):
        return self.daemon.core.services

    @property
    def announcements(self):
        return [reply for reply in self.replies if reply["route"] == "announcement"]

    def add(self, name, kind, room=None, state=None, **keys):
        """Returns the device's topic."""
        topic = "/".join(filter(None, ["home", room, name])).lower().replace(" ", "_")
        self.devices.append({"name": name, "type": kind, "topic": topic, **({"room": room} if room else {}), **keys})
        self.states[topic] = state or {}
        return topic

    async def configure(self, **settings):
        """Write the files and publish the devices' states."""
        connection = {"host": "127.0.0.1", "port": self.broker.port, "ask": True} | settings.pop("mqtt", {})
        defaults = {"language": "en", "audio": {"input": "none", "output": "none"}, "mqtt": connection}
        self.folders.settings_file.write_text(yaml.safe_dump(defaults | settings))
        self.folders.devices_file.write_text(yaml.safe_dump({"devices": self.devices} | self.layout))
        for topic in self.states:
            self._publish(topic, {})
        await self.sync()

    async def start(self, **settings):
        await self.configure(**settings)
        self.daemon = Daemon(self.folders, read_yaml(self.folders.settings_file, Settings))
        self._running = asyncio.create_task(self.daemon.run())
        await eventually(lambda: self.daemon.online.is_set() or self._running.done(), 240)
        if self._running.done():
            self._running.result()

    async def until_online(self):
        """For a daemon that runs as a process of its own."""
        await eventually(lambda: self.status == "online", 240)

    async def stop(self):
        if self._running:
            self._running.cancel()
            with suppress(asyncio.CancelledError):
                await self._running
            self._running = None

    async def ask(self, text="", conversation="test", **fields):
        reply = await self.daemon.core.conversations.ask(Request(text, conversation=conversation, **fields))
        await self.sync()
        return reply

    async def report(self, topic, **fields):
        """Change a device as if by hand, and wait until the assistant has heard."""
        self._publish(topic, fields)
        await self.sync()
        await self.ask_over_mqtt("")

    async def ask_over_mqtt(self, text, **fields):
        request_id = str(time.perf_counter_ns())
        self.client.publish("assistant/ask", json.dumps({"id": request_id, "text": text, **fields}))
        return await eventually(lambda: next((r for r in self.replies if r["id"] == request_id), None))

    async def sync(self):
        """A round trip through the broker, after which we have all that the assistant has sent."""
        if self._running and self.daemon.core.broker.connected:
            await self.daemon.core.broker.verify(20)
        token = str(time.perf_counter_ns())
        while self._barrier != token:
            self.client.publish("test/barrier", token)
            with suppress(AssertionError):
                await eventually(lambda: self._barrier == token, 0.1)

    def close(self):
        self.client.disconnect()
        self.client.loop_stop()

    def _publish(self, topic, fields):
        self.states[topic] = self.states[topic] | fields
        if self.states[topic]:
            self.client.publish(topic, json.dumps(self.states[topic]), retain=True)

    def _on_message(self, _client, _data, message):
        topic = message.topic.removesuffix("/set")
        if topic == "test/barrier":
            self._barrier = message.payload.decode()
        elif topic == "assistant/status":
            self.status = message.payload.decode()
        elif topic == "assistant/reply":
            self.replies.append(json.loads(message.payload))
        elif topic != message.topic and topic in self.states:
            command = json.loads(message.payload)
            self.commands.append((topic, command))
            if topic not in self.deaf:
                self._publish(topic, obeyed(self.states[topic], command))
