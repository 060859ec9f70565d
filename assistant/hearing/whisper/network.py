"""A converted Whisper model, loaded and run."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.models.runtime import Session

ENCODER_FILE, DECODER_FILE, EMBEDDINGS_FILE = "encoder.onnx", "decoder.onnx", "embeddings.npy"
GENERATION_FILE = "generation_config.json"
HIDDEN = -1e9

Floats = NDArray[np.float32]
Memory = Sequence[Floats]
"""The keys and the values of each of the decoder's layers, shaped (heads, positions, a head's width)."""


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        generation = json.loads((folder / GENERATION_FILE).read_bytes())
        self.is_multilingual: bool = generation.get("is_multilingual", True)
        # Retrained checkpoints often leave these out.
        self.never_written: list[int] = generation.get("suppress_tokens") or []
        self.never_first: list[int] = generation.get("begin_suppress_tokens") or []
        # Mapped, as few of its rows are ever needed.
        self._embeddings = np.load(folder / EMBEDDINGS_FILE, mmap_mode="r")
        self._encoder = Session(folder / ENCODER_FILE, threads)
        # Its steps are too small to repay as many threads.
        self._decoder = Session(folder / DECODER_FILE, max(1, threads // 2))
        self.bands: int = self._encoder.shapes["features"][1]

    def encode(self, features: Floats, is_long: bool) -> Memory:
        return self._encoder.run({"features": features, "places": np.arange(features.shape[2] // 2)}, is_long)

    def decode(
        self, sound: Memory, past: Memory, tokens: Sequence[int], sees: NDArray[np.bool_], wanted: Sequence[int]
    ) -> tuple[Floats, Memory]:
        """The logits after the tokens at `wanted`, and `past` with all the tokens added.

        Each token has a row in `sees`, which marks it and what comes before it among the past and these tokens.
        """
        inputs = {
            "embedded": self._embeddings[list(tokens)].astype(np.float32),
            "places": sees.sum(axis=1, dtype=np.int64) - 1,
            "mask": np.where(sees, np.float32(0), np.float32(HIDDEN)),
            "wanted": np.array(wanted, np.int64),
        }
        for name, memory in (("sound", sound), ("past", past)):
            inputs |= {f"{name}{number}": part for number, part in enumerate(memory)}
        logits, *memory = self._decoder.run(inputs)
        return logits, memory
