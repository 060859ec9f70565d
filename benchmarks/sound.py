"""How soon sound starts and stops, at the output of a PulseAudio null sink. Run: python -m benchmarks.sound

Hearing takes no part: events are handed straight to the dialogue, so add the time that it needs to notice a word.
"""

import asyncio
import io
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from assistant.hearing import Heard, Stop
from tests.house import House, eventually
from tests.mosquitto import Mosquitto
from tests.pulse import Pulse, Recording

ROOMS = ["Kitchen", "Bedroom", "Garage", "Hall", "Attic", "Cellar", "Porch", "Nursery"]


async def first_sound(house: House, sound: Recording, text: str) -> float:
    """From the request, so it includes understanding and the device's round trip."""
    dialogue = house.daemon.speech.dialogue
    started = time.monotonic()
    dialogue.on_event(Heard(text, speech_ended_at=started + 1))
    loud = await eventually(lambda: sound.loud_times(started))
    await eventually(lambda: dialogue.state == "idle")
    await asyncio.sleep(0.2)
    return loud[0] - started


async def last_sound(house: House, sound: Recording) -> float:
    started = time.monotonic()
    house.services.outbox.add("This announcement goes on and on until somebody stops it.")
    await eventually(lambda: sound.loud_seconds(started) > 0.9)
    stopped = time.monotonic()
    house.daemon.speech.dialogue.on_event(Stop())
    await asyncio.sleep(0.6)
    return max(sound.loud_times(started)[-1] - stopped, 0)


def report(name: str, seconds: list[float]) -> None:
    figures = f"median {statistics.median(seconds) * 1000:4.0f} ms, worst {max(seconds) * 1000:4.0f} ms"
    print(f"{name:40} {figures}", file=sys.__stdout__)


async def measure(house: House, pulse: Pulse) -> None:
    for room in ("Study", *ROOMS):
        house.add(f"{room} light", "light", room=room, state={"state": "OFF"})
    await house.start(room="Study", audio={"input": "none", "output": "shelf"})
    sound = pulse.record()
    await first_sound(house, sound, "is the hall light on")
    for name, texts in {
        "request to chime": ["turn on the study light", "turn off the study light"] * 3,
        "request to speech, a recent sentence": ["is the hall light on"] * 6,
        "request to speech, a new sentence": [f"turn on the {room} light" for room in ROOMS],
    }.items():
        report(name, [await first_sound(house, sound, text) for text in texts])
    report("stop to silence", [await last_sound(house, sound) for _ in range(5)])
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
