"""Where Piper's voices come from."""

import re
from pathlib import Path

from assistant.config.sound import VoiceSettings
from assistant.errors import UserError
from assistant.locales import Locale
from assistant.models import Model, hub_files

REPOSITORY = "rhasspy/piper-voices"
NAME = re.compile(r"(?P<region>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


def voice_model(settings: VoiceSettings, language: str) -> Model | None:
    """None if the voice needs no download."""
    name = _name(settings, language)
    if settings.engine != "piper" or settings.is_file:
        return None
    if not (parts := NAME.fullmatch(name)):
        raise UserError(f"voice.name is {name!r}: give a Piper voice such as en_US-john-medium, or an .onnx file.")
    path = "{language}/{region}/{speaker}/{quality}/{name}.onnx".format(name=name, **parts.groupdict())
    return Model(f"piper-{name}", hub_files(REPOSITORY, f"{path}.json", path))


def voice_file(settings: VoiceSettings, language: str) -> Path:
    """Downloaded if need be."""
    name = _name(settings, language)
    model = voice_model(settings, language)
    return model.fetch() / f"{name}.onnx" if model else Path(name)


def _name(settings: VoiceSettings, language: str) -> str:
    return settings.name or str(Locale(language).data("sound")["voices"]["piper"])
