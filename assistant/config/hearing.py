"""How speech is recognised."""

from typing import Literal, Self

from pydantic import Field, model_validator

from assistant.config.fields import WyomingUrl
from assistant.config.section import Section


class SpeechSettings(Section):
    engine: Literal["whisper", "vosk", "wyoming"] = "whisper"
    model: str | None = None
    """A model's name, or a folder. Default: Whisper's base or what `models tune` chose; Vosk's small one."""
    url: WyomingUrl | None = None
    """The Wyoming server, such as tcp://192.168.1.20:10300."""
    threads: int | None = Field(None, ge=1, le=16)
    """How many cores Whisper may use. Default: half of them, and at most 4."""
    wake_sensitivity: float = Field(0.5, ge=0, le=1)
    """Higher wakes more readily, and more often by mistake."""

    @model_validator(mode="after")
    def _server_is_named(self) -> Self:
        if self.engine == "wyoming" and not self.url:
            raise ValueError("the wyoming engine needs a url, such as tcp://192.168.1.20:10300")
        return self
