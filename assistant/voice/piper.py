"""Piper: a neural voice that runs here."""

import json
import math
import os
import threading
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.clip import Clip
from assistant.config.sound import VoiceSettings
from assistant.errors import UserError
from assistant.models.runtime import Session
from assistant.threads import detached
from assistant.voice.catalogue import voice_file

MAX_THREADS = 4
PEAK = 0.9
REMEMBERED_PIECES = 16
MOST_PHONEMES = 72
"""In one run of the model, whose memory grows by about a megabyte with each. A short number can have dozens."""
FEW_PHONEMES = 32
"""After a run of more, the memory is given back."""


class PiperVoice:
    def __init__(self, settings: VoiceSettings, language: str) -> None:
        """Blocks while the voice is downloaded and loaded."""
        self._piper = _load(voice_file(settings, language))
        self._piper.config.length_scale /= settings.speed
        self._most_phonemes = round(MOST_PHONEMES * min(settings.speed, 1))
        # An interrupted sentence runs on in its thread, and two at once would take twice the memory.
        self._one_at_a_time = threading.Lock()
        # A home hears the same few replies all day.
        self._remembered = lru_cache(REMEMBERED_PIECES)(self._synthesize)
        self._synthesize("a")  # the first run sets things up, which the first reply should not wait for

    async def synthesize(self, text: str) -> Clip:
        return await detached(self._remembered, text)

    def _synthesize(self, text: str) -> Clip:
        with self._one_at_a_time:
            waves = [
                self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(run))
                for sentence in self._phonemes(text)
                for run in in_runs(sentence, self._most_phonemes)
            ]
        wave = np.concatenate([np.zeros(1, np.float32), *waves])
        return Clip(wave * (PEAK / max(float(np.abs(wave).max()), 0.01)), self._piper.config.sample_rate)

    def _phonemes(self, text: str) -> list[list[str]]:
        if self._piper.config.phoneme_type == "pinyin":
            from assistant.voice.pinyin import phonemes

            return [[phoneme for phoneme in phonemes(text) if phoneme in self._piper.config.phoneme_id_map]]
        return list(self._piper.phonemize(text))


def in_runs(phonemes: list[str], most: int) -> Iterator[list[str]]:
    """Of about equal length, each ending with a word or, in Chinese, with a syllable's tone."""
    while len(phonemes) > most:
        even = len(phonemes) / math.ceil(len(phonemes) / most)
        ends = [end for end, phoneme in enumerate(phonemes[:most], 1) if phoneme in " 12345"]
        end = min(ends, key=lambda end: abs(end - even), default=most)
        yield phonemes[:end]
        phonemes = phonemes[end:]
    if phonemes:
        yield phonemes


class _ThriftySession:
    """What Piper runs its model through."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def run(self, _all_outputs: None, inputs: dict[str, Any]) -> Any:
        return self._session.run(inputs, is_long=inputs["input"].size > 2 * FEW_PHONEMES)  # each is followed by a pad


def _load(file: Path) -> Any:
    import piper_tts

    try:
        config = piper_tts.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
        session = Session(file, min(os.cpu_count() or 1, MAX_THREADS))
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise UserError(f"Cannot load the voice {file}, with its .json file beside it: {error}") from error
    return piper_tts.PiperVoice(_ThriftySession(session), config)
