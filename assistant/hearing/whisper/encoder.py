"""Whisper's encoder, whose cost grows with its window.

Below about 8 s the decoder cannot tell that the speech is over, and repeats itself. What it needs to see is
encoded silence, and that is much the same every time. So a glance encodes the speech alone, and adds silence that
was encoded beforehand.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from assistant.audio.clip import Wave
from assistant.hearing.whisper.features import FRAMES_PER_SECOND, HOP, log_mel

SILENCE_FILE = "silence.npy"
FULL_WINDOW = 30 * FRAMES_PER_SECOND
SHORTEST_WINDOW = 8 * FRAMES_PER_SECOND
PADDING = 3 * FRAMES_PER_SECOND
GLANCE_PADDING = FRAMES_PER_SECOND
BORROWED_STATES = 150
KEPT_STATES = 600
PEAK, FAINTEST_PEAK = 0.4, 0.004


def encode(model: Any, samples: Wave, frames: int) -> Wave:
    """Shaped (1, frames / 2, width)."""
    # A far or quiet microphone is brought to the level at which the borrowed silence fits.
    gain = np.float32(PEAK / max(float(np.abs(samples).max(initial=0)), FAINTEST_PEAK))
    features = log_mel(samples * gain, model.n_mels, frames - frames % 2)
    return np.array(model.encode(ctranslate2.StorageView.from_array(features)))


def encoded_silence(model: Any) -> Wave:
    """The start of a full window. It opens with a hiss, which sets the level of the silence."""
    hiss = np.random.default_rng(0).normal(0, 0.05, 25 * HOP).astype(np.float32)
    return encode(model, hiss, FULL_WINDOW)[:, :KEPT_STATES]


class Encoder:
    def __init__(self, model: Any, folder: Path) -> None:
        self._model = model
        stored = folder / SILENCE_FILE
        self._silence: Wave = np.load(stored) if stored.exists() else encoded_silence(model)

    def encode(self, samples: Wave) -> Wave:
        return encode(self._model, samples, min(FULL_WINDOW, max(SHORTEST_WINDOW, len(samples) // HOP + PADDING)))

    def glance(self, samples: Wave) -> Wave:
        speech = encode(self._model, samples, min(FULL_WINDOW, len(samples) // HOP + GLANCE_PADDING))
        end = speech.shape[1]
        return np.concatenate([speech, self._silence[:, end : end + BORROWED_STATES]], axis=1)
