"""Which recogniser and model the settings ask for."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from assistant.config.folders import cache_folder, path_from
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.hearing.recogniser import Recogniser
from assistant.models import BuildInterrupted, Model, hub_files, unzip

DEFAULT_WHISPER = "base"
WHISPER_NAMES = ("tiny", "base", "small", "medium", "tiny.en", "base.en", "small.en", "medium.en")
WHISPER_FILES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")
MOST_THREADS = 4

VOSK_SITE = "https://alphacephei.com/vosk/models"
VOSK_PREFIX = "vosk-model-"
DEFAULT_VOSK = {
    "en": "vosk-model-small-en-us-0.15",
    "de": "vosk-model-small-de-0.15",
    "zh": "vosk-model-small-cn-0.22",
}


def open_recogniser(settings: Settings, config_folder: Path) -> Recogniser:
    """Blocks while the model is downloaded and loaded."""
    speech = settings.speech
    if speech.engine == "wyoming":
        from assistant.hearing.wyoming import Wyoming

        return Wyoming(str(speech.url), speech.model, settings.language)
    folder = _model_folder(settings, config_folder)
    if speech.engine == "vosk":
        from assistant.hearing.vosk import Vosk

        return Vosk(folder, settings.language)
    from assistant.hearing.whisper.engine import Whisper

    return Whisper(folder, settings.language, speech.threads or _usable_cores())


def needed_models(settings: Settings) -> list[Model]:
    """Empty if the model is a folder of the user's, or on another machine."""
    engine, named = settings.speech.engine, settings.speech.model
    if engine == "whisper" and (name := named or tuned_model()) in WHISPER_NAMES:
        return [Model(f"whisper-{name}-onnx", hub_files(f"openai/whisper-{name}", *WHISPER_FILES), _convert)]
    if engine == "vosk" and _is_vosk_name(name := named or DEFAULT_VOSK.get(settings.language, "")):
        site = os.environ.get("VOSK_MIRROR") or VOSK_SITE
        return [Model(name, (f"{site.rstrip('/')}/{name}.zip",), unzip)]
    return []


def tuned_model() -> str:
    try:
        name = tuning_file().read_text(errors="replace").strip()
    except OSError:
        return DEFAULT_WHISPER
    return name if name in WHISPER_NAMES else DEFAULT_WHISPER


def tuning_file() -> Path:
    return cache_folder() / "tuned-model"


def _is_vosk_name(name: str) -> bool:
    return name.startswith(VOSK_PREFIX) and Path(name).name == name


def _model_folder(settings: Settings, config_folder: Path) -> Path:
    folder = path_from(config_folder, settings.speech.model or "")
    if settings.speech.model and folder.is_dir():
        is_checkpoint = settings.speech.engine == "whisper" and (folder / WHISPER_FILES[0]).is_file()
        return _converted(folder) if is_checkpoint else folder
    if needed := needed_models(settings):
        return needed[0].fetch()
    if not settings.speech.model:
        raise UserError(f"Vosk has no default model for the language {settings.language!r}. Set speech.model.")
    names = ", ".join(WHISPER_NAMES if settings.speech.engine == "whisper" else DEFAULT_VOSK.values())
    raise UserError(f"speech.model is {settings.speech.model!r}, which is neither a folder nor a name such as {names}.")


def _converted(checkpoint: Path) -> Path:
    """Converted into the cache, and again whenever its weights change."""
    changed = int((checkpoint / WHISPER_FILES[0]).stat().st_mtime)
    name = f"whisper-{checkpoint.resolve().name}-{changed}"
    return Model(name, (), lambda _, folder: _convert(checkpoint, folder)).fetch()


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(MOST_THREADS, cores)


def _convert(downloads: Path, folder: Path) -> None:
    command = [sys.executable, "-P", "-m", "assistant.hearing.whisper.convert", str(downloads), str(folder)]
    finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if finished.returncode < 0:
        raise BuildInterrupted("The Whisper model could not be converted: it was ended, perhaps for lack of memory.")
    if finished.returncode:
        reason = finished.stderr.strip().rpartition("\n")[-1] or f"exit status {finished.returncode}"
        raise UserError(f"The Whisper model could not be converted: {reason}")
