"""Sound cards and the voice."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assistant.config.fields import Percent, TimeOfDay, WyomingUrl
from assistant.config.folders import path_from
from assistant.config.section import Section

NO_CARD = "none"
STANDARD_INPUT = "-"


def _card(name: Any) -> Any:
    if name is None:
        raise ValueError("write default, none, or part of a sound card's name")
    return NO_CARD if str(name).lower() in ("none", "off", "no", "false") else name


Card = Annotated[str, BeforeValidator(_card)]


def gain_of(volume: int) -> float:
    """Squared, so that equal steps of volume sound about equal."""
    return (volume / 100) ** 2


class QuietHours(Section):
    start: TimeOfDay = time(22)
    end: TimeOfDay = time(7)
    volume: Percent = 40
    """The loudest that anything but a timer or an alarm may be."""

    def include(self, moment: time) -> bool:
        if self.start <= self.end:
            return self.start <= moment < self.end
        return moment >= self.start or moment < self.end


class AudioSettings(Section):
    input: Card = "default"
    """Part of a sound card's name, or none."""
    output: Card = "default"
    """Part of a sound card's name, or none to have replies printed only."""
    volume: Percent = 80
    """The assistant's own volume, until someone changes it."""
    quiet_hours: QuietHours | None = None
    chimes: bool = True
    """Chime at the wake word, and in place of words for a success that can be seen."""
    echo_cancelling: bool = True
    """Turn it off for a speakerphone that cancels its own echo."""


class VoiceSettings(Section):
    engine: Literal["piper", "espeak", "wyoming"] = "piper"
    name: str | None = None
    """A voice's name, or a Piper .onnx file. Default: one for the language."""
    speed: float = Field(1.0, ge=0.5, le=2.0)
    url: WyomingUrl | None = None
    """The Wyoming server, such as tcp://192.168.1.20:10200."""

    @property
    def is_file(self) -> bool:
        return (self.name or "").endswith(".onnx")

    def beside(self, folder: Path) -> Self:
        """With a relative path taken from that folder."""
        return self.model_copy(update={"name": str(path_from(folder, str(self.name)))}) if self.is_file else self

    @model_validator(mode="after")
    def _server_is_named(self) -> Self:
        if self.engine == "wyoming" and not self.url:
            raise ValueError("the wyoming engine needs a url, such as tcp://192.168.1.20:10200")
        return self
