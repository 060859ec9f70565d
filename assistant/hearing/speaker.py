"""Tells whether the person who is being listened to is speaking, by how loud they are beside any other talk."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

import numpy as np

from assistant.hearing.samples import FRAME_MS

# How sure the speech detector must be. Noise makes it waver in mid-word, but then the level is still high.
SPEECH_BEGINS, SPEECH_LASTS, ANY_SPEECH, MURMUR = 0.8, 0.7, 0.5, 0.25
FULL_VOICE_DB = 9.0
FADED_DB, FADED_SPEECH_LASTS = 20.0, 0.9
MURMUR_GAP_MS, LONGEST_MURMUR_MS = 320, 2560
SILENCE_DB = -90.0
VOICE_RANGE_DB = 22.0
"""In a quiet room, a voice this far below the speaker's is someone else's."""
NARROWEST_RANGE_DB = 10.0
ABOVE_TALK_DB = 3.0
SOFT_ENDING_MS = 256
"""How long after a loud sound softer speech still counts as the same person's."""
TALK_MEMORY_MS = 8000
TALK_SHARE = 0.25


def typical_peak(levels: Sequence[float]) -> float:
    return float(np.percentile(levels, 90))


class Speaker:
    def __init__(self) -> None:
        self._room: deque[float | None] = deque(maxlen=TALK_MEMORY_MS // FRAME_MS)
        """The level of each recent frame that was not the speaker's, or None if it held no speech."""
        self._talk: float | None = None
        self._voice = SILENCE_DB
        self._loud_frames = 0
        self._since_loud_ms = SOFT_ENDING_MS
        self._speaking = False
        self._since_murmur_ms = MURMUR_GAP_MS
        self.murmured_ms = 0
        """For how long there has been sound that may be this speaker's, noticed or not."""

    @property
    def has_company(self) -> bool:
        return self._talk is not None

    def attend(self, wake_word: Sequence[float] = ()) -> None:
        """A turn begins, perhaps with a wake word whose frames had these levels."""
        for _ in range(min(len(wake_word), len(self._room))):
            self._room.pop()
        talk = [level for level in self._room if level is not None]
        self._talk = typical_peak(talk) if len(talk) > TALK_SHARE * len(self._room) else None
        self._voice = typical_peak(wake_word) if wake_word else SILENCE_DB
        self._speaking = False

    def forget(self) -> None:
        self._talk, self._voice = None, SILENCE_DB

    def is_speaking(self, probability: float, level: float, attended: bool) -> bool:
        """Given each frame in turn. Speech while nobody is `attended` to is remembered as the room's."""
        self._loud_frames = self._loud_frames + 1 if level > self._threshold() else 0
        # A television has loud moments too, but short ones.
        is_loud = self._loud_frames >= (2 if self.has_company and not self._speaking else 1)
        self._since_loud_ms = 0 if is_loud else self._since_loud_ms + FRAME_MS
        self._follow_murmur(is_loud and probability > MURMUR)
        within_reach = self._since_loud_ms < SOFT_ENDING_MS if self._speaking else is_loud
        self._speaking = within_reach and probability > self._needed_probability(level)
        if self._speaking and attended:
            self._voice = max(self._voice, level - ABOVE_TALK_DB)
        else:
            self._room.append(level if probability > ANY_SPEECH else None)
        return self._speaking

    def _follow_murmur(self, is_murmur: bool) -> None:
        self._since_murmur_ms = 0 if is_murmur else self._since_murmur_ms + FRAME_MS
        goes_on = self._since_murmur_ms < MURMUR_GAP_MS
        self.murmured_ms = min(LONGEST_MURMUR_MS, self.murmured_ms + FRAME_MS) if goes_on else 0

    def _needed_probability(self, level: float) -> float:
        if not self._speaking:
            return SPEECH_BEGINS
        below_voice = self._voice - level
        if below_voice < FULL_VOICE_DB:
            return MURMUR
        return FADED_SPEECH_LASTS if below_voice > FADED_DB else SPEECH_LASTS

    def _threshold(self) -> float:
        lowest = self._voice - VOICE_RANGE_DB
        if self._talk is None:
            return lowest
        return max(lowest, min(self._talk + ABOVE_TALK_DB, self._voice - NARROWEST_RANGE_DB))
