"""The chosen voice, and a plain one while that is being downloaded or is failing."""

import asyncio
from contextlib import suppress
from functools import partial

from assistant.audio.clip import Clip
from assistant.config.sound import VoiceSettings
from assistant.errors import UserError
from assistant.frontends.speech.trouble import Trouble
from assistant.voice import Voice, open_voice, stand_in

LOADING_PATIENCE_SECONDS = 3


class BestVoice:
    def __init__(self, settings: VoiceSettings, language: str, trouble: Trouble) -> None:
        self._settings = settings
        self._language = language
        self._trouble = trouble
        self._chosen: Voice | None = None
        self._loaded = asyncio.Event()
        self._waited = False

    async def load(self, tried: asyncio.Event) -> None:
        attempt = partial(open_voice, self._settings, self._language)
        self._chosen = await self._trouble.load("voice", attempt, tried)
        self._loaded.set()

    async def synthesize(self, text: str) -> Clip:
        try:
            clip = await (await self._wait_for_chosen()).synthesize(text)
        except UserError as error:
            if self._chosen:
                self._trouble.report("voice", str(error))
            if plain := stand_in(self._settings, self._language):
                return await plain.synthesize(text)
            raise
        self._trouble.report("voice", None)
        return clip

    async def _wait_for_chosen(self) -> Voice:
        if not (self._chosen or self._waited or self._trouble.about("voice")):
            self._waited = True  # long enough to load a voice; a download is not waited for
            with suppress(TimeoutError):
                async with asyncio.timeout(LOADING_PATIENCE_SECONDS):
                    await self._loaded.wait()
        if not self._chosen:
            raise UserError(self._trouble.about("voice") or "The voice is still being downloaded.")
        return self._chosen
