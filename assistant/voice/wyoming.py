"""A voice on another machine, through the Wyoming protocol."""

import asyncio

from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStop
from wyoming.client import AsyncClient
from wyoming.error import Error
from wyoming.tts import Synthesize, SynthesizeVoice

from assistant.audio.clip import Clip, mono, to_wave
from assistant.config.sound import VoiceSettings
from assistant.errors import UserError

CONNECT_SECONDS = 2
ANSWER_SECONDS = 15
MAX_SOUND_BYTES = 10_000_000


class WyomingVoice:
    def __init__(self, settings: VoiceSettings, language: str) -> None:
        self._url = str(settings.url)
        self._voice = SynthesizeVoice(name=settings.name) if settings.name else SynthesizeVoice(language=language)

    async def synthesize(self, text: str) -> Clip:
        try:
            async with asyncio.timeout(ANSWER_SECONDS), AsyncClient.from_uri(self._url, CONNECT_SECONDS) as client:
                await client.write_event(Synthesize(text, self._voice).event())
                return await _receive(client)
        except (OSError, EOFError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"The voice server {self._url} failed: {str(error) or 'no answer in time'}.") from error


async def _receive(client: AsyncClient) -> Clip:
    to_16_bits = AudioChunkConverter(width=2)
    sound = bytearray()
    chunk = None
    while (event := await client.read_event()) and not AudioStop.is_type(event.type):
        if Error.is_type(event.type):
            raise ValueError(Error.from_event(event).text)
        if AudioChunk.is_type(event.type):
            chunk = to_16_bits.convert(AudioChunk.from_event(event))
            sound += chunk.audio
        if len(sound) > MAX_SOUND_BYTES:
            raise ValueError("it sent too much sound")
    if event is None or chunk is None:
        raise EOFError("it sent no sound, or only part")
    return Clip(to_wave(mono(bytes(sound), chunk.channels)), chunk.rate)
