"""The conversion and the search that Whisper runs on."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from assistant import models
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.hearing import needed_models
from assistant.hearing.engines import open_recogniser
from assistant.hearing.whisper.encoder import Encoder
from assistant.hearing.whisper.search import Decoding
from assistant.understanding import Expected
from tests.hearing.sounds import scene, spoken

WIDTH = 64


@pytest.fixture(scope="module")
def base():
    return needed_models(Settings(speech={"model": "base"}))[0].fetch()


def opened(folder):
    return open_recogniser(Settings(language="en", speech={"model": str(folder)}), Path())


@pytest.fixture(scope="module")
def searching(base):
    whisper = opened(base)
    sound = Encoder(whisper.network, base).encode(scene(0.3, spoken("Turn on the lamp by the window."), 0.2))
    return Decoding(whisper.network, whisper.vocabulary, sound, whisper.opening), whisper.any_words


def test_guesses_that_share_a_memory_score_as_each_would_alone(searching):
    decoding, allowed = searching
    # Cut short, so that no score includes the end of the text.
    paths = decoding.search(width=5, most_tokens=6, allowed=allowed, margin=100)
    assert len({path.tokens for path in paths}) == 5
    assert [path.score for path in paths] == pytest.approx([decoding.score(path.tokens) for path in paths], abs=0.5)


def test_a_margin_drops_only_the_unlikely_guesses(searching):
    decoding, allowed = searching
    wide, narrow = (decoding.search(5, 20, allowed, margin) for margin in (100, 1))
    assert narrow[0].tokens == wide[0].tokens
    assert narrow[0].score - narrow[-1].score < 1 < wide[0].score - wide[-1].score


def write_checkpoint(folder, base):
    """Whisper's shape in small, with random weights."""
    shapes = {"encoder.conv1": (WIDTH, 80, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}
    for stack, attentions in (("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"])):
        norms = ["layer_norm", "layers.0.final_layer_norm", *(f"layers.0.{each}_layer_norm" for each in attentions)]
        linears = ["fc1", "fc2", *(f"{each}.{part}_proj" for each in attentions for part in ("q", "k", "v", "out"))]
        shapes |= {f"{stack}.{name}": (WIDTH,) for name in norms} | {f"{stack}.embed_positions": (1500, WIDTH)}
        shapes |= {f"{stack}.layers.0.{name}": (WIDTH, WIDTH) for name in linears}
    shapes["decoder.embed_tokens"] = (51865, WIDTH)
    random = np.random.default_rng(0)
    tensors = {f"model.{name}.weight": random.normal(0, 0.1, shape) for name, shape in shapes.items()}
    tensors |= {f"model.{name}.bias": np.zeros(WIDTH) for name in shapes}
    save_file({name: values.astype(np.float16) for name, values in tensors.items()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps({"encoder_layers": 1, "decoder_layers": 1}))
    (folder / "generation_config.json").write_text(json.dumps({"suppress_tokens": None}))
    shutil.copy(base / "tokenizer.json", folder)


def test_a_checkpoint_of_the_users_is_converted_once_and_again_when_it_changes(base, tmp_path, monkeypatch):
    monkeypatch.setattr(models, "cache_folder", lambda: tmp_path / "cache")
    write_checkpoint(tmp_path, base)
    utterance = opened(tmp_path).take(scene(1), Expected(), glance=True)
    assert utterance.weigh("Hello") < 0
    assert utterance.guesses()[0].unclear
    opened(tmp_path)
    assert len(models.cached()) == 1
    (tmp_path / "model.safetensors").write_text("cut off")
    os.utime(tmp_path / "model.safetensors", (1, 1))
    with pytest.raises(UserError, match="could not be converted"):
        opened(tmp_path)
