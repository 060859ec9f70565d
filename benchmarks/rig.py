"""A daemon as a process of its own, with a home, a microphone and a speaker around it."""

import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO, Any

import numpy as np
import psutil

from tests.house import House, eventually
from tests.mosquitto import Mosquitto

RATE = 16_000
BLOCK = RATE // 50
ROOMS = ("Kitchen", "Bedroom", "Office", "Hall", "Garage", "Living room", "Bathroom", "Porch", "Attic", "Cellar")


@asynccontextmanager
async def furnished_house() -> AsyncIterator[House]:
    """Fifty devices: in each of ten rooms two lights, a fan, a door sensor and a thermometer."""
    with tempfile.TemporaryDirectory() as folder, Mosquitto(Path(folder)) as broker:
        house = House(Path(folder), broker)
        for room in ROOMS:
            for name in ("Ceiling light", "Lamp"):
                house.add(name, "light", room, {"state": "OFF", "brightness": 200}, features=["brightness"])
            house.add("Fan", "fan", room, {"state": "OFF"})
            house.add("Door", "binary_sensor", room, {"value": False}, **{"class": "door"})
            house.add("Thermometer", "sensor", room, {"value": 20}, unit="°C", **{"class": "temperature"})
        try:
            yield house
        finally:
            house.close()


class Microphone:
    """Writes a looped background at a sound card's pace, and mixes speech into it."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.background = np.random.default_rng(0).normal(0, 30, RATE).astype(np.int16)
        self._speech: deque[Any] = deque()
        threading.Thread(target=self._write, args=(pipe,), daemon=True).start()

    def say(self, samples: Any) -> None:
        padded = np.pad(samples, (0, -len(samples) % BLOCK))
        self._speech.extend(padded.reshape(-1, BLOCK))

    def _write(self, pipe: IO[bytes]) -> None:
        started, written = time.monotonic(), 0
        with suppress(OSError, ValueError):
            while True:
                block = self.background.take(range(written, written + BLOCK), mode="wrap")
                pipe.write((block + self._speech.popleft() // 2 if self._speech else block).tobytes())
                pipe.flush()
                written += BLOCK
                time.sleep(max(0, started + written / RATE - time.monotonic()))


class Running:
    def __init__(self, process: psutil.Popen, start_seconds: float, microphone: Microphone | None) -> None:
        self.process = process
        self.start_seconds = start_seconds
        self.microphone = microphone

    @property
    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in (self.process, *self.process.children(recursive=True))) / 1e6

    @property
    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


@asynccontextmanager
async def running(command: Sequence[str], house: House, listening: bool, **settings: Any) -> AsyncIterator[Running]:
    await house.configure(**settings)
    house.status = None
    folders = ["--config", str(house.folders.config), "--data", str(house.folders.data)]
    started = time.monotonic()
    process = psutil.Popen(
        [*command, "run", *folders, *(["--input", "-"] if listening else [])],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        microphone = Microphone(process.stdin) if listening else None
        await eventually(lambda: house.status == "online", 600)
        yield Running(process, time.monotonic() - started, microphone)
    finally:
        process.terminate()
        process.wait()
        await house.sync()
