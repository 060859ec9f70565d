"""Chooses the most accurate Whisper model that this machine runs quickly enough."""

from __future__ import annotations

import time
from collections.abc import Iterator

import numpy as np

from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.hearing.engines import open_recogniser, tuning_file
from assistant.hearing.frames import RATE
from assistant.understanding import Expected

SLOWEST_BASE_MS = 1000
"""Tiny mishears much more, so base is worth a wait."""
SLOWEST_SMALL_MS = 200
SMALL_COSTS_TIMES_BASE = 3
TRIALS = 3
COMMAND_SECONDS = 2.5


def tune(settings: Settings) -> Iterator[str]:
    """Yields lines to print. The choice is used whenever `speech.model` is not set."""
    if settings.speech.engine != "whisper":
        raise UserError(f"Only Whisper has models to choose among, and speech.engine is {settings.speech.engine}.")
    chosen = "base"
    base_ms = _command_ms(settings, chosen)
    yield f"base takes about {base_ms:.0f} ms for a command."
    if other := worth_trying(base_ms):
        other_ms = _command_ms(settings, other)
        yield f"{other} takes about {other_ms:.0f} ms."
        if other == "tiny" or other_ms <= SLOWEST_SMALL_MS:
            chosen = other
    _remember(chosen)
    yield f"Chose {chosen}. It is used from the assistant's next start."
    if settings.speech.model:
        yield f"But speech.model is set to {settings.speech.model}: remove that line for the choice to count."


def worth_trying(base_ms: float) -> str | None:
    if base_ms > SLOWEST_BASE_MS:
        return "tiny"
    return "small" if base_ms * SMALL_COSTS_TIMES_BASE <= SLOWEST_SMALL_MS else None


def _command_ms(settings: Settings, model: str) -> float:
    trial = settings.model_copy(update={"speech": settings.speech.model_copy(update={"model": model})})
    recogniser = open_recogniser(trial, tuning_file().parent)
    sound = np.random.default_rng(0).normal(0, 0.05, int(COMMAND_SECONDS * RATE)).astype(np.float32)
    times = []
    for _ in range(TRIALS):
        began = time.perf_counter()
        recogniser.take(sound, Expected(), glance=True).guesses()
        times.append(time.perf_counter() - began)
    return min(times) * 1000


def _remember(model: str) -> None:
    try:
        tuning_file().write_text(model)
    except OSError as error:
        raise UserError(f"The choice cannot be stored in {tuning_file()}: {error.strerror}.") from error
