"""Hearing at work: one thread follows the sound, and another recognises speech."""

from __future__ import annotations

import gc
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from assistant.audio.clip import Samples, in_frames, to_wave
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.hearing import turns
from assistant.hearing.attention import Attention, NearMiss, Output
from assistant.hearing.engines import open_recogniser
from assistant.hearing.events import Event, Failed, Heard
from assistant.hearing.frames import FRAME, RATE
from assistant.hearing.reader import Reader, Speech
from assistant.hearing.steering import Judge
from assistant.hearing.wake import NO_WAKE_WORD, WakeWord
from assistant.locales import Locale
from assistant.understanding import Expected

log = logging.getLogger(__name__)

BACKLOG_SECONDS = 40
"""If more sound than this is waiting, the machine cannot keep up, and the oldest is dropped."""
STUCK_SECONDS = 120
CLOSING_SECONDS = 1


def open_listener(
    settings: Settings,
    judge: Judge,
    expected: Callable[[], Expected],
    on_event: Callable[[Event], None],
    config_folder: Path = Path(),
) -> Listener:
    """Blocks while models are downloaded and loaded. Relative paths in the settings start at `config_folder`."""
    gc.collect()  # after a change of settings, the last listener's model may still be held in a cycle
    wake_word = open_wake_word(settings, config_folder)
    reader = open_reader(settings, judge, expected, wake_word, config_folder)
    threading.Thread(target=reader.warm_up, name="warming up", daemon=True).start()
    return Listener(reader, wake_word, on_event)


def open_wake_word(settings: Settings, config_folder: Path) -> WakeWord | None:
    if settings.wake_word.lower() == NO_WAKE_WORD:
        return None
    return WakeWord(settings.wake_word, settings.speech.wake_sensitivity, config_folder)


def open_reader(
    settings: Settings, judge: Judge, expected: Callable[[], Expected], wake_word: WakeWord | None, config_folder: Path
) -> Reader:
    stop_phrases = Locale(settings.language).data("sound")["dismissals"]
    recogniser = open_recogniser(settings, config_folder)
    return Reader(recogniser, judge, expected, wake_word.phrase if wake_word else "", stop_phrases)


class Listener:
    """Its methods may be called from any thread. Events are reported on a thread of its own."""

    def __init__(self, reader: Reader, wake_word: WakeWord | None, on_event: Callable[[Event], None]) -> None:
        self._reader = reader
        self._on_event = on_event
        self._attention = Attention(wake_word, self._on_output)
        self._lock = threading.RLock()
        self._has_step, self._has_job = threading.Condition(self._lock), threading.Condition(self._lock)
        self._closed = False
        self._unframed: Samples = np.zeros(0, np.int16)
        self._frames: deque[tuple[Samples, float]] = deque(maxlen=BACKLOG_SECONDS * RATE // FRAME)
        self._orders: deque[Callable[[], None]] = deque()
        self._job: Speech | NearMiss | None = None
        self._arrived_at = 0.0
        self._busy_since: dict[str, float] = {}
        self._threads = [
            threading.Thread(target=self._work, args=(self._take_step, self._has_step), name="hearing", daemon=True),
            threading.Thread(target=self._work, args=(self._take_job, self._has_job), name="recognising", daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def is_dozing(self) -> bool:
        """Only the wake word matters now, so sound may be fed a little late."""
        return self._attention.is_dozing

    def feed(self, samples: Samples) -> None:
        """Any amount of mono sound at 16 kHz. It is only queued."""
        now = time.monotonic()
        with self._lock:
            frames, self._unframed = in_frames(np.concatenate([self._unframed, samples]), FRAME)
            self._frames.extend((frame, now) for frame in frames)
            if len(frames):
                self._has_step.notify()

    def listen(self, seconds: float) -> None:
        """Take what is said next for a request, with no wake word, if it begins in this time."""
        self._order(partial(self._attention.listen, int(seconds * 1000)))

    def set_sounding(self, sounding: bool) -> None:
        """While the assistant speaks or rings, only the wake word and "stop" begin anything."""
        self._order(partial(self._attention.set_sounding, sounding))

    def cancel(self) -> None:
        """Drop the turn, and the sound that is waiting."""
        with self._lock:
            self._frames.clear()
            self._order(partial(self._attention.step, turns.Cancel()))

    def transcribe(self, samples: Samples) -> str:
        """The words of one request of up to 30 s. It blocks."""
        return self._reader.transcribe(to_wave(samples))

    def alive(self) -> bool:
        oldest = min(self._busy_since.copy().values(), default=time.monotonic())
        return all(thread.is_alive() for thread in self._threads) and time.monotonic() - oldest < STUCK_SECONDS

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._has_step.notify()
            self._has_job.notify()
        for thread in self._threads:
            thread.join(CLOSING_SECONDS)

    def _order(self, order: Callable[[], None]) -> None:
        with self._lock:
            self._orders.append(order)
            self._has_step.notify()

    def _work(self, take: Callable[[], Callable[[], None] | None], more: threading.Condition) -> None:
        name = threading.current_thread().name
        while True:
            with self._lock:
                while not self._closed and (task := take()) is None:
                    more.wait()
                if self._closed or task is None:
                    return
            self._busy_since[name] = time.monotonic()
            task()
            del self._busy_since[name]

    def _take_step(self) -> Callable[[], None] | None:
        if self._orders:
            return self._orders.popleft()
        if not self._frames or self._attention.is_stalled:
            return None
        frame, self._arrived_at = self._frames.popleft()
        return partial(self._attention.hear, frame)

    def _take_job(self) -> Callable[[], None] | None:
        job, self._job = self._job, None
        if job is None:
            return None
        return partial(self._recognise, job) if isinstance(job, Speech) else partial(self._check_wake_word, job)

    def _on_output(self, output: Output) -> None:
        match output:
            case Speech() | NearMiss():
                self._offer(output)
            case turns.Tell(reading, continues, speech_ended):
                ended_at = self._arrived_at - (self._attention.now - speech_ended) / 1000
                timings = {"pause": (time.monotonic() - ended_at) * 1000, "recognise": reading.recognise_ms}
                self._on_event(Heard(reading.text, reading.rivals, continues, reading.doubtful, ended_at, timings))
            case _:
                self._on_event(output)

    def _offer(self, job: Speech | NearMiss) -> None:
        """Only one job waits, so work cannot pile up."""
        with self._lock:
            waiting = self._job
            if isinstance(waiting, Speech) and self._attention.awaits(waiting.asked):
                if not waiting.asked.turn.only_stop:
                    return  # a request must not be lost to something that sounded like the wake word
                self._answer(waiting, turns.Reading())
            self._job = job
            self._has_job.notify()

    def _answer(self, speech: Speech, reading: turns.Reading) -> None:
        self._order(partial(self._attention.step, turns.Read(speech.asked, reading)))

    def _recognise(self, speech: Speech) -> None:
        is_wanted = partial(self._attention.awaits, speech.asked)
        if not is_wanted():
            return
        try:
            self._answer(speech, self._reader.read(speech, is_wanted))
        except UserError as error:
            self._order(partial(self._fail, speech, str(error)))
        except Exception:
            log.exception("Speech could not be recognised")
            self._order(partial(self._fail, speech, "an error in the assistant, which has been logged"))

    def _fail(self, speech: Speech, reason: str) -> None:
        if self._attention.awaits(speech.asked):
            # An apology for failing to hear "stop" would itself be listened to, and fail again.
            if not speech.asked.turn.only_stop:
                self._on_event(Failed(reason))
            self._attention.step(turns.Cancel())

    def _check_wake_word(self, near_miss: NearMiss) -> None:
        try:
            if self._reader.is_wake_word(near_miss.samples):
                self._order(partial(self._attention.wake, near_miss.word_ended))
        except Exception:
            log.exception("The wake word could not be checked")
