"""One spoken request's reply, played while it is still being worded."""

import asyncio
from collections.abc import AsyncIterator

from assistant.audio import tones
from assistant.conversation import Progress, Reply
from assistant.frontends.speech.mouth import Mouth
from assistant.frontends.speech.sounds import Sounds


class Answer:
    def __init__(self, mouth: Mouth, sounds: Sounds, chimes: bool) -> None:
        self.progress = Progress(on_text=self._on_text, on_likely=self._on_likely, on_wait=self._on_wait)
        self.begun = False
        """Some of it has been taken up to be spoken."""
        self.silenced = False
        self._mouth = mouth
        self._sounds = sounds
        self._chimes = chimes
        self._texts: asyncio.Queue[str | None] = asyncio.Queue()
        self._playing: asyncio.Task[None] | None = None

    def silence(self) -> None:
        """The model is let go, but a command that has started is seen through, and recorded."""
        self.silenced = True
        self.progress.dropped.set()
        if self._playing:
            self._playing.cancel()

    async def finish(self, reply: Reply) -> None:
        self._texts.put_nowait(None)
        if self._playing and self._chimes and reply.visible and not (has_failure(reply) or self.begun):
            self._playing.cancel()
            self._playing = self._sounds.start(self._mouth.chime(tones.DONE))
        if self._playing:
            await asyncio.wait([self._playing])

    def _on_text(self, text: str) -> None:
        if not self.silenced:
            self._texts.put_nowait(text)
            self._playing = self._playing or self._sounds.start(self._speak())

    def _on_likely(self, text: str, visible: bool) -> None:
        if not (visible and self._chimes):
            self._mouth.prepare(text)

    def _on_wait(self) -> None:
        if not (self.silenced or self._playing):
            self._sounds.start(self._mouth.chime(tones.STILL_THINKING))

    async def _speak(self) -> None:
        await self._mouth.say(self._as_worded())

    async def _as_worded(self) -> AsyncIterator[str]:
        while (text := await self._texts.get()) is not None:
            self.begun = True
            yield text


def has_failure(reply: Reply) -> bool:
    return not all(call["ok"] for call in reply.calls)
