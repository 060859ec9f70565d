"""Spots the wake word, with microWakeWord."""

from __future__ import annotations

import json
from enum import Enum, auto
from pathlib import Path
from typing import Any

from assistant.audio.clip import Samples
from assistant.config.folders import path_from
from assistant.errors import UserError
from assistant.hearing.frames import FRAME_MS

NO_WAKE_WORD = "none"
NEAR_MISS_SHARE = 0.3
"""Of the threshold. Between this and the threshold, the recogniser is asked for a second opinion."""
DEAF_MS = 1000


class Spotted(Enum):
    SURELY = auto()
    NEARLY = auto()


class WakeWord:
    def __init__(self, name: str, sensitivity: float, config_folder: Path) -> None:
        from pymicro_wakeword import MicroWakeWordFeatures

        self._model = _load(name, config_folder)
        self._features = MicroWakeWordFeatures()
        self.phrase: str = self._model.wake_word
        # The middle gives the model's own threshold. Each end gives five times its room for doubt, or a fifth.
        doubt = (1 - self._model.probability_cutoff) * 25 ** (sensitivity - 0.5)
        self._threshold = min(0.99, max(0.3, 1 - doubt))
        self._is_near = False
        self._deaf_ms = 0

    def spot(self, frame: Samples) -> Spotted | None:
        windows = self._features.process_streaming(frame.tobytes())
        probability = max((self._model.process_streaming_prob(window) for window in windows), default=0.0)
        if self._deaf_ms > 0:  # one word keeps the probability high for a while
            self._deaf_ms -= FRAME_MS
            return None
        if probability > self._threshold:
            self._deaf_ms = DEAF_MS
            return Spotted.SURELY
        was_near, self._is_near = self._is_near, probability > NEAR_MISS_SHARE * self._threshold
        return Spotted.NEARLY if self._is_near and not was_near else None


def _load(name: str, config_folder: Path) -> Any:
    from pymicro_wakeword import MicroWakeWord, Model

    built_in = [model.value for model in Model]
    if (key := "_".join(name.lower().replace("-", " ").split())) in built_in:
        return MicroWakeWord.from_builtin(Model(key))
    path = path_from(config_folder, name)
    if not path.is_file():
        raise UserError(f"wake_word is {name!r}. Choose {', '.join(built_in)}, none, or a microWakeWord model's file.")
    manifest = path.with_suffix(".json")
    try:
        _check_network(manifest)
        return MicroWakeWord.from_config(manifest)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(f"{manifest} and its .tflite file are not a microWakeWord model: {error}") from error


def _check_network(manifest: Path) -> None:
    """The runtime would crash on a file that is missing or of another kind."""
    network = manifest.parent / json.loads(manifest.read_bytes())["model"]
    if network.read_bytes()[4:8] != b"TFL3":
        raise ValueError(f"{network.name} is not a TensorFlow Lite file")
