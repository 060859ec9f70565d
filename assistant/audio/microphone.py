"""A microphone that may be unplugged, or standard input in its place."""

import asyncio
import queue
import time
from collections.abc import Callable

import numpy as np
import soxr

from assistant.audio import cards
from assistant.audio.clip import HEARING_RATE, Samples, mono, to_samples, to_wave
from assistant.audio.piped import piped_blocks
from assistant.config.sound import STANDARD_INPUT
from assistant.threads import detached

LOST_AFTER_SECONDS = 3.0
SILENT_AFTER_SECONDS = 30.0
LONGEST_SILENCE_SECONDS = 24 * 3600.0
STUCK_AFTER_SECONDS = 60.0
RETRY_SECONDS = (0.1, 1.0, 2.0, 5.0)
MAX_WAITING_BLOCKS = 250
POLL_SECONDS = 0.2
GATHERING_SECONDS = 0.1
"""While sound can wait, it is taken this seldom: waking a thread costs more than the work on one block."""
CLOSING_PAUSE_SECONDS = 3
ONLY_SILENCE = "The microphone gives only silence. Is it muted, or is its permission missing?"


def converter(rate: int, channels: int) -> Callable[[bytes], Samples]:
    """From a card's successive blocks to mono samples at the rate of hearing."""
    if rate == HEARING_RATE:
        return lambda block: mono(block, channels)
    resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, quality="LQ")
    return lambda block: to_samples(resampler.resample_chunk(to_wave(mono(block, channels))))


class SilenceWatch:
    """Notices a microphone that gives only zeros, which even a quiet room does not."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._allowed_seconds = SILENT_AFTER_SECONDS

    @property
    def is_too_long(self) -> bool:
        return self._seconds > self._allowed_seconds

    def note(self, samples: Samples) -> None:
        if not samples.any():
            self._seconds += len(samples) / HEARING_RATE
            return
        if self.is_too_long:  # it may have a noise gate, which is no fault
            self._allowed_seconds = min(10 * self._allowed_seconds, LONGEST_SILENCE_SECONDS)
        self._seconds = 0.0


class Microphone:
    """The callbacks run on a worker thread. `on_problem` is told why nothing is heard, and None once it is again."""

    def __init__(
        self,
        name: str,
        on_samples: Callable[[Samples], None],
        on_problem: Callable[[str | None], None],
        can_wait: Callable[[], bool] = lambda: False,
    ) -> None:
        self._name = name
        self._on_samples = on_samples
        self._on_problem = on_problem
        self._can_wait = can_wait
        self._problem: str | None = None
        self.connected = False
        self._silence = SilenceWatch()
        self._failures = 0
        self._stopping = False
        self._last_stirred: float | None = None

    def alive(self) -> bool:
        """False if PortAudio hangs, which only a restart cures."""
        return self._last_stirred is None or time.monotonic() - self._last_stirred < STUCK_AFTER_SECONDS

    async def run(self) -> None:
        """Until cancelled, or until there is no hope of more sound."""
        try:
            if self._name == STANDARD_INPUT:
                await detached(self._read_standard_input)
            else:
                await self._keep_card_open()
        finally:
            self._stopping = True
            self._last_stirred = None

    def _read_standard_input(self) -> None:
        for block in piped_blocks(lambda: not self._stopping):
            self._deliver(mono(block, channels=1))
        if not self._stopping:
            # A recording may end with its last word: a pause lets that turn finish.
            self._on_samples(np.zeros(CLOSING_PAUSE_SECONDS * HEARING_RATE, np.int16))
            self._lose("Standard input has ended, so nothing more is heard.")

    async def _keep_card_open(self) -> None:
        while True:
            self._last_stirred = time.monotonic()
            try:
                await detached(self._read_card)
            except cards.CardError as error:
                self._lose(str(error))
                if isinstance(error, cards.NoPortAudio):
                    return
                await asyncio.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
                self._failures += 1

    def _read_card(self) -> None:
        """Returns if a rescan closes the stream."""
        if self._failures:
            cards.rescan(interrupt=False)
        blocks: queue.SimpleQueue[bytes] = queue.SimpleQueue()

        def keep(buffer: bytes) -> None:
            if blocks.qsize() < MAX_WAITING_BLOCKS:
                blocks.put(bytes(buffer))

        stream = cards.open_stream(self._name, "input")
        try:
            stream.start(keep)
            self._drain(stream, blocks)
        finally:
            stream.close()

    def _drain(self, stream: cards.Stream, blocks: queue.SimpleQueue[bytes]) -> None:
        convert = converter(stream.rate, stream.channels)
        last_block = time.monotonic()
        while not (self._stopping or stream.closed):
            try:
                waiting = [blocks.get(timeout=POLL_SECONDS) for _ in range(max(1, blocks.qsize()))]
            except queue.Empty:
                # PortAudio has no event for an unplugged card.
                if time.monotonic() - last_block > LOST_AFTER_SECONDS:
                    raise cards.CardError(f"The microphone {stream.card.name!r} has stopped.") from None
                continue
            last_block = self._last_stirred = time.monotonic()
            self._failures = 0
            self._deliver(convert(b"".join(waiting)))

    def _deliver(self, samples: Samples) -> None:
        self.connected = True
        self._silence.note(samples)
        self._report(ONLY_SILENCE if self._silence.is_too_long else None)
        self._on_samples(samples)
        if self._can_wait():
            time.sleep(GATHERING_SECONDS)

    def _lose(self, why: str) -> None:
        self.connected = False
        self._report(why)

    def _report(self, problem: str | None) -> None:
        if problem != self._problem:
            self._problem = problem
            self._on_problem(problem)
