"""A real Home on a real broker, with the test playing the devices."""

import asyncio
import json

import paho.mqtt.client as mqtt

from assistant.broker import Broker
from assistant.config.folders import Folders
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.home import Change, Home
from assistant.store import Store
from tests.house import eventually


def by_value(payload):
    try:
        return json.loads(payload)
    except ValueError:
        return payload


class Site:
    def __init__(self, folder, mosquitto):
        self.folders = Folders(folder, folder)
        self.settings = Settings(language="en", mqtt=MqttSettings(port=mosquitto.port))
        self.seen = []  # what the home has published
        self.tasks = []
        self._barriers = self._passed = 0
        self.client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2, protocol=mqtt.MQTTv5)
        self.client.on_message = self._on_message
        self.client.connect("127.0.0.1", mosquitto.port)
        self.client.subscribe("#", options=mqtt.SubscribeOptions(noLocal=True))
        self.client.on_unsubscribe = self._on_barrier
        self.client.loop_start()

    async def start(self, devices_yaml=None):
        if devices_yaml is not None:
            self.folders.devices_file.write_text(devices_yaml, encoding="utf-8")
        await self._round_trip()
        self.store = Store(self.folders.database)
        self.broker = Broker(self.settings.mqtt, Secrets())
        self.home = Home(self.settings, self.folders, self.broker, self.store)
        self.tasks = [asyncio.create_task(part) for part in (self.broker.run(), self.home.run())]
        assert await self.broker.ready(20)

    async def stop(self):
        if self.tasks:
            for task in self.tasks:
                task.cancel()
            await asyncio.wait(self.tasks)
            self.store.close()
            self.tasks = []

    def close(self):
        self.client.disconnect()
        self.client.loop_stop()

    @property
    def names(self):
        return sorted(device.name for device in self.home.layout.devices.values())

    def device(self, name):
        (device,) = [device for device in self.home.layout.devices.values() if device.name == name]
        return device

    def state(self, name):
        return self.home.state(self.device(name))

    def publish(self, topic, payload, retain=False):
        self.client.publish(topic, payload if isinstance(payload, str | bytes) else json.dumps(payload), retain=retain)

    async def report(self, topic, payload, retain=False):
        """Publish, and wait until the home has heard."""
        self.publish(topic, payload, retain)
        await self.sync()

    async def announce(self, topic, payload):
        """Publish retained, and wait for the layout that follows."""
        before = self.home.layout
        self.publish(topic, payload, retain=True)
        await eventually(lambda: self.home.layout is not before)
        await asyncio.sleep(0)
        assert await self.broker.verify(20)

    async def command(self, name, values, *answers):
        """The outcome, and what was sent. Each answer is a topic and a payload."""
        await self.sync()
        self.seen.clear()
        applying = asyncio.create_task(self.home.apply([Change(self.device(name), values)]))
        await eventually(lambda: applying.done() or self._commands())
        for topic, payload in answers:
            self.publish(topic, payload)
        (result,) = await applying
        await self.sync()
        return result.status, self._commands()

    def _commands(self):
        queries = {query for binding in self.home._bindings.values() for query in binding.wiring.queries}
        return [(topic, by_value(text)) for topic, text in self.seen if (topic, text) not in queries]

    async def sync(self):
        await self._round_trip()
        assert await self.broker.verify(20)
        await self._round_trip()

    async def _round_trip(self):
        self._barriers += 1
        self.client.unsubscribe("barrier")
        await eventually(lambda: self._passed == self._barriers)

    def _on_barrier(self, *_):
        self._passed += 1

    def _on_message(self, _client, _data, message):
        self.seen.append((message.topic, message.payload.decode()))
