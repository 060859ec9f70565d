"""A recogniser on another machine, through the Wyoming protocol."""

from __future__ import annotations

import asyncio

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient
from wyoming.error import Error

from assistant.audio.clip import Wave, to_samples
from assistant.errors import UserError
from assistant.hearing.frames import RATE
from assistant.hearing.recogniser import Transcribed
from assistant.understanding import Expected

CONNECT_SECONDS = 2
ANSWER_SECONDS = 15
FORMAT = (RATE, 2, 1)


class Wyoming:
    checks_wake_word = False

    def __init__(self, url: str, model: str | None, language: str) -> None:
        self._url = url
        self._request = Transcribe(name=model, language=language)

    def take(self, samples: Wave, expected: Expected, glance: bool = False) -> Transcribed:
        try:
            return Transcribed(asyncio.run(self._transcribe(samples)).strip())
        except (OSError, EOFError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"The speech server {self._url} failed: {str(error) or 'no answer in time'}.") from error

    async def _transcribe(self, samples: Wave) -> str:
        async with asyncio.timeout(ANSWER_SECONDS), AsyncClient.from_uri(self._url, CONNECT_SECONDS) as client:
            await client.write_event(self._request.event())
            await client.write_event(AudioStart(*FORMAT).event())
            for start in range(0, len(samples), RATE):
                await client.write_event(
                    AudioChunk(*FORMAT, to_samples(samples[start : start + RATE]).tobytes()).event()
                )
            await client.write_event(AudioStop().event())
            while event := await client.read_event():
                if Error.is_type(event.type):
                    raise ValueError(Error.from_event(event).text)
                if Transcript.is_type(event.type):
                    return str(Transcript.from_event(event).text)
        raise EOFError("it sent no transcript")
