"""Learns how the room turns what is played into what is heard, and subtracts that.

A Kalman filter on each frequency of each 10 ms of delay. It only subtracts, so it leaves a person's words whole
where WebRTC's canceller, which also turns down whatever might be echo, loses most wake words said over a reply.
"""

import numpy as np

from assistant.audio.clip import Wave

DELAYS = 48
FIRST_UNCERTAINTY = 0.1
DRIFT = 6e-4
"""How much the room is expected to change from one frame to the next."""
STEP = 1.5
MEMORY = 0.97
WORSE_THAN_NOTHING = 1.2


class EchoPath:
    def __init__(self, frame: int) -> None:
        shape = (DELAYS, frame + 1)
        self._frame = frame
        self._last_played: Wave = np.zeros(frame, np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._path = np.zeros(shape, np.complex64)
        self._uncertainty = np.full(shape, FIRST_UNCERTAINTY, np.float32)
        self._other_sound = np.zeros(frame + 1, np.float32)
        self._energy_heard = self._energy_left = 0.0

    def subtract(self, heard: Wave, played: Wave) -> Wave:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        echo = np.fft.irfft((self._path * self._played).sum(axis=0))[self._frame :]
        rest = np.asarray(heard - echo, np.float32)
        self._learn(rest)
        self._start_over_if_wrong(heard, rest)
        return rest

    def _start_over_if_wrong(self, heard: Wave, rest: Wave) -> None:
        """As when a sound card skips, which changes the delay."""
        self._energy_heard = MEMORY * self._energy_heard + float(heard @ heard)
        self._energy_left = MEMORY * self._energy_left + float(rest @ rest)
        if self._energy_left > WORSE_THAN_NOTHING * self._energy_heard:
            self._path[:] = 0
            self._uncertainty[:] = FIRST_UNCERTAINTY
            self._energy_left = self._energy_heard

    def _learn(self, rest: Wave) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(rest), rest]))
        power = np.abs(self._played) ** 2
        self._other_sound = (self._other_sound + np.abs(error) ** 2) / 2
        # Learning slows by itself while somebody else is talking.
        gain = self._uncertainty / ((self._uncertainty * power).sum(axis=0) + 2 * self._other_sound + 1e-6)
        correction = np.fft.irfft(STEP * gain * self._played.conj() * error)
        correction[:, self._frame :] = 0  # each delay stands for one frame; the rest would wrap around
        self._path += np.fft.rfft(correction)
        self._uncertainty *= (1 - DRIFT) * (1 - gain * power / 2)
        self._uncertainty += DRIFT * np.abs(self._path) ** 2
