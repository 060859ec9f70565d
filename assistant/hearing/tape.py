"""The last half minute of sound, addressed in milliseconds of audio time."""

from __future__ import annotations

from collections import deque
from itertools import islice

import numpy as np

from assistant.hearing.samples import FRAME_MS, Samples

KEPT_MS = 42_000  # the longest request, after the longest wait, after the wake word


class Tape:
    def __init__(self) -> None:
        self.now = 0
        self._frames: deque[tuple[Samples, float]] = deque(maxlen=KEPT_MS // FRAME_MS)

    def record(self, frame: Samples) -> float:
        """Returns the frame's level in dB."""
        level = float(10 * np.log10(np.mean(frame**2) + 1e-9))
        self._frames.append((frame, level))
        self.now += FRAME_MS
        return level

    def sound(self, start: int, end: int) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *(frame for frame, _ in self._between(start, end))])

    def levels(self, start: int, end: int) -> list[float]:
        return [level for _, level in self._between(start, end)]

    def quietest(self, start: int, end: int) -> int:
        """When the quietest frame between these times began."""
        levels = self.levels(start, end)
        return end - (len(levels) - int(np.argmin(levels))) * FRAME_MS

    def _between(self, start: int, end: int) -> list[tuple[Samples, float]]:
        first, last = (max(0, len(self._frames) - (self.now - time) // FRAME_MS) for time in (start, end))
        return list(islice(self._frames, first, last))
