"""A speaker that plays one clip at a time, and holds its card only while it has something to play."""

import asyncio
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from assistant.audio import cards
from assistant.audio.clip import HEARING_RATE, Clip, Samples, to_samples
from assistant.threads import detached, on_loop

RELEASE_AFTER_SECONDS = 10.0
LOST_AFTER_SECONDS = 3.0
RESCAN_EVERY_SECONDS = 10.0


@dataclass
class _Playing:
    samples: Samples
    speech: Samples
    """The same at the rate of hearing; empty for a tone."""
    finish: Callable[[None], None]
    position: int = 0


class Speaker:
    """`on_played` runs on PortAudio's thread for every block, with the speech in it at the rate of hearing."""

    def __init__(self, name: str, on_played: Callable[[Samples], None] | None = None) -> None:
        self._name = name
        self._on_played = on_played
        self._stream: cards.Stream | None = None
        self._playing: _Playing | None = None
        self._frames_played = 0
        self._last_block = 0.0
        self._next_rescan = 0.0
        self._opening: asyncio.Task[cards.Stream] | None = None
        self._release: asyncio.TimerHandle | None = None

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.drain()
        if self._stream:
            await detached(self._stream.close)
        self.release()

    async def open(self, *, search: bool = False) -> cards.Stream:
        """Get ready to play. To `search` for a missing card interrupts the microphone for a moment."""
        self._release_after(RELEASE_AFTER_SECONDS)
        if self._stream and not self._stream.closed and time.monotonic() - self._last_block < LOST_AFTER_SECONDS:
            return self._stream
        if not self._opening or self._opening.done():
            self._opening = asyncio.create_task(detached(self._reopen, search))
            self._opening.add_done_callback(lambda task: task.cancelled() or task.exception())
        return await asyncio.shield(self._opening)

    async def play(self, clip: Clip, gain: float = 1.0) -> None:
        """Returns when the card has taken all of the clip. Cancelling this cuts the sound off."""
        stream = await self.open(search=clip.is_speech)
        self._release_after(clip.seconds + RELEASE_AFTER_SECONDS)
        finished = asyncio.Event()
        speech = to_samples(clip.at(HEARING_RATE) * gain) if clip.is_speech else np.zeros(0, np.int16)
        playing = _Playing(to_samples(clip.at(stream.rate) * gain), speech, on_loop(lambda _: finished.set()))
        self._playing = playing
        try:
            async with asyncio.timeout(clip.seconds + LOST_AFTER_SECONDS):
                await finished.wait()
        except TimeoutError:
            raise cards.CardError(f"The speaker {stream.card.name!r} has stopped.") from None
        finally:
            if self._playing is playing:
                self._playing = None

    async def drain(self) -> None:
        """Wait for what the card has taken to be heard."""
        if self._stream:
            await asyncio.sleep(self._stream.latency)

    def release(self) -> None:
        """Let go of the card, without waiting for one that hangs."""
        if self._release:
            self._release.cancel()
        stream, self._stream = self._stream, None
        if stream:
            threading.Thread(target=stream.close, daemon=True).start()

    def _release_after(self, seconds: float) -> None:
        if self._release:
            self._release.cancel()
        self._release = asyncio.get_running_loop().call_later(seconds, self.release)

    def _reopen(self, search: bool) -> cards.Stream:
        if self._stream:
            self._stream.close()
        try:
            stream = cards.open_stream(self._name, "output")
        except cards.CardError:
            if not search or time.monotonic() < self._next_rescan:
                raise
            self._next_rescan = time.monotonic() + RESCAN_EVERY_SECONDS
            cards.rescan(interrupt=True)
            stream = cards.open_stream(self._name, "output")
        stream.start(lambda buffer: self._fill(stream, buffer))
        self._stream, self._last_block = stream, time.monotonic()
        return stream

    def _fill(self, stream: cards.Stream, buffer: Any) -> None:
        self._last_block = time.monotonic()
        block = np.frombuffer(buffer, np.int16).reshape(-1, stream.channels)
        block[:] = 0
        speech = np.zeros(self._count_at_hearing_rate(len(block), stream.rate), np.int16)
        if playing := self._playing:
            part = playing.samples[playing.position :][: len(block)]
            block[: len(part)] = part[:, np.newaxis]
            spoken = playing.speech[playing.position * HEARING_RATE // stream.rate :][: len(speech)]
            speech[: len(spoken)] = spoken
            playing.position += len(block)
            if playing.position >= len(playing.samples):
                playing.finish(None)
        if self._on_played:
            self._on_played(speech)

    def _count_at_hearing_rate(self, frames: int, rate: int) -> int:
        """Counted from the start, so that rounding does not make the two rates drift apart."""
        before = self._frames_played * HEARING_RATE // rate
        self._frames_played += frames
        return self._frames_played * HEARING_RATE // rate - before
