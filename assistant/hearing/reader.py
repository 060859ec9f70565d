"""Makes a reading of some speech: its words, how far to trust them, and how soon to act."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio.clip import Wave
from assistant.hearing.frames import RATE
from assistant.hearing.recogniser import Recogniser, Utterance
from assistant.hearing.repair import phrasebook
from assistant.hearing.spelling import letters, likeness
from assistant.hearing.steering import Choice, Judge, choose
from assistant.hearing.turns import Reading, Recognise
from assistant.hearing.utterances import AfterWakeWord, Pooled
from assistant.understanding import Expected, Pace

SHORTEST_FREE_SPEECH_MS = 320
WAKE_WORD_LIKENESS = 0.7
STOP_LOSS = 2.0
MISHEARD_STOP_LOSS, MISHEARD_STOP_LIKENESS = 4.5, 0.5
SECOND_HEARING_SHIFT, LONGEST_HEARD_TWICE = 1360, 4 * RATE
"""Samples. On unclear sound Whisper's guesses change with the slightest shift, so two hearings beat one."""


@dataclass(frozen=True)
class Speech:
    asked: Recognise
    samples: Wave
    wake_word: Wave | None
    among_others: bool
    """Other talk, such as a television's, could be heard too."""


class Reader:
    def __init__(
        self,
        recogniser: Recogniser,
        judge: Judge,
        expected: Callable[[], Expected],
        wake_phrase: str,
        stop_phrases: Sequence[str],
    ) -> None:
        """The first of the `stop_phrases` is the usual one."""
        self._recogniser = recogniser
        self._judge = judge
        self._expected = expected
        self._wake_phrase = wake_phrase
        self._stop_word = stop_phrases[0].capitalize()
        self._stop_phrases = {letters(phrase) for phrase in stop_phrases}

    def read(self, speech: Speech, is_wanted: Callable[[], bool] = lambda: True) -> Reading:
        """It gives up early if the talker goes on, and the reading is no longer wanted."""
        began = time.perf_counter()
        reading = self._read_stop(speech) if speech.asked.turn.only_stop else self._read_request(speech, is_wanted)
        return replace(reading, recognise_ms=(time.perf_counter() - began) * 1000)

    def warm_up(self) -> None:
        """Do the work that would otherwise slow the first request."""
        expected = self._expected()
        phrasebook(expected)
        self._judge(" ".join(expected.names[:1]) or "1")
        self.is_wake_word(np.zeros(RATE, np.float32))

    def transcribe(self, samples: Wave) -> str:
        expected = self._expected()
        choice = choose(self._take(samples, expected, glance=False), self._judge, expected, search=True)
        return choice.guess.text if choice and (choice.verdict.meaning or not choice.guess.unclear) else ""

    def is_wake_word(self, samples: Wave) -> bool | None:
        """A second opinion, if the recogniser can give one."""
        if not self._recogniser.checks_wake_word:
            return None
        guesses = self._recogniser.take(samples, Expected((self._wake_phrase,)), glance=True).guesses()
        if not any(guess.text.isascii() for guess in guesses) and guesses:
            return None  # written in another script, which cannot be compared
        last_word = self._wake_phrase.rpartition(" ")[-1]
        return any(likeness(word, last_word) >= WAKE_WORD_LIKENESS for guess in guesses for word in guess.text.split())

    def _take(self, samples: Wave, expected: Expected, glance: bool) -> Utterance:
        return AfterWakeWord(self._recogniser.take(samples, expected, glance), self._wake_phrase)

    def _read_request(self, speech: Speech, is_wanted: Callable[[], bool]) -> Reading:
        expected, glance = self._expected(), speech.asked.glance
        utterance = self._take(speech.samples, expected, glance)
        choice = choose(utterance, self._judge, expected, search=not glance) if is_wanted() else None
        if choice and choice.is_shaky and not glance and len(speech.samples) < LONGEST_HEARD_TWICE and is_wanted():
            again = self._take(np.pad(speech.samples, (SECOND_HEARING_SHIFT, 0)), expected, glance=False)
            choice = choose(Pooled(utterance, again), self._judge, expected, search=True)
        if choice is None:
            return Reading(final=not glance)
        if glance and not (choice.is_plain and choice.verdict.pace is Pace.EARLY and not choice.verdict.free_text):
            return Reading(final=False)
        return self._reading_of(choice, speech)

    def _reading_of(self, choice: Choice, speech: Speech) -> Reading:
        text, verdict, told = choice.guess.text, choice.verdict, speech.asked.turn.told
        if told and self._adds_nothing(choice, speech):
            return Reading()
        if verdict.meaning is None and self._is_doubtful(choice, speech):
            return Reading()
        # Words that took some steering may be the start of another sentence.
        pace = verdict.pace if choice.is_plain else max(verdict.pace, Pace.WHOLE)
        return Reading(text, pace, rivals=choice.rivals, doubtful=choice.guess.unclear)

    def _adds_nothing(self, choice: Choice, speech: Speech) -> bool:
        """What came after the words that were already told was a noise, or another voice."""
        told = speech.asked.turn.told
        is_no_longer = len(letters(choice.guess.text)) <= len(letters(told))
        if choice.verdict.meaning is None:
            return is_no_longer or speech.among_others
        return (is_no_longer or speech.among_others) and choice.verdict.meaning == self._judge(told).meaning

    def _is_doubtful(self, choice: Choice, speech: Speech) -> bool:
        if choice.guess.unclear or speech.asked.turn.spoken_ms < SHORTEST_FREE_SPEECH_MS:
            return True
        return speech.wake_word is not None and self.is_wake_word(speech.wake_word) is False

    def _read_stop(self, speech: Speech) -> Reading:
        utterance = self._recogniser.take(speech.samples, Expected(), glance=True)
        guesses = utterance.guesses()
        for guess in guesses:
            if guesses[0].score - guess.score <= STOP_LOSS and self._ends_in_stop(guess.text):
                return Reading(guess.text)
        return Reading(self._stop_word) if guesses and self._is_misheard_stop(guesses[0].text, utterance) else Reading()

    def _is_misheard_stop(self, text: str, utterance: Utterance) -> bool:
        """A lone word has no context, and in noise its last sound is lost: "stuff"."""
        if len(text.split()) > 1 or likeness(text, self._stop_word) < MISHEARD_STOP_LIKENESS:
            return False
        return utterance.weigh(letters(text).capitalize()) - utterance.weigh(self._stop_word) <= MISHEARD_STOP_LOSS

    def _ends_in_stop(self, text: str) -> bool:
        """What is left of the assistant's own voice may come first, as a clause of its own."""
        last_clause = re.split(r"[.,!?。，！？]", text.rstrip(" .,!?。，！？"))[-1]
        return letters(text) in self._stop_phrases or letters(last_clause) in self._stop_phrases
