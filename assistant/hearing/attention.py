"""Runs the turn machine on frames of sound. It has no threads and no clock: its owner does the recognising."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from assistant.audio.clip import Samples, Wave, to_wave
from assistant.hearing import turns
from assistant.hearing.events import Failed, Idle, Stop, Woke
from assistant.hearing.reader import Speech
from assistant.hearing.silero import Silero
from assistant.hearing.talker import Talker
from assistant.hearing.tape import Tape, level_of
from assistant.hearing.wake import Spotted, WakeWord

WAKE_WORD_MS = 1216
SPOTTING_LAG_MS = 256
"""The wake word is spotted up to this long after it ends, when the request may have begun."""
SURE_WITHIN_MS = 128
LOOK_BACK_MS = 5000
TALKER_KNOWN_MS = 10_000
"""After a turn or a reply, an answer or a "stop" is expected in a voice as loud as the last one."""


@dataclass(frozen=True)
class NearMiss:
    """Sound that may be the wake word. If it is, call `wake`."""

    samples: Wave
    word_ended: int


Output = Speech | NearMiss | turns.Tell | Woke | Stop | Failed | Idle


class Attention:
    def __init__(self, wake_word: WakeWord | None, emit: Callable[[Output], None]) -> None:
        self._sounding = False
        self._active_at = self._examined_at = 0
        self._wake_word = wake_word
        self._emit = emit
        self._state: turns.State = turns.Asleep()
        self._tape = Tape()
        self._silero = Silero()
        self._talker = Talker()
        self._near_miss_at: int | None = None

    @property
    def now(self) -> int:
        return self._tape.now

    @property
    def is_stalled(self) -> bool:
        return turns.is_stalled(self._state, self.now)

    @property
    def is_dozing(self) -> bool:
        """Only the wake word matters, and there is no sound to cut off."""
        return self._wake_word is not None and not self._is_awake and not self._sounding

    def awaits(self, asked: turns.Recognise) -> bool:
        """May be called from any thread."""
        state = self._state
        return isinstance(state, turns.Pausing) and state.asked is asked

    def hear(self, frame: Samples) -> None:
        self._tape.record(to_wave(frame))
        if self._is_awake or self._sounding:
            self._active_at = self.now
        elif self.now - self._active_at > TALKER_KNOWN_MS:
            self._talker.forget()
        if not self.is_dozing:
            speech = self._examine()
            self.step(turns.Tick(speech, self._sounding, self._wake_word is not None, self._talker.murmured_ms))
        if self._wake_word:
            self._spot(self._wake_word.spot(frame))

    def set_sounding(self, sounding: bool) -> None:
        if sounding:
            self._examine()
            self._talker.attend_to_anyone()
        self._sounding = sounding

    def listen(self, for_ms: int) -> None:
        self._examine()
        self._talker.attend_to_anyone()
        self.step(turns.Listen(for_ms))

    def wake(self, word_ended: int) -> None:
        if not self._woke_near(word_ended):
            self._examine()
            self._talker.attend(self._tape.levels(word_ended - WAKE_WORD_MS, self.now))
            self.step(turns.Wake(word_ended))

    def step(self, given: turns.Input) -> None:
        self._state, effects = turns.step(self._state, given, self.now)
        for effect in effects:
            self._emit(self._speech_for(effect) if isinstance(effect, turns.Recognise) else effect)

    @property
    def _is_awake(self) -> bool:
        return not isinstance(self._state, turns.Asleep)

    def _examine(self) -> bool:
        """Whether the talker is speaking now. To save power this is put off while waiting for the wake word."""
        speech = False
        for frame in self._tape.frames(max(self._examined_at, self.now - LOOK_BACK_MS), self.now):
            probability, level = self._silero.speech_probability(frame), level_of(frame)
            speech = self._talker.is_speaking(probability, level)
            if not self._sounding:  # what is left of the assistant's own voice is not the talker's, or the room's
                self._talker.learn(probability, level, attended=self._is_awake)
        self._examined_at = self.now
        return speech

    def _spot(self, spotted: Spotted | None) -> None:
        if spotted is Spotted.SURELY:
            self._near_miss_at = None
            self.wake(self._tape.quietest(self.now - SPOTTING_LAG_MS, self.now))
        elif spotted is Spotted.NEARLY:
            self._near_miss_at = self.now
        elif self._near_miss_at is not None and self.now - self._near_miss_at >= SURE_WITHIN_MS:
            self._near_miss_at = None
            word_ended = self._tape.quietest(self.now - SPOTTING_LAG_MS, self.now)
            self._emit(NearMiss(self._wake_word_sound(word_ended), word_ended))

    def _woke_near(self, moment: int) -> bool:
        woke = None if isinstance(self._state, turns.Asleep) else self._state.turn.woke
        return woke is not None and abs(woke - moment) < WAKE_WORD_MS / 2

    def _wake_word_sound(self, ended: int) -> Wave:
        return self._tape.sound(ended - WAKE_WORD_MS, min(self.now, ended + SPOTTING_LAG_MS // 4))

    def _speech_for(self, asked: turns.Recognise) -> Speech:
        turn = asked.turn
        wake_word = None if turn.woke is None else self._wake_word_sound(turn.woke)
        among_others = self._talker.has_company
        return Speech(asked, self._tape.sound(turn.start, asked.end), wake_word, among_others)
