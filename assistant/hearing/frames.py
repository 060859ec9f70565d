"""The steps in which hearing examines sound."""

from assistant.audio.clip import HEARING_RATE

RATE = HEARING_RATE
FRAME = 512  # samples
FRAME_MS = FRAME * 1000 // RATE
