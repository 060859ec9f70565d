"""Takes the assistant's own sound out of what the microphone hears.

Tones are filtered out by their notes. Speech has two cancellers. WebRTC's is sure from the first syllable, but dulls
whoever talks at the same time: it covers the start and the end of a reply, where an echo could pass for a request.
In between only the wake word and "stop" count, and `EchoPath` lets those through.
"""

import threading

import numpy as np
from pywebrtc_audio import EchoCanceller

from assistant.audio import tones
from assistant.audio.clip import HEARING_RATE, Samples, Wave, in_frames, to_samples, to_wave
from assistant.audio.echo_path import EchoPath

FRAME = HEARING_RATE // 100
FRAME_BYTES = 2 * FRAME
ECHO_FRAMES = 60
"""How long sound may take to come back and die away."""
OPENING_FRAMES = 120
"""For this long, speech would still continue the request that is being answered."""
GAP_FRAMES = 10
LAG_WINDOW_FRAMES = 50
MAX_PLAYED_BYTES = 200 * FRAME_BYTES
NOTCH_WIDTH_HZ = 100
NOTCH_TAPS = 512


class Played:
    """What the speaker has played and the microphone has yet to hear."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._bytes = bytearray()
        self._surpluses: list[int] = []

    def add(self, samples: Samples) -> None:
        with self._lock:
            self._bytes += samples.tobytes()
            del self._bytes[:-MAX_PLAYED_BYTES]

    def __bool__(self) -> bool:
        return len(self._bytes) >= FRAME_BYTES

    def take_frame(self) -> Samples | None:
        """None if the speaker is closed, or has fallen out of step with the microphone."""
        with self._lock:
            if lag := self._lag():
                del self._bytes[:lag]
            if lag or not self:
                return None
            frame = np.frombuffer(self._bytes[:FRAME_BYTES], np.int16)
            del self._bytes[:FRAME_BYTES]
            return frame

    def _lag(self) -> int:
        """A surplus that never drains means that the microphone lost frames: the echo would come before its cause."""
        self._surpluses.append(len(self._bytes))
        if len(self._surpluses) < LAG_WINDOW_FRAMES:
            return 0
        least = min(self._surpluses)
        self._surpluses.clear()
        return least - 2 * FRAME_BYTES if least > 4 * FRAME_BYTES else 0


class ToneFilter:
    def __init__(self) -> None:
        delay = np.exp(-2j * np.pi * np.fft.rfftfreq(8 * NOTCH_TAPS))
        radius = 1 - np.pi * NOTCH_WIDTH_HZ / HEARING_RATE
        response = np.ones_like(delay)
        for pitch in (tones.LOW, tones.HIGH):
            turn = 2 * np.cos(2 * np.pi * pitch / HEARING_RATE)
            notch = radius * (1 - turn * delay + delay**2) / (1 - radius * turn * delay + (radius * delay) ** 2)
            response *= notch**2
        self._taps = np.fft.irfft(response)[:NOTCH_TAPS].astype(np.float32)
        self._history: Wave = np.zeros(NOTCH_TAPS - 1, np.float32)

    def apply(self, samples: Samples) -> Samples:
        wave = np.concatenate([self._history, to_wave(samples)])
        self._history = wave[len(samples) :]
        return to_samples(np.convolve(wave, self._taps, "valid").astype(np.float32))


class EchoRemover:
    def __init__(self) -> None:
        self.played = Played()
        self._canceller = EchoCanceller(HEARING_RATE)
        self._path: EchoPath | None = None
        self._tones = ToneFilter()
        self._frames_of_speech = 0
        self._rest: Samples = np.zeros(0, np.int16)
        self._frames_since_open = self._frames_since_speech = ECHO_FRAMES + 1

    def clean(self, heard: Samples) -> Samples:
        """It works in 10 ms frames, so the last few samples may come with the next call."""
        heard = np.concatenate([self._rest, heard])
        if self._frames_since_open > ECHO_FRAMES and not self.played:
            self._rest = heard[:0]
            return heard
        frames, self._rest = in_frames(heard, FRAME)
        return np.array([self._clean_frame(self._tones.apply(frame)) for frame in frames], np.int16).reshape(-1)

    def _clean_frame(self, heard: Samples) -> Samples:
        played = self.played.take_frame()
        self._frames_since_open = self._frames_since_open + 1 if played is None else 0
        if played is None:
            played, self._path = np.zeros(FRAME, np.int16), None  # the echo's delay has changed
        self._frames_since_speech = 0 if played.any() else self._frames_since_speech + 1
        if self._frames_since_speech > ECHO_FRAMES:
            self._frames_of_speech = 0
            return heard
        self._frames_of_speech += 1
        cancelled = self._canceller.process(heard, played)
        self._path = self._path or EchoPath(FRAME)
        subtracted = to_samples(self._path.subtract(to_wave(heard), to_wave(played)))
        in_mid_speech = self._frames_of_speech > OPENING_FRAMES and self._frames_since_speech < GAP_FRAMES
        return subtracted if in_mid_speech else cancelled
