"""Rewrites a Whisper checkpoint from the hub's safetensors as a CTranslate2 model, with no PyTorch.

Run as a program, `python -m ... SOURCE TARGET`, so that the memory it needs is given back afterwards.
"""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.models import Whisper
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

from assistant.hearing.whisper.encoder import SILENCE_FILE, encoded_silence
from assistant.hearing.whisper.tokens import Vocabulary

TIMESTAMP_STEP_SECONDS = 0.02


class Checkpoint:
    """Copies named tensors into the parts of a CTranslate2 specification."""

    def __init__(self, path: Path) -> None:
        self._tensors = load_file(path)

    def fill_encoder(self, encoder: Any) -> None:
        self._fill_stack(encoder, "model.encoder")
        self._fill_linear(encoder.conv1, "model.encoder.conv1")
        self._fill_linear(encoder.conv2, "model.encoder.conv2")

    def fill_decoder(self, decoder: Any) -> None:
        self._fill_stack(decoder, "model.decoder")
        decoder.embeddings.weight = decoder.projection.weight = self._tensors["model.decoder.embed_tokens.weight"]
        for number, layer in enumerate(decoder.layer):
            name = f"model.decoder.layers.{number}.encoder_attn"
            query, memory, output = layer.attention.linear
            self._fill_linear(query, f"{name}.q_proj")
            self._fill_linear(memory, f"{name}.k_proj", f"{name}.v_proj")
            self._fill_linear(output, f"{name}.out_proj")
            self._fill_norm(layer.attention.layer_norm, f"{name}_layer_norm")

    def _fill_stack(self, stack: Any, prefix: str) -> None:
        stack.position_encodings.encodings = self._tensors[f"{prefix}.embed_positions.weight"]
        self._fill_norm(stack.layer_norm, f"{prefix}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{prefix}.layers.{number}"
            inputs, output = layer.self_attention.linear
            self._fill_linear(inputs, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            self._fill_linear(output, f"{name}.self_attn.out_proj")
            self._fill_norm(layer.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
            self._fill_linear(layer.ffn.linear_0, f"{name}.fc1")
            self._fill_linear(layer.ffn.linear_1, f"{name}.fc2")
            self._fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _fill_linear(self, linear: Any, *fused: str) -> None:
        linear.weight = np.concatenate([self._tensors[f"{name}.weight"] for name in fused])
        linear.bias = np.concatenate([self._bias(name) for name in fused])

    def _bias(self, name: str) -> Any:
        """Whisper's key projections have none, but are fused with projections that do."""
        weight = self._tensors[f"{name}.weight"]
        return self._tensors.get(f"{name}.bias", np.zeros(len(weight), weight.dtype))

    def _fill_norm(self, norm: Any, name: str) -> None:
        norm.gamma = self._tensors[f"{name}.weight"]
        norm.beta = self._tensors[f"{name}.bias"]


def vocabulary(tokenizer: Path, size: int) -> list[str]:
    tokens = Vocabulary(tokenizer).tokens
    timestamps = [f"<|{step * TIMESTAMP_STEP_SECONDS:.2f}|>" for step in range(size - len(tokens))]
    return tokens + timestamps


def convert(source: Path, target: Path) -> None:
    shape = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    checkpoint = Checkpoint(source / "model.safetensors")
    checkpoint.fill_encoder(spec.encoder)
    checkpoint.fill_decoder(spec.decoder)
    spec.register_vocabulary(vocabulary(source / "tokenizer.json", shape["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    # Alignment is used only for its probabilities, so one head is enough and the rest would cost time.
    spec.config.alignment_heads = generation["alignment_heads"][:1]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    np.save(target / SILENCE_FILE, encoded_silence(Whisper(str(target), compute_type="int8")))


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
