"""Speech made on the spot, the same on every run, and a listener to play it to."""

import io
import os
import subprocess
import time
from functools import cache

import numpy as np
import soundfile
import soxr

from assistant.audio.clip import to_samples
from assistant.config.sound import VoiceSettings
from assistant.hearing import Heard, Idle
from assistant.hearing.frames import RATE
from assistant.voice.catalogue import voice_file


@cache
def _piper():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper_tts import PiperVoice

    return PiperVoice.load(voice_file(VoiceSettings(), "en"))


def _trimmed(wave, rate):
    wave = soxr.resample(wave, rate, RATE)
    loud = np.flatnonzero(np.abs(wave) > 0.02 * np.abs(wave).max())
    wave = wave[loud[0] : loud[-1]]
    return (wave * 0.05 / np.sqrt(np.mean(wave**2))).astype(np.float32)


@cache
def spoken(text):
    from piper_tts import SynthesisConfig

    chunks = list(_piper().synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    return _trimmed(np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate)


@cache
def espeak(text, voice):
    wav = subprocess.run(["espeak-ng", "-v", voice, "-s", "135", "--stdout", text], capture_output=True, check=True)
    return _trimmed(*soundfile.read(io.BytesIO(wav.stdout), dtype="float32"))


def scene(*parts):
    """Sounds, and pauses given in seconds, over a faint hiss."""
    sound = np.concatenate([np.zeros(int(part * RATE)) if np.isscalar(part) else part for part in parts])
    return (sound + np.random.default_rng(0).normal(0, 0.001, len(sound))).astype(np.float32)


class Ear:
    """Collects a listener's events."""

    def __init__(self):
        self.events = []
        self.listener = None

    @property
    def heard(self):
        return [event for event in self.events if isinstance(event, Heard)]

    @property
    def kinds(self):
        return [type(event) for event in self.events]

    def play(self, *parts, until=Idle):
        before = self.kinds.count(until)
        self.listener.feed(to_samples(scene(0.7, *parts, 1.5)))
        deadline = time.monotonic() + 120
        while self.kinds.count(until) == before:
            assert time.monotonic() < deadline, self.events
            time.sleep(0.01)
