"""Rewrites a Whisper checkpoint from the hub's safetensors for ONNX Runtime, with no PyTorch.

Run as a program, `python -m ... SOURCE TARGET`, so that the memory it needs is given back afterwards.
"""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from assistant.hearing.whisper import graphs
from assistant.hearing.whisper.encoder import SILENCE_FILE, encoded_silence
from assistant.hearing.whisper.network import DECODER_FILE, EMBEDDINGS_FILE, ENCODER_FILE, GENERATION_FILE, Network
from assistant.hearing.whisper.tokens import TOKENIZER_FILE, Vocabulary


def convert(source: Path, target: Path) -> None:
    shape = json.loads((source / "config.json").read_bytes())
    tensors = load_file(source / "model.safetensors")
    tokens, layers = len(Vocabulary(source / TOKENIZER_FILE).tokens), shape["decoder_layers"]
    (target / ENCODER_FILE).write_bytes(graphs.encoder(tensors, shape["encoder_layers"], layers).SerializeToString())
    (target / DECODER_FILE).write_bytes(graphs.decoder(tensors, layers, tokens).SerializeToString())
    np.save(target / EMBEDDINGS_FILE, tensors["model.decoder.embed_tokens.weight"][:tokens].astype(np.float16))
    del tensors
    for name in (TOKENIZER_FILE, GENERATION_FILE):
        shutil.copyfile(source / name, target / name)
    np.save(target / SILENCE_FILE, encoded_silence(Network(target, threads=1)))


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
