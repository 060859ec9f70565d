"""Reads text aloud, making each piece while the one before it plays."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from contextlib import aclosing
from itertools import islice

from assistant.audio.clip import Clip
from assistant.voice import Voice
from assistant.voice.script import Script


class Narrator:
    def __init__(self, voice: Voice, language: str) -> None:
        self._voice = voice
        self._script = Script(language)
        self._prepared: dict[str, asyncio.Task[Clip]] = {}

    def prepare(self, text: str) -> None:
        """Make the first piece of a text that may follow. It is forgotten when another is prepared."""
        self._prepared.clear()
        for piece in islice(self._script.pieces(text, opening=True), 1):
            making = self._prepared[piece] = asyncio.create_task(self._voice.synthesize(piece))
            making.add_done_callback(lambda task: task.cancelled() or task.exception())  # it may never be awaited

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
                prepared = self._prepared.pop(piece, None)
                yield piece, await (prepared or self._voice.synthesize(piece))


async def whole(text: str) -> AsyncIterator[str]:
    """A text that is complete already."""
    yield text
