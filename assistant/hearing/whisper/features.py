"""The log-mel spectrogram that Whisper was trained on, for a window of any length."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.audio.clip import Wave
from assistant.hearing.frames import RATE

FFT_SIZE = 400
HOP = 160
FRAMES_PER_SECOND = RATE // HOP
DYNAMIC_RANGE_DECADES = 8.0

# Slaney's mel scale is linear up to 1 kHz, which is mel 15, and logarithmic above.
KNEE_HZ, KNEE_MEL, LOG_STEP = 1000.0, 15.0, np.log(6.4) / 27

HANN = np.hanning(FFT_SIZE + 1)[:-1].astype(np.float32)


@cache
def mel_filters(bands: int) -> Wave:
    mels = np.linspace(0, KNEE_MEL + np.log(RATE / 2 / KNEE_HZ) / LOG_STEP, bands + 2)
    edges = KNEE_HZ * np.where(mels < KNEE_MEL, mels / KNEE_MEL, np.exp(LOG_STEP * (mels - KNEE_MEL)))
    bins = np.fft.rfftfreq(FFT_SIZE, 1 / RATE)
    triangles = [np.interp(bins, edges[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def log_mel(samples: Wave, bands: int, frames: int) -> Wave:
    """Shaped (1, bands, frames), with silence after the samples."""
    padded = np.pad(samples, (FFT_SIZE // 2, FFT_SIZE))
    spectrum = np.fft.rfft(sliding_window_view(padded, FFT_SIZE)[::HOP][:frames] * HANN)
    # Not a matrix product, which would wake a pool of BLAS threads that then spin on the other cores.
    energy = np.einsum("bf,tf->bt", mel_filters(bands), spectrum.real**2 + spectrum.imag**2)
    decades = np.log10(np.maximum(energy, 1e-10))
    floor = decades.max() - DYNAMIC_RANGE_DECADES
    features = np.full((1, bands, frames), floor, np.float32)
    features[0, :, : decades.shape[1]] = np.maximum(decades, floor)
    return (features + np.float32(4)) / np.float32(4)
