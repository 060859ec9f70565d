"""The words in a sound file of any length, a stretch of speech at a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.clip import Wave, in_frames
from assistant.errors import UserError
from assistant.hearing.frames import FRAME, FRAME_MS, RATE
from assistant.hearing.recogniser import Recogniser
from assistant.hearing.silero import Silero
from assistant.hearing.talker import ANY_SPEECH
from assistant.hearing.tape import Tape
from assistant.hearing.turns import LEAD_MS, TURN_ENDS_MS
from assistant.understanding import Expected

LONGEST_STRETCH_MS = 25_000
CUT_WITHIN_MS = 5000


@contextmanager
def read_sound(path: Path) -> Iterator[Iterator[Wave]]:
    """The file's frames, mono at 16 kHz."""
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    try:
        with soundfile.SoundFile(path) as file:
            yield _frames(file)
    except soundfile.LibsndfileError as error:
        raise UserError(f"{path} cannot be read as WAV, FLAC, Ogg or MP3: {error.error_string}") from error


def sentences_in(frames: Iterator[Wave], recogniser: Recogniser) -> Iterator[str]:
    for stretch in _stretches(frames):
        if guesses := recogniser.take(stretch, Expected()).guesses():
            yield guesses[0].text


def _frames(file: soundfile.SoundFile) -> Iterator[Wave]:
    resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
    rest: Wave = np.zeros(0, np.float32)
    ended = False
    while not ended:
        channels = file.read(file.samplerate, dtype="float32", always_2d=True)
        block = np.nan_to_num(channels).clip(-1, 1).mean(axis=1)
        ended = not len(block)
        sound: Wave = np.concatenate([rest, resampler.resample_chunk(block, last=ended)])
        frames, rest = in_frames(sound, FRAME)
        yield from frames


def _stretches(frames: Iterator[Wave]) -> Iterator[Wave]:
    """Speech, cut at pauses, or at its quietest moment where it goes on for too long."""
    silero, tape = Silero(), Tape()
    start: int | None = None
    spoke = 0
    for frame in frames:
        tape.record(frame)
        if silero.speech_probability(frame) > ANY_SPEECH:
            spoke = tape.now
            start = tape.now - LEAD_MS - FRAME_MS if start is None else start
        if start is None:
            continue
        if tape.now - spoke >= TURN_ENDS_MS:
            yield tape.sound(start, spoke + TURN_ENDS_MS // 3)
            start = None
        elif tape.now - start >= LONGEST_STRETCH_MS:
            cut = tape.quietest(tape.now - CUT_WITHIN_MS, tape.now)
            yield tape.sound(start, cut)
            start = cut if spoke > cut else None
    if start is not None:
        yield tape.sound(start, tape.now)
