import asyncio
import ctypes
import subprocess
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

import numpy as np
import pytest

from assistant.audio import cards, checks, microphone, speaker
from assistant.audio.clip import Clip, to_wave
from assistant.audio.microphone import Microphone, SilenceWatch
from assistant.audio.speaker import Speaker
from tests.house import eventually
from tests.pulse import pitch_of, sine


@asynccontextmanager
async def listening(name="shelf_mic"):
    heard, problems = [], []
    task = asyncio.create_task(Microphone(name, heard.append, problems.append).run())
    try:
        yield heard, problems
    finally:
        task.cancel()


async def hears(pulse, heard, pitch):
    heard.clear()
    pulse.play(sine(pitch, 5))
    await eventually(lambda: sum(len(block) for block in heard if block.any()) > 8000)
    return abs(pitch_of(np.concatenate(heard)) - pitch) < 15


@pytest.fixture
def fussy_cards(monkeypatch):
    """Like many USB cards: 48 kHz stereo, and nothing else."""
    import sounddevice

    def only_own_form(kind):
        def open_stream(**form):
            if (form["samplerate"], form["channels"]) != (48_000, 2):
                raise sounddevice.PortAudioError("Invalid sample rate", -9997)
            return kind(**form)

        return open_stream

    for name in ("RawInputStream", "RawOutputStream"):
        monkeypatch.setattr(sounddevice, name, only_own_form(getattr(sounddevice, name)))


def test_a_card_is_found_by_part_of_its_name(pulse):
    assert cards.find_card("SHELF", "input").name == "shelf_microphone"
    assert cards.find_card("shelf", "output").name == "shelf_speaker"
    assert cards.find_card("default", "output").name == "default"
    with pytest.raises(cards.CardError, match=r"no microphone named 'Jabra'.*'shelf_microphone'"):
        cards.find_card("Jabra", "input")


async def test_hears_through_a_card_that_refuses_16_khz_mono(pulse, fussy_cards):
    async with listening() as (heard, problems):
        assert await hears(pulse, heard, 440)
    assert problems == []


async def test_plays_through_a_card_that_refuses_the_voices_rate(pulse, fussy_cards):
    recording = pulse.record()
    async with Speaker("shelf") as loudspeaker:
        await loudspeaker.play(Clip(to_wave(sine(600, 1, 22_050)), 22_050), gain=0.5)
    await eventually(lambda: recording.loud_seconds() > 0.5)
    assert pitch_of(recording.samples) == pytest.approx(600, abs=15)
    assert np.percentile(recording.samples, 99) == pytest.approx(4000, rel=0.1)


async def test_the_microphone_comes_back_after_being_unplugged(pulse, monkeypatch):
    monkeypatch.setattr(microphone, "LOST_AFTER_SECONDS", 1)
    async with listening() as (heard, problems):
        assert await hears(pulse, heard, 440)
        pulse.stop()
        await eventually(lambda: len(problems) >= 2)
        assert "has stopped" in problems[0]
        assert "There is no microphone" in problems[1]
        pulse.start()
        assert await hears(pulse, heard, 880)
        assert problems[-1] is None


async def test_a_microphone_that_gives_only_silence_is_reported_once(pulse, monkeypatch):
    monkeypatch.setattr(microphone, "SILENT_AFTER_SECONDS", 0.2)
    async with listening() as (heard, problems):
        await eventually(lambda: len(heard) > 30)
        assert len(problems) == 1
        assert "only silence" in problems[0]
        assert await hears(pulse, heard, 440)
        assert problems[1] is None


def test_a_day_of_silence_is_reported_however_often_sound_came_back(monkeypatch):
    monkeypatch.setattr(microphone, "HEARING_RATE", 1)
    watch, hour = SilenceWatch(), np.zeros(3600, np.int16)
    for _ in range(6):
        for _ in range(25):
            watch.note(hour)
        assert watch.is_too_long
        watch.note(sine(440, 0.1))
    watch.note(hour)
    assert not watch.is_too_long


def test_a_sound_system_that_does_not_restart_is_a_missing_card(pulse, monkeypatch):
    import sounddevice

    def refuse():
        raise sounddevice.PortAudioError("Error initializing PortAudio")

    with monkeypatch.context() as patch:
        patch.setattr(sounddevice, "_initialize", refuse)
        with pytest.raises(cards.CardError):
            cards.rescan(interrupt=True)
    with pytest.raises(cards.CardError, match="does not start"):
        cards.open_stream("shelf", "input")
    cards.rescan(interrupt=True)
    assert cards.find_card("shelf", "input").name == "shelf_microphone"


async def test_a_speaker_that_goes_is_an_error_and_is_found_again(pulse, monkeypatch):
    monkeypatch.setattr(speaker, "LOST_AFTER_SECONDS", 1)
    monkeypatch.setattr(speaker, "RESCAN_EVERY_SECONDS", 0)
    clip = Clip(to_wave(sine(600, 0.5)), 16_000)
    async with Speaker("shelf") as loudspeaker:
        pulse.stop()
        for message in ("has stopped", "There is no speaker"):
            with pytest.raises(cards.CardError, match=message):
                await loudspeaker.play(clip)
        pulse.start()
        recording = pulse.record()
        await loudspeaker.play(clip)
        await eventually(lambda: recording.loud_seconds() > 0.2)


async def test_the_checks_measure_a_level_and_play_a_tone(pulse):
    assert await checks.loudest_level("shelf", 1) == checks.SILENCE_DB
    pulse.play(sine(440, 10))
    assert await checks.loudest_level("shelf", 1.5) == pytest.approx(-15, abs=1.5)
    recording = pulse.record()
    await checks.play_test_tone("shelf")
    await eventually(lambda: recording.loud_seconds() > 0.2)


def test_piped_sound_arrives_whole_however_it_is_cut():
    program = (
        "import asyncio, sys; from assistant.audio.microphone import Microphone;"
        "asyncio.run(Microphone('-', lambda samples: sys.stdout.buffer.write(samples.tobytes()), lambda _: 0).run())"
    )
    sound = sine(440, 0.5).tobytes()
    with subprocess.Popen([sys.executable, "-c", program], stdin=PIPE, stdout=PIPE, bufsize=0) as process:
        for start in range(0, len(sound), 333):
            process.stdin.write(sound[start : start + 333])
        heard, _ = process.communicate()
    assert heard == sound + bytes(2 * 16_000 * microphone.CLOSING_PAUSE_SECONDS)


def test_alsa_prints_nothing_of_its_own(pulse, capfd):
    cards.list_cards("output")
    assert ctypes.CDLL("libasound.so.2").snd_pcm_open(ctypes.byref(ctypes.c_void_p()), b"no_such_card", 0, 0) < 0
    assert "ALSA" not in capfd.readouterr().err
