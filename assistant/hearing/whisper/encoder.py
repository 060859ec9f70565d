"""Whisper's encoder, whose cost grows with its window.

Below about 8 s the decoder cannot tell that the speech is over, and repeats itself. What it needs to see is
encoded silence, and that is much the same every time. So a glance encodes the speech alone, and adds silence that
was encoded beforehand.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from assistant.audio.clip import Wave
from assistant.hearing.whisper.features import FRAMES_PER_SECOND, HOP, log_mel
from assistant.hearing.whisper.network import Floats, Memory, Network

SILENCE_FILE = "silence.npy"
FULL_WINDOW = 30 * FRAMES_PER_SECOND
SHORTEST_WINDOW = 8 * FRAMES_PER_SECOND
PADDING = 3 * FRAMES_PER_SECOND
GLANCE_PADDING = FRAMES_PER_SECOND
BORROWED_STATES = 150
KEPT_STATES = 600
PEAK, FAINTEST_PEAK = 0.4, 0.004


def encode(network: Network, samples: Wave, frames: int) -> Memory:
    """It has a position for every two frames."""
    # A far or quiet microphone is brought to the level at which the borrowed silence fits.
    gain = np.float32(PEAK / max(float(np.abs(samples).max(initial=0)), FAINTEST_PEAK))
    frames -= frames % 2
    return network.encode(log_mel(samples * gain, network.bands, frames), is_long=frames > SHORTEST_WINDOW)


def encoded_silence(network: Network) -> Floats:
    """The start of a full window. It opens with a hiss, which sets the level of the silence."""
    hiss = np.random.default_rng(0).normal(0, 0.05, 25 * HOP).astype(np.float32)
    return np.array(encode(network, hiss, FULL_WINDOW))[:, :, :KEPT_STATES]


class Encoder:
    def __init__(self, network: Network, folder: Path) -> None:
        self._network = network
        self._silence: Floats = np.load(folder / SILENCE_FILE, mmap_mode="r")

    def encode(self, samples: Wave) -> Memory:
        return encode(self._network, samples, min(FULL_WINDOW, max(SHORTEST_WINDOW, len(samples) // HOP + PADDING)))

    def glance(self, samples: Wave) -> Memory:
        speech = encode(self._network, samples, min(FULL_WINDOW, len(samples) // HOP + GLANCE_PADDING))
        end = speech[0].shape[1]
        silence = self._silence[:, :, end : end + BORROWED_STATES]
        return [np.concatenate(parts, axis=1) for parts in zip(speech, silence, strict=True)]
