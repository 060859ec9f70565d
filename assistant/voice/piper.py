"""Piper: a neural voice that runs here."""

import json
import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.clip import Clip
from assistant.audio.threads import detached
from assistant.config.sound import VoiceSettings
from assistant.errors import UserError
from assistant.voice.catalogue import voice_file

MAX_THREADS = 4
PEAK = 0.9
REMEMBERED_PIECES = 16


class PiperVoice:
    def __init__(self, settings: VoiceSettings, language: str) -> None:
        """Blocks while the voice is downloaded and loaded."""
        self._piper = _load(voice_file(settings, language))
        self._piper.config.length_scale /= settings.speed
        # An interrupted sentence runs on in its thread, and two at once would take twice the memory.
        self._one_at_a_time = threading.Lock()
        # A home hears the same few replies all day.
        self._remembered = lru_cache(REMEMBERED_PIECES)(self._synthesize)

    async def synthesize(self, text: str) -> Clip:
        return await detached(self._remembered, text)

    def _synthesize(self, text: str) -> Clip:
        with self._one_at_a_time:
            waves = [
                self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(sentence))
                for sentence in self._phonemes(text)
                if sentence
            ]
        wave = np.concatenate([np.zeros(1, np.float32), *waves])
        return Clip(wave * (PEAK / max(float(np.abs(wave).max()), 0.01)), self._piper.config.sample_rate)

    def _phonemes(self, text: str) -> list[list[str]]:
        if self._piper.config.phoneme_type == "pinyin":
            from assistant.voice.pinyin import phonemes

            return [[phoneme for phoneme in phonemes(text) if phoneme in self._piper.config.phoneme_id_map]]
        return list(self._piper.phonemize(text))


def _load(file: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    import onnxruntime
    import piper_tts

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, MAX_THREADS)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # No two sentences are of one length. The arena stays on: without it the heap fragments, and peaks twice as high.
    options.enable_mem_pattern = False
    try:
        config = piper_tts.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
        session = onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise UserError(f"Cannot load the voice {file}, with its .json file beside it: {error}") from error
    return piper_tts.PiperVoice(session, config)
