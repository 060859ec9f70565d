"""Sound cards and the voice."""

from assistant.config.section import Section


class AudioSettings(Section):
    input: str = "default"
    output: str = "default"


class VoiceSettings(Section):
    name: str | None = None
    speed: float = 1.0
