"""The one audio format that hearing works in: mono, 16 kHz."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
FRAME = 512  # samples; the step in which audio is examined
FRAME_MS = FRAME * 1000 // RATE
FULL_SCALE = 32_768

Pcm = NDArray[np.int16]
Samples = NDArray[np.float32]


def to_samples(pcm: Pcm) -> Samples:
    return pcm.astype(np.float32) / np.float32(FULL_SCALE)


def to_pcm(samples: Samples) -> Pcm:
    return np.clip(samples * FULL_SCALE, -FULL_SCALE, FULL_SCALE - 1).astype(np.int16)
