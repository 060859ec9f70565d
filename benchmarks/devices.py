"""Discovery and typed commands in homes of 100 and 1,000 devices, on the real daemon and a real Mosquitto.

Run it from the project's root: python -m benchmarks.devices
"""

import itertools
import json
import queue
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import paho.mqtt.client as mqtt

from tests.home import zigbee
from tests.mosquitto import Mosquitto

COMMANDS = 100
CHATTER_A_SECOND = 500
FIRST = "amber birch cedar delta ember fjord garnet hazel indigo juniper".split()  # noqa: SIM905
SECOND = "anchor badger comet dolphin eagle falcon gecko heron iguana jaguar".split()  # noqa: SIM905
THIRD = "lamp bulb spot strip lantern pendant sconce beacon torch candle".split()  # noqa: SIM905
NAMES = [" ".join(words) for words in itertools.product(FIRST, SECOND, THIRD)]


class Bench:
    """Plays the lights and the person."""

    def __init__(self, port: int) -> None:
        self.heard: queue.Queue[bytes] = queue.Queue()
        self.client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2)
        self.client.on_message = self._on_message
        self.client.connect("127.0.0.1", port)
        self.client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client.subscribe([(topic, 0) for topic in ("assistant/status", "assistant/reply", "zigbee2mqtt/+/set")])
        self.client.loop_start()

    def ask(self, text: str) -> bool:
        self.client.publish("assistant/ask", text)
        calls = json.loads(self.heard.get(timeout=30))["calls"]
        return bool(calls) and all(call["ok"] for call in calls)

    def _on_message(self, client: mqtt.Client, _data: Any, message: mqtt.MQTTMessage) -> None:
        if message.topic.endswith("/set"):
            client.publish(message.topic.removesuffix("/set"), message.payload)
        else:
            self.heard.put(message.payload)


@contextmanager
def daemon() -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as name, Mosquitto(folder := Path(name)) as broker:
        settings = {"language": "en", "audio": {"input": "none", "output": "none"}}
        (folder / "assistant.yaml").write_text(json.dumps(settings | {"mqtt": {"port": broker.port, "ask": True}}))
        bench = Bench(broker.port)
        command = [sys.executable, "-m", "assistant", "run", "--config", name, "--data", str(folder / "data")]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                bench.heard.get(timeout=60)
                yield bench
            finally:
                process.terminate()
                bench.client.disconnect()


def announce_in_one_list(bench: Bench, names: list[str]) -> None:
    entries = [zigbee.entry(name, zigbee.LIGHT, address=hex(number)) for number, name in enumerate(names)]
    bench.client.publish(zigbee.LIST, json.dumps(entries), retain=True)


def announce_one_by_one(bench: Bench, names: list[str]) -> None:
    for number, name in enumerate(names):
        keys = {"name": name, "schema": "json", "~": f"zigbee2mqtt/{name}", "stat_t": "~", "cmd_t": "~/set"}
        bench.client.publish(f"homeassistant/light/{number}/config", json.dumps(keys), retain=True)


@contextmanager
def chatter(bench: Bench, names: list[str]) -> Iterator[None]:
    stopped = threading.Event()

    def talk() -> None:
        start = time.monotonic()
        for count, name in enumerate(itertools.cycle(names)):
            if stopped.wait(start + count / CHATTER_A_SECOND - time.monotonic()):
                return
            bench.client.publish(f"zigbee2mqtt/{name}", json.dumps({"brightness": 1 + count % 251, "linkquality": 9}))

    threading.Thread(target=talk).start()
    try:
        yield
    finally:
        stopped.set()


def median_command_ms(bench: Bench, names: list[str], state: str) -> float:
    times = []
    for name in names[:: len(names) // COMMANDS]:
        start = time.perf_counter()
        if not bench.ask(f"turn {state} the {name}"):
            sys.exit(f"{name} was not turned {state}")
        times.append(time.perf_counter() - start)
        time.sleep(0.01)
    return 1000 * statistics.median(times)


def main() -> None:
    print("devices  announced as    announcement to first command  command  under 500 messages/s")
    for count, (family, announce) in itertools.product(
        (100, 1000), {"Zigbee2MQTT": announce_in_one_list, "Home Assistant": announce_one_by_one}.items()
    ):
        names = NAMES[:: len(NAMES) // count]
        with daemon() as bench:
            start = time.perf_counter()
            announce(bench, names)
            while not bench.ask(f"turn on the {names[-1]}"):
                if time.perf_counter() - start > 30:
                    sys.exit("the last device was not discovered")
                time.sleep(0.05)
            discovery = time.perf_counter() - start
            quiet = median_command_ms(bench, names, "on")
            with chatter(bench, names):
                busy = median_command_ms(bench, names, "off")
        print(f"{count:7}  {family:14}  {discovery:27.2f} s  {quiet:4.1f} ms  {busy:17.1f} ms")


if __name__ == "__main__":
    main()
