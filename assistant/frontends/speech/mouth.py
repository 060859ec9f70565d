"""Everything that the assistant plays, one thing at a time."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress

from assistant.audio.cards import CardError
from assistant.audio.clip import Clip
from assistant.audio.speaker import Speaker
from assistant.config.sound import NO_CARD
from assistant.frontends.speech.best_voice import BestVoice
from assistant.frontends.speech.controls import Controls
from assistant.frontends.speech.trouble import Trouble
from assistant.tools import Services
from assistant.voice.narrator import Narrator

ROOM_ECHO_SECONDS = 0.15
REMEMBERED_PIECES = 3


class Mouth:
    """Cancelling any of its methods cuts the sound off at once."""

    def __init__(self, services: Services, trouble: Trouble, speaker: Speaker) -> None:
        settings = services.settings
        voice = settings.voice.beside(services.folders.config) if services.folders else settings.voice
        self.exists = settings.audio.output != NO_CARD
        self.sounding = False
        self.on_sounding: Callable[[], None] = lambda: None
        self.last_words: deque[str] = deque(maxlen=REMEMBERED_PIECES)
        self.last_spoke_at = 0.0
        """When its speech ended or will end, on the `time.monotonic()` clock."""
        self._controls = services.shared(Controls)
        self._trouble = trouble
        self._speaker = speaker
        self._voice = BestVoice(voice, settings.language, trouble)
        self._narrator = Narrator(self._voice, settings.language)
        self._speaker_found = asyncio.Event()
        self._floor = asyncio.Lock()
        self._holds = 0
        self.settled = asyncio.Event()
        """The voice is loaded, or there is no use in waiting for it."""

    async def run(self) -> None:
        try:
            await self.get_ready()
            if not self._speaker_found.is_set():
                self.settled.set()
            await self._speaker_found.wait()  # a machine with no speaker is spared the download and the memory
            await self._voice.load(self.settled)
            await asyncio.Future()
        finally:
            self._speaker.release()

    async def get_ready(self) -> None:
        """Open the card ahead of the reply."""
        if self.exists:
            with suppress(CardError), self._watching_speaker():
                await self._speaker.open()
                self._speaker_found.set()

    def prepare(self, text: str) -> None:
        """Begin to make the sound of what will probably be said next."""
        if self._speaker_found.is_set():
            self._narrator.prepare(text)

    async def chime(self, tone: Clip) -> None:
        """Left out if something else is playing, or if there is no speaker."""
        if self.exists and not self._floor.locked():
            async with self._floor:
                with suppress(CardError), self._watching_speaker():
                    await self._play(tone, alarm=False)

    async def ring(self, tone: Clip) -> None:
        """At an alarm's volume. Raises `CardError` if the speaker is away."""
        async with self._playing():
            await self._play(tone, alarm=True)

    async def say(self, texts: AsyncIterable[str], *, lead: Clip | None = None, alarm: bool = False) -> None:
        """Each text as it comes, after the tone `lead`. Raises `CardError`, or `UserError` for want of a voice."""
        if not self.exists:
            return
        async with self._playing(), aclosing(self._narrator.clips(texts)) as clips:
            if lead:
                await self._play(lead, alarm)
            self.last_words.clear()
            async for words, clip in clips:
                self.last_words.append(words)
                self.last_spoke_at = time.monotonic() + clip.seconds
                try:
                    await self._play(clip, alarm)
                finally:
                    self.last_spoke_at = time.monotonic()
            await self._speaker.drain()
            await asyncio.sleep(ROOM_ECHO_SECONDS)

    @contextmanager
    def keeping_the_floor(self) -> Iterator[None]:
        """Count as sounding throughout, as between the peals of a ring."""
        self._hold(+1)
        try:
            yield
        finally:
            self._hold(-1)

    @asynccontextmanager
    async def _playing(self) -> AsyncIterator[None]:
        async with self._floor:
            with self._watching_speaker():
                await self._speaker.open(search=True)
                self._speaker_found.set()
                with self.keeping_the_floor():
                    yield

    @contextmanager
    def _watching_speaker(self) -> Iterator[None]:
        try:
            yield
        except CardError as error:
            self._trouble.report("speaker", str(error))
            raise

    async def _play(self, clip: Clip, alarm: bool) -> None:
        await self._speaker.play(clip, self._controls.gain(alarm=alarm))
        self._trouble.report("speaker", None)

    def _hold(self, change: int) -> None:
        self._holds += change
        if self.sounding != (self._holds > 0):
            self.sounding = not self.sounding
            self.on_sounding()
