"""From the microphone, without the assistant's own sound, to hearing's events."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from assistant import hearing
from assistant.audio.clip import Samples
from assistant.audio.echo import EchoRemover
from assistant.audio.microphone import Microphone
from assistant.config.sound import NO_CARD, STANDARD_INPUT
from assistant.errors import UserError
from assistant.frontends.speech.controls import Controls
from assistant.frontends.speech.trouble import Trouble
from assistant.threads import detached, in_thread, on_loop
from assistant.tools import Services
from assistant.understanding import Expected, Verdict

LOADING_PATIENCE_SECONDS = 20


class Ears:
    def __init__(self, services: Services, trouble: Trouble, echo: EchoRemover | None) -> None:
        self.settled = asyncio.Event()
        """The recogniser is loaded, or there is no use in waiting for it."""
        self._settings = services.settings
        self._folder = services.folders.config if services.folders else Path()
        self._controls = services.shared(Controls)
        self._trouble = trouble
        self._echo = echo
        self._listener: hearing.Listener | None = None
        self._wanted = asyncio.Event()
        self._loaded = asyncio.Event()
        self._want = on_loop(lambda _: self._wanted.set())
        self._microphone = Microphone(
            self._settings.audio.input, self._on_samples, on_loop(self._on_problem), self._sound_can_wait
        )
        self._controls.on_change(self._on_controls)

    @property
    def can_hear(self) -> bool:
        return self._listener is not None and not self._controls.muted and self._microphone.connected

    async def run(
        self,
        judge: Callable[[str], Verdict],
        expected: Callable[[], Expected],
        on_event: Callable[[hearing.Event], None],
    ) -> None:
        if self._settings.audio.input == NO_CARD:
            self.settled.set()
            return
        open_listener = partial(hearing.open_listener, self._settings, judge, expected, on_loop(on_event), self._folder)
        try:
            if self._settings.audio.input == STANDARD_INPUT:
                # What is piped in can wait in the pipe, so none of it is lost.
                self._wanted.set()
                await self._load(open_listener)
                await self._microphone.run()
            else:
                await asyncio.gather(self._load(open_listener), self._microphone.run())
            await asyncio.Future()
        finally:
            if self._listener:
                self._listener.close()

    def alive(self) -> bool:
        return self._microphone.alive() and (self._listener is None or self._listener.alive())

    def listen(self, seconds: float) -> bool:
        """Without the wake word. False if nothing can be heard."""
        if self._listener and self.can_hear:
            self._listener.listen(seconds)
        return self.can_hear

    def set_sounding(self, sounding: bool) -> None:
        if self._listener:
            self._listener.set_sounding(sounding)

    async def transcribe(self, samples: Samples) -> str:
        if self._settings.audio.input == NO_CARD:
            raise UserError("No speech recogniser is loaded, since audio.input is none.")
        self._wanted.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(LOADING_PATIENCE_SECONDS):
                await self._loaded.wait()
        if not self._listener:
            raise UserError(self._trouble.summary or "The speech recogniser is still being downloaded.")
        return await detached(self._listener.transcribe, samples)

    async def _load(self, open_listener: Callable[[], hearing.Listener]) -> None:
        await self._wanted.wait()  # a machine with no microphone is spared the download and the memory
        self._listener = await self._trouble.load("recogniser", partial(_opened, open_listener), self.settled)
        self._loaded.set()

    def _on_samples(self, samples: Samples) -> None:
        if not self._wanted.is_set():
            self._want(None)
        # Also while muted, to keep in step with the speaker.
        samples = self._echo.clean(samples) if self._echo else samples
        if self._listener and not self._controls.muted:
            self._listener.feed(samples)

    def _sound_can_wait(self) -> bool:
        return self._listener is not None and self._listener.is_dozing

    def _on_problem(self, problem: str | None) -> None:
        self._trouble.report("microphone", problem)
        if problem and not self._wanted.is_set():
            self.settled.set()
        # Hearing's time stands still without sound, so half a request would be acted on when the card came back.
        if self._listener and not self._microphone.connected and self._settings.audio.input != STANDARD_INPUT:
            self._listener.cancel()

    def _on_controls(self) -> None:
        if self._listener and self._controls.muted:
            self._listener.cancel()


async def _opened(open_listener: Callable[[], hearing.Listener]) -> hearing.Listener:
    opening = in_thread(open_listener)
    try:
        return await asyncio.wrap_future(opening)
    except asyncio.CancelledError:
        # New settings came meanwhile. Left open, the listener would hold its model for ever.
        opening.add_done_callback(lambda done: None if done.exception() else done.result().close())
        raise
