"""Synthesized speech, through the real recogniser and the real command, to a real broker."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time

import numpy as np
import pytest

from assistant.audio.clip import to_samples
from assistant.config.sound import VoiceSettings
from assistant.voice import open_voice
from tests.house import eventually

ASSISTANT = [sys.executable, "-m", "assistant"]


async def spoken(text):
    voice = await open_voice(VoiceSettings(name="en_US-john-medium"), "en")
    return to_samples(np.pad((await voice.synthesize(text)).at(16_000) * 0.5, 8000))


@pytest.fixture
def run(house):
    processes = []

    async def start(*arguments, **settings):
        await house.configure(room="Study", **settings)
        processes.append(subprocess.Popen([*ASSISTANT, "run", *arguments], stdin=subprocess.PIPE))
        await eventually(lambda: house.status == "online", 240)
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


async def test_piped_speech_turns_on_a_light(house, run):
    light = house.add("Ceiling light", "light", room="Kitchen", state={"state": "OFF"})
    daemon = await run("--input", "-", wake_word="none")
    daemon.stdin.write((await spoken("Turn on the lights in the kitchen.")).tobytes())
    daemon.stdin.close()
    await eventually(lambda: house.replies, 60)
    assert house.commands == [(light, {"state": "ON"})]
    daemon.terminate()
    assert daemon.wait() == 0


async def test_with_its_output_in_its_input_it_hears_the_person_and_not_itself(house, pulse, run):
    heater = house.add("Heater", "switch", room="Study", state={"state": "OFF"}, confirm=True)
    house.add("Ceiling light", "light", room="Kitchen", state={"state": "OFF"})
    await run(wake_word="none", audio={"input": "shelf", "output": "echoing"})
    room = pulse.record("room")

    async def quiet_again():
        since = time.monotonic()
        await eventually(lambda: room.loud_seconds(since) > 0.5)
        await eventually(lambda: not room.loud_times(time.monotonic() - 2.5), 60)

    house.client.publish("assistant/say", "Turn on the lights in the kitchen.")
    await quiet_again()
    pulse.play(await spoken("Turn on the heater."))
    await eventually(lambda: len(house.replies) == 2, 60)
    await quiet_again()
    assert [reply["awaiting"] for reply in house.replies] == [None, "confirmation"]
    assert house.commands == []
    pulse.play(await spoken("Yes, please."))
    assert await eventually(lambda: house.commands, 60) == [(heater, {"state": "ON"})]


async def test_say_goes_through_the_daemon_and_a_signal_ends_it_in_mid_sentence(house, pulse, run):
    daemon = await run(audio={"input": "none", "output": "shelf"})
    sound = pulse.record()
    say = await asyncio.create_subprocess_exec(*ASSISTANT, "say", "This goes on and on. " * 50)
    await eventually(lambda: sound.loud_seconds() > 0.3, 60)
    daemon.terminate()
    assert daemon.wait() == 0
    await say.wait()
    assert sound.loud_seconds() < 25


def test_listen_needs_a_daemon():
    assert "No assistant is running" in subprocess.run([*ASSISTANT, "listen"], capture_output=True, text=True).stderr


async def test_typing_and_a_signal_work_in_mid_download(house, tmp_path):
    house.add("Ceiling light", "light", room="Kitchen", state={"state": "OFF"})
    await house.configure()
    with socket.create_server(("127.0.0.1", 0)) as hub:  # it never answers
        slow = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "XDG_CACHE_HOME": str(tmp_path)}
        with subprocess.Popen(
            [*ASSISTANT, "run", "--input", "-"], stdin=subprocess.PIPE, env=os.environ | slow
        ) as daemon:
            try:
                hub.settimeout(60)
                with hub.accept()[0]:
                    typed = await asyncio.create_subprocess_exec(*ASSISTANT, "ask", "is the ceiling light on")
                    assert await typed.wait() == 0
                    daemon.terminate()
                    assert daemon.wait(30) == 0
            finally:
                daemon.kill()


def test_models_are_listed_with_what_is_missing(tmp_path):
    listing = subprocess.check_output(
        [*ASSISTANT, "models", "list", "--json"], env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    )
    assert {"name": "piper-en_US-ljspeech-medium", "bytes": None, "needed": True} in json.loads(listing)


async def test_stop_is_heard_over_its_own_speech(house, pulse, run):
    await run(audio={"input": "shelf", "output": "echoing", "volume": 60})
    states, stop = [], await spoken("Stop talking.")
    house.client.message_callback_add("assistant/state", lambda _c, _d, message: states.append(message.payload))
    room = pulse.record("room")
    house.client.publish("assistant/say", "Tomorrow will be mostly cloudy, with rain late in the day. " * 60)
    await eventually(lambda: room.loud_seconds() > 3, 60)
    assert states[-1] == b"speaking"
    for _ in range(5):  # as a person would, on a machine so busy that its sound skips
        await asyncio.to_thread(pulse.play(np.pad(stop, (0, 24_000))).wait)
        if states[-1] == b"idle":
            break
    assert states[-1] == b"idle"
    assert [reply["route"] for reply in house.replies] == ["announcement"]


async def test_a_clip_is_transcribed_on_a_machine_with_no_microphone(house, pulse):
    await house.start(audio={"input": "absent", "output": "none"})
    assert "no microphone named 'absent'" in house.daemon.speech.problem
    assert "kitchen" in (await house.daemon.speech.transcribe(await spoken("It is warm in the kitchen."))).lower()
