"""The last half minute of sound, addressed in milliseconds of audio time."""

from __future__ import annotations

import math
from collections import deque
from itertools import islice

import numpy as np

from assistant.audio.clip import Wave
from assistant.hearing.frames import FRAME_MS

KEPT_MS = 42_000  # the longest request, after the longest wait, after the wake word


def level_of(frame: Wave) -> float:
    """In dB below full scale."""
    return 10 * math.log10(float(frame @ frame) / len(frame) + 1e-9)


class Tape:
    def __init__(self) -> None:
        self.now = 0
        self._frames: deque[Wave] = deque(maxlen=KEPT_MS // FRAME_MS)

    def record(self, frame: Wave) -> None:
        self._frames.append(frame)
        self.now += FRAME_MS

    def frames(self, start: int, end: int) -> list[Wave]:
        newest, oldest = ((self.now - time) // FRAME_MS for time in (end, start))
        return list(islice(reversed(self._frames), newest, oldest))[::-1]

    def sound(self, start: int, end: int) -> Wave:
        return np.concatenate([np.zeros(0, np.float32), *self.frames(start, end)])

    def levels(self, start: int, end: int) -> list[float]:
        return [level_of(frame) for frame in self.frames(start, end)]

    def quietest(self, start: int, end: int) -> int:
        """When the quietest frame between these times began."""
        levels = self.levels(start, end)
        return end - (len(levels) - int(np.argmin(levels))) * FRAME_MS
