"""Chimes and the ring. All are made of two pure notes, so that they can be filtered out of what is heard."""

import numpy as np

from assistant.audio.clip import Clip, Wave

LOW, HIGH = 1319.0, 1760.0
RATE = 16_000
ATTACK_SECONDS = 0.02


def _note(pitch: float, seconds: float) -> Wave:
    time = np.arange(round(seconds * RATE)) / RATE
    rise = np.sin(np.minimum(time / ATTACK_SECONDS, 1) * np.pi / 2) ** 2
    fall = np.cos(time / seconds * np.pi / 2) ** 2
    return np.asarray(rise * fall * np.sin(2 * np.pi * pitch * time), np.float32)


def _tune(level: float, *notes: tuple[float, float]) -> Clip:
    return Clip(level * np.concatenate([_note(*note) for note in notes]), RATE, is_speech=False)


AWAKE = _tune(0.15, (HIGH, 0.14))
DONE = _tune(0.25, (LOW, 0.09), (HIGH, 0.22))
STILL_THINKING = _tune(0.1, (LOW, 0.12), (LOW, 0.12))
NOTICE = _tune(0.35, (HIGH, 0.18), (LOW, 0.35))
RING = _tune(0.8, *[(HIGH, 0.13), (LOW, 0.13)] * 3, (HIGH, 0.35))
