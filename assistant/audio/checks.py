"""Trying the microphone and the speaker. Each raises a `CardError` that says what is wrong."""

import asyncio
import math
from collections.abc import Callable

import numpy as np

from assistant.audio import cards, tones
from assistant.audio.clip import Samples, mono, to_wave
from assistant.audio.speaker import Speaker
from assistant.threads import detached, on_loop

SILENCE_DB = -96.0


def level_db(samples: Samples) -> float:
    """Below full scale: speech across a room is about -40, and a muted microphone gives `SILENCE_DB`."""
    power = float(np.mean(to_wave(samples) ** 2))
    return max(10 * math.log10(power), SILENCE_DB) if power else SILENCE_DB


async def loudest_level(name: str, seconds: float, on_level: Callable[[float], None] | None = None) -> float:
    """Listen for a while. `on_level` gets each block's level as it comes, for a meter."""
    levels: list[float] = []

    def note(block: bytes) -> None:
        levels.append(level_db(mono(block, stream.channels)))
        if on_level:
            on_level(levels[-1])

    hand_over = on_loop(note)
    stream = await detached(cards.open_stream, name, "input")
    try:
        await detached(stream.start, lambda buffer: hand_over(bytes(buffer)))
        await asyncio.sleep(seconds)
    finally:
        await detached(stream.close)
    if not levels:
        raise cards.CardError(f"The microphone {stream.card.name!r} opens, but gives no sound.")
    return max(levels)


async def play_test_tone(name: str) -> None:
    async with Speaker(name) as speaker:
        await speaker.play(tones.NOTICE)
