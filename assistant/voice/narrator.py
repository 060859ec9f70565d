"""Reads text aloud, making each piece while the one before it plays."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from contextlib import aclosing

from assistant.audio.clip import Clip
from assistant.voice import Voice
from assistant.voice.script import Script


class Narrator:
    def __init__(self, voice: Voice, language: str) -> None:
        self._voice = voice
        self._script = Script(language)

    async def clips(self, texts: AsyncIterable[str]) -> AsyncGenerator[tuple[str, Clip]]:
        """Each piece with its sound. Close this to stop the work on the next piece."""
        async with aclosing(self._in_turn(texts)) as made:
            upcoming = asyncio.ensure_future(anext(made, None))
            try:
                while ready := await upcoming:
                    upcoming = asyncio.ensure_future(anext(made, None))
                    yield ready
            finally:
                upcoming.cancel()
                await asyncio.gather(upcoming, return_exceptions=True)

    async def _in_turn(self, texts: AsyncIterable[str]) -> AsyncGenerator[tuple[str, Clip]]:
        opening = True
        async for text in texts:
            for piece in self._script.pieces(text, opening):
                opening = False
                yield piece, await self._voice.synthesize(piece)


async def whole(text: str) -> AsyncIterator[str]:
    """A text that is complete already."""
    yield text
