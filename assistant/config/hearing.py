"""How speech is recognised."""

from typing import Literal

from assistant.config.section import Section


class SpeechSettings(Section):
    engine: Literal["whisper", "vosk", "wyoming"] = "whisper"
    model: str | None = None
