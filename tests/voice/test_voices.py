import asyncio
import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.server import AsyncEventHandler, AsyncTcpServer
from wyoming.tts import Synthesize

from assistant.audio.clip import to_samples
from assistant.config.sound import VoiceSettings
from assistant.demo.broker import free_port
from assistant.errors import UserError
from assistant.voice import open_voice
from assistant.voice.catalogue import voice_file, voice_model
from assistant.voice.narrator import Narrator

SENTENCE = "The kitchen lights are off."


def is_speech_of_about(clip, seconds):
    return seconds / 2 < clip.seconds < seconds * 2 and 0.1 < np.abs(clip.wave).max() <= 1


@pytest.fixture
async def wyoming_url():
    voice = await open_voice(VoiceSettings(engine="espeak"), "en")

    class Handler(AsyncEventHandler):
        async def handle_event(self, event):
            asked = Synthesize.from_event(event)
            if asked.voice.name == "missing":
                await self.write_event(Error("no such voice").event())
                return False
            clip = await voice.synthesize(asked.text)
            await self.write_event(AudioStart(clip.rate, 2, 2).event())
            for part in np.array_split(to_samples(clip.wave), 5):
                await self.write_event(AudioChunk(clip.rate, 2, 2, part.repeat(2).tobytes()).event())
            if asked.voice.name != "cut":
                await self.write_event(AudioStop().event())
            return False

    server = AsyncTcpServer("127.0.0.1", port := free_port())
    await server.start(Handler)
    yield f"tcp://127.0.0.1:{port}"
    await server.stop()


@pytest.mark.parametrize("engine", ["piper", "espeak"])
async def test_speaks_at_the_speed_asked_for(engine):
    usual, quick = [
        await (await open_voice(VoiceSettings(engine=engine, speed=speed), "en")).synthesize(SENTENCE)
        for speed in (1, 2)
    ]
    assert is_speech_of_about(usual, 1.6)
    assert quick.seconds < 0.85 * usual.seconds


@pytest.mark.parametrize(("language", "text"), [("de", "Das Licht ist aus."), ("zh", "厨房的灯关了。")])
async def test_every_language_has_a_voice(language, text):
    assert f"/{language}/{language}_" in voice_model(VoiceSettings(), language).urls[0]
    assert is_speech_of_about(await (await open_voice(VoiceSettings(engine="espeak"), language)).synthesize(text), 1.6)


async def test_a_pinyin_voice_from_a_file_needs_no_second_model(tmp_path):
    from piper_tts.phonemize_chinese import PHONEME_TO_ID

    english = voice_file(VoiceSettings(), "en")
    config = json.loads(english.with_suffix(".onnx.json").read_bytes())
    (tmp_path / "own.onnx").symlink_to(english)
    (tmp_path / "own.onnx.json").write_text(
        json.dumps(config | {"phoneme_type": "pinyin", "phoneme_id_map": PHONEME_TO_ID})
    )
    voice = await open_voice(VoiceSettings(name="own.onnx").beside(tmp_path), "zh")
    assert (await voice.synthesize("厨房的灯已经关了。")).seconds > 0.3


@pytest.mark.parametrize(("name", "message"), [("Samantha", "such as en_US"), ("/absent.onnx", "Cannot load")])
async def test_a_wrong_voice_name_is_explained(name, message):
    with pytest.raises(UserError, match=message):
        await open_voice(VoiceSettings(name=name), "en")


async def test_a_wyoming_server_speaks(wyoming_url):
    voice = await open_voice(VoiceSettings(engine="wyoming", url=wyoming_url), "en")
    assert is_speech_of_about(await voice.synthesize(SENTENCE), 1.6)


@pytest.mark.parametrize(("name", "message"), [("missing", "no such voice"), ("cut", "only part")])
async def test_a_wyoming_failure_is_explained(wyoming_url, name, message):
    voice = await open_voice(VoiceSettings(engine="wyoming", url=wyoming_url, name=name), "en")
    with pytest.raises(UserError, match=message):
        await voice.synthesize(SENTENCE)


async def test_the_first_sentence_is_ready_before_the_second_is_written():
    first_heard = asyncio.Event()

    async def texts():
        yield "One moment."
        await first_heard.wait()
        yield "Here it is."

    pieces = []
    async for piece, _ in Narrator(await open_voice(VoiceSettings(engine="espeak"), "en"), "en").clips(texts()):
        pieces.append(piece)
        first_heard.set()
    assert pieces == ["One moment.", "Here it is."]


def test_say_writes_a_file(tmp_path):
    subprocess.run([sys.executable, "-m", "assistant", "say", SENTENCE, "--output", tmp_path / "a.wav"], check=True)
    assert 1 < soundfile.info(tmp_path / "a.wav").duration < 3
