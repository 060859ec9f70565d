import numpy as np
import pytest

from assistant.audio import tones
from assistant.audio.checks import level_db
from assistant.audio.clip import to_samples
from assistant.audio.echo import EchoRemover
from assistant.config.sound import VoiceSettings
from assistant.voice import open_voice

BLOCK = 320


async def speech(text):
    return (await (await open_voice(VoiceSettings(engine="espeak"), "en")).synthesize(text)).at(16_000) * 0.5


def in_a_room(wave, delay_ms):
    reflections = np.random.default_rng(0).normal(size=3000) * np.exp(-np.arange(3000) / 500) * 0.03
    return np.convolve(wave, np.concatenate([np.zeros(16 * delay_ms), [1], reflections]))[: len(wave)] * 0.5


def cleaned(heard, played, remover=None):
    remover, blocks = remover or EchoRemover(), []
    for start in range(0, len(heard) - BLOCK, BLOCK):
        remover.played.add(to_samples(played[start : start + BLOCK]))
        blocks.append(remover.clean(to_samples(heard[start : start + BLOCK])))
    return np.concatenate(blocks)


@pytest.mark.parametrize("delay_ms", [20, 100, 300])
async def test_its_own_speech_is_cancelled(delay_ms):
    own = await speech("Shall I unlock the front door? Please say yes or no, and I will do as you say.")
    heard = in_a_room(own, delay_ms)
    rest = cleaned(heard, own)
    for part in (slice(0, 16_000), slice(-32_000, None)):
        assert level_db(rest[part]) < level_db(to_samples(heard[part])) - 15


async def test_it_recovers_after_the_speaker_skipped():
    own = np.tile(await speech("Tomorrow will be mostly cloudy, with some rain late in the day."), 3)
    heard = np.concatenate([in_a_room(own, 50)[:80_000], in_a_room(own, 83)[80_000:]])
    assert level_db(cleaned(heard, own)[-32_000:]) < level_db(to_samples(heard)) - 15


async def test_it_recovers_after_the_microphone_lost_frames():
    own = np.tile(await speech("Tomorrow will be mostly cloudy, with some rain late in the day."), 3)
    remover = EchoRemover()
    remover.played.add(np.zeros(12_000, np.int16))
    heard = in_a_room(own, 50)
    assert level_db(cleaned(heard, own, remover)[-48_000:]) < level_db(to_samples(heard)) - 15


async def test_words_over_its_speech_come_through():
    own = np.tile(await speech("Tomorrow will be mostly cloudy, with some rain late in the day."), 2)
    word = await speech("Stop!")
    over = slice(80_000, 80_000 + len(word))
    heard = in_a_room(own, 50)
    heard[over] += word
    alone = np.zeros_like(own)
    alone[over] = word
    assert np.corrcoef(cleaned(heard, own)[over], cleaned(alone, 0 * own)[over])[0, 1] > 0.95


async def test_a_ring_is_removed_and_words_over_it_stay_whole():
    words = await speech("Stop the timer, please.")
    nothing = np.zeros_like(words)
    ring = in_a_room(np.resize(tones.RING.wave, len(words)), 50)
    assert level_db(cleaned(ring, nothing)) < level_db(to_samples(ring)) - 25
    assert level_db(cleaned(ring + words, nothing)) == pytest.approx(level_db(to_samples(words)), abs=1.5)


def test_with_the_speaker_closed_nothing_is_changed():
    heard = np.random.default_rng(0).integers(-9000, 9000, 1600, dtype=np.int16)
    remover = EchoRemover()
    assert np.array_equal(np.concatenate([remover.clean(part) for part in np.array_split(heard, 7)]), heard)
