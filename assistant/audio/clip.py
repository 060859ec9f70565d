"""Sound in memory."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import soxr
from numpy.typing import NDArray

HEARING_RATE = 16_000
FULL_SCALE = 32_768

Samples = NDArray[np.int16]
Wave = NDArray[np.float32]
"""From -1 to 1."""
Sound = TypeVar("Sound", Samples, Wave)


def to_wave(samples: Samples) -> Wave:
    return np.asarray(samples / np.float32(FULL_SCALE), np.float32)


def to_samples(wave: Wave) -> Samples:
    return np.clip(wave * FULL_SCALE, -FULL_SCALE, FULL_SCALE - 1).astype(np.int16)


def mono(interleaved: bytes, channels: int) -> Samples:
    """Of 16-bit sound. Past its first two channels, a microphone array gives raw capsules and its own playback."""
    frames = np.frombuffer(interleaved, "<i2").reshape(-1, channels)
    return frames[:, 0] if channels == 1 else frames[:, :2].mean(axis=1).astype(np.int16)


def in_frames(sound: Sound, size: int) -> tuple[Sound, Sound]:
    """The whole frames, one to a row, and the samples that are left over."""
    whole = len(sound) - len(sound) % size
    return sound[:whole].reshape(-1, size), sound[whole:]


@dataclass(frozen=True, eq=False)
class Clip:
    wave: Wave
    rate: int
    is_speech: bool = True

    @property
    def seconds(self) -> float:
        return len(self.wave) / self.rate

    def at(self, rate: int) -> Wave:
        return self.wave if rate == self.rate else np.asarray(soxr.resample(self.wave, self.rate, rate))
