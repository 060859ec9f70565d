"""How soon sound starts and stops, at the output of a PulseAudio null sink. Run: python -m benchmarks.sound"""

import asyncio
import io
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np

from assistant.audio.clip import to_samples
from assistant.hearing import Heard
from tests.hearing.sounds import spoken
from tests.house import House, eventually
from tests.mosquitto import Mosquitto
from tests.pulse import Pulse, Recording

ROOMS = ["Kitchen", "Bedroom", "Garage", "Hall", "Attic", "Cellar", "Porch", "Nursery"]
ANNOUNCEMENT = "We were all away a while in a rural area where many lemon farmers normally run a merry early rally"
"""With few silent consonants, so that its last sound shows when it was cut off."""
TRIES = 7


async def first_sound(house: House, speaker: Recording, room: str, state: str, device_seconds: float) -> float:
    """From the device's report. The request is handed straight to the dialogue."""
    dialogue = house.daemon.speech.dialogue
    house.commands.clear()
    dialogue.on_event(Heard(f"turn {state} the {room} light", speech_ended_at=time.monotonic() + 1))
    [(topic, _)] = await eventually(lambda: house.commands)
    await asyncio.sleep(device_seconds)
    reported = time.monotonic()
    house.client.publish(topic, f'{{"state": "{state.upper()}"}}')
    await asyncio.sleep(1)  # polling would slow the daemon, which shares this process
    await eventually(lambda: dialogue.state == "idle")
    await asyncio.sleep(0.2)
    return speaker.loud_times(reported)[0] - reported


async def last_sound(house: House, pulse: Pulse, room: Recording, speaker: Recording, word: str) -> float:
    """From the end of a word that is said into the microphone. It is negative if the sound ends before the word."""
    started = time.monotonic()
    house.services.outbox.add(ANNOUNCEMENT)
    await eventually(lambda: speaker.loud_seconds(started) > 1.5)
    await asyncio.to_thread(pulse.play(to_samples(np.pad(spoken(word), (0, 24_000)))).wait)
    delay = speaker.loud_times(started)[-1] - room.loud_times(started)[-1]
    await eventually(lambda: house.daemon.speech.dialogue.state == "idle")
    return delay


def report(name: str, seconds: list[float]) -> None:
    figures = f"median {statistics.median(seconds) * 1000:4.0f} ms, worst {max(seconds) * 1000:4.0f} ms"
    print(f"{name:56} {figures}", file=sys.__stdout__)


async def measure(house: House, pulse: Pulse) -> None:
    house.deaf = {house.add(f"{room} light", "light", room, {"state": "OFF"}) for room in ("Study", *ROOMS)}
    room, speaker = pulse.record("room"), pulse.record()
    await house.start(room="Study", audio={"input": "shelf", "output": "shelf"})
    await first_sound(house, speaker, "Study", "off", 0)
    for name, device_seconds, requests in (
        ("a chime", 0, [("Study", state) for state in ("on", "off") * 3]),
        ("a new sentence, if the device takes 0.1 s", 0.1, [(each, "on") for each in ROOMS]),
        ("a new sentence, if it reports at once", 0, [(each, "off") for each in ROOMS]),
        ("a recent sentence", 0, [("Hall", state) for state in ("on", "off") * 3]),
    ):
        report(f"report to {name}", [await first_sound(house, speaker, *each, device_seconds) for each in requests])
    await house.stop()
    await house.start(audio={"input": "shelf", "output": "shelf", "chimes": False})
    for word in ("Stop!", "Hey Jarvis."):
        report(f"{word!r} to silence", [await last_sound(house, pulse, room, speaker, word) for _ in range(TRIES)])
    await house.stop()
    house.close()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder)) as broker,
        Pulse() as server,
        redirect_stdout(io.StringIO()),  # the daemon prints its replies
    ):
        asyncio.run(measure(House(Path(folder), broker), server))
