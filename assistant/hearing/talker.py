"""Tells whether the person who is being listened to is speaking, by how loud they are beside any other talk."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

import numpy as np

from assistant.hearing.frames import FRAME_MS

# How sure the speech detector must be. Noise makes it waver in mid-word, but then the level is still high;
# and it lags at the end of speech, but then the level has faded.
SPEECH_BEGINS, SPEECH_LASTS, FADED_SPEECH_LASTS = 0.8, 0.7, 0.9
ANY_SPEECH, MURMUR = 0.5, 0.25

# In dB below the talker's voice.
FULL_VOICE_DB, FADED_DB = 9.0, 20.0
QUIET_ROOM_RANGE_DB = 22.0
"""A voice softer than this is someone else's. Other talk narrows the range to between the next two."""
WIDEST_RANGE_DB, NARROWEST_RANGE_DB = 15.0, 10.0

ABOVE_TYPICAL_DB = 3.0
SILENCE_DB = -90.0
SOFT_ENDING_MS = 256
"""How long after a loud sound softer speech still counts as the same person's."""
MURMUR_GAP_MS, LONGEST_MURMUR_MS = 320, 2560
TALK_MEMORY_MS = 8000
TALK_SHARE = 0.25


def typical_peak(levels: Sequence[float]) -> float:
    return float(np.percentile(levels, 90))


class Talker:
    def __init__(self) -> None:
        self.murmured_ms = 0
        """For how long there has been sound that may be this talker's, noticed or not."""
        self._room: deque[float | None] = deque(maxlen=TALK_MEMORY_MS // FRAME_MS)
        """The level of each recent frame that was not the talker's, or None if it held no speech."""
        self._talk: float | None = None
        self._voice = SILENCE_DB
        self._peak = SILENCE_DB
        """Of the present stretch of speech, which stands in for a voice that is not known."""
        self._loud_frames = 0
        self._since_loud_ms = SOFT_ENDING_MS
        self._since_murmur_ms = MURMUR_GAP_MS
        self._speaking = False

    @property
    def has_company(self) -> bool:
        return self._talk is not None

    def attend(self, wake_word: Sequence[float]) -> None:
        """Listen to whoever said the wake word, whose frames had these levels."""
        for _ in range(min(len(wake_word), len(self._room))):
            self._room.pop()
        self._talk, self._voice = self._level_of_talk(), typical_peak(wake_word)
        self._speaking = False

    def attend_to_anyone(self) -> None:
        """Listen to the last talker if they are still known, or else to whoever is louder than the room."""
        if self._voice == SILENCE_DB and (talk := self._level_of_talk()) is not None:
            self._talk, self._voice = talk, talk + NARROWEST_RANGE_DB

    def forget(self) -> None:
        self._talk, self._voice = None, SILENCE_DB

    def is_speaking(self, probability: float, level: float) -> bool:
        """Given each frame in turn."""
        self._loud_frames = self._loud_frames + 1 if level > self._threshold() else 0
        # A television has loud moments too, but short ones.
        is_loud = self._loud_frames >= (2 if self.has_company and not self._speaking else 1)
        self._since_loud_ms = 0 if is_loud else self._since_loud_ms + FRAME_MS
        self._follow_murmur(is_loud and probability > MURMUR)
        within_reach = self._since_loud_ms < SOFT_ENDING_MS if self._speaking else is_loud
        self._speaking = within_reach and probability > self._needed_probability(level)
        self._peak = max(self._peak, level - ABOVE_TYPICAL_DB) if self._speaking else SILENCE_DB
        return self._speaking

    def learn(self, probability: float, level: float, attended: bool) -> None:
        """From the latest frame. Speech while nobody is `attended` to is the room's."""
        if self._speaking and attended:
            self._voice = max(self._voice, level - ABOVE_TYPICAL_DB)
        else:
            self._room.append(level if probability > ANY_SPEECH else None)

    def _level_of_talk(self) -> float | None:
        talk = [level for level in self._room if level is not None]
        return typical_peak(talk) if len(talk) > TALK_SHARE * len(self._room) else None

    def _follow_murmur(self, is_murmur: bool) -> None:
        self._since_murmur_ms = 0 if is_murmur else self._since_murmur_ms + FRAME_MS
        goes_on = self._since_murmur_ms < MURMUR_GAP_MS
        self.murmured_ms = min(LONGEST_MURMUR_MS, self.murmured_ms + FRAME_MS) if goes_on else 0

    def _needed_probability(self, level: float) -> float:
        if not self._speaking:
            return SPEECH_BEGINS
        below_voice = max(self._voice, self._peak) - level
        if below_voice < FULL_VOICE_DB:
            return MURMUR
        return FADED_SPEECH_LASTS if below_voice > FADED_DB else SPEECH_LASTS

    def _threshold(self) -> float:
        if self._talk is None:
            return self._voice - QUIET_ROOM_RANGE_DB
        above_talk = self._talk + ABOVE_TYPICAL_DB
        return min(max(above_talk, self._voice - WIDEST_RANGE_DB), self._voice - NARROWEST_RANGE_DB)
