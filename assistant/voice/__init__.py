"""Text to speech."""

from typing import Protocol

from assistant.audio.clip import Clip
from assistant.config.sound import VoiceSettings
from assistant.errors import UserError
from assistant.threads import detached
from assistant.voice.espeak import EspeakVoice


class Voice(Protocol):
    async def synthesize(self, text: str) -> Clip:
        """One short piece of plain text. Raises a `UserError` if it cannot."""


async def open_voice(settings: VoiceSettings, language: str) -> Voice:
    """Download and load the voice, or raise a `UserError`."""
    match settings.engine:
        case "espeak":
            return EspeakVoice(language, settings.speed, settings.name)
        case "wyoming":
            from assistant.voice.wyoming import WyomingVoice

            return WyomingVoice(settings, language)
        case "piper":
            from assistant.voice.piper import PiperVoice

            return await detached(PiperVoice, settings, language)


def stand_in(settings: VoiceSettings, language: str) -> Voice | None:
    """A plain voice for when the chosen one cannot be had, if espeak-ng is installed."""
    try:
        return EspeakVoice(language, settings.speed)
    except UserError:
        return None
