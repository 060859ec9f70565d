"""The real daemon, speaker and voice, with what is heard scripted."""

import asyncio
import sys
import threading
import time
from datetime import UTC, datetime

import numpy as np
import pytest
import time_machine

from assistant import hearing
from assistant.audio import speaker, tones
from assistant.demo.broker import free_port
from assistant.frontends.speech.controls import Controls
from assistant.hearing import Idle, Stop, Woke
from assistant.voice.espeak import EspeakVoice
from tests.house import eventually
from tests.pulse import pitch_of
from tests.scripted_llm import KEY, ScriptedLlm, calls, says, writes

LONG = "This announcement goes on for a good while. " * 30


class Shelf:
    """An assistant in the study."""

    def __init__(self, house, pulse, script):
        self.house, self.pulse, self.script = house, pulse, script
        self.published = {"state": [], "mute": [], "volume": []}
        for topic, payloads in self.published.items():
            house.client.message_callback_add(
                f"assistant/{topic}", lambda _c, _d, message, to=payloads: to.append(message.payload.decode())
            )
        self.lamp = house.add("Desk lamp", "light", room="Study", state={"state": "OFF"})
        house.add("Heater", "switch", room="Study", state={"state": "OFF"}, confirm=True)
        house.add("TV", "media_player", room="Study", state={"state": "ON", "playback": "PLAY", "volume": 20})

    async def start(self, audio=(), **settings):
        audio = {"input": "shelf", "output": "shelf", **dict(audio)}
        await self.house.start(**{"room": "Study", "audio": audio, "voice": {"engine": "espeak"}} | settings)
        self.speech = self.house.daemon.speech
        self.sound = self.pulse.record()
        return self

    async def say(self, text, **fields):
        """Returns the reply, once it has been played."""
        count = len(self.house.replies)
        self.script.hear(text, **fields)
        await eventually(lambda: len(self.house.replies) > count)
        await self.reaches("idle", "listening", "muted")
        return self.house.replies[-1]

    async def reaches(self, *states):
        await eventually(lambda: self.speech.dialogue.state in states)

    async def falls_silent(self):
        await eventually(lambda: not self.script.sounding)
        await eventually(lambda: not self.sound.loud_times(time.monotonic() - 0.5))

    async def sounds(self, seconds=0.1):
        since = time.monotonic()
        await eventually(lambda: self.sound.loud_seconds(since) > seconds)

    def command(self, topic, payload=""):
        self.house.client.publish(f"assistant/{topic}", payload)


@pytest.fixture
async def shelf(pulse, house, script):
    return Shelf(house, pulse, script)


async def test_the_likely_reply_is_made_while_a_device_is_awaited_but_played_only_if_true(shelf, monkeypatch):
    made, synthesize = [], EspeakVoice.synthesize
    monkeypatch.setattr(EspeakVoice, "synthesize", lambda voice, text: made.append(text) or synthesize(voice, text))
    porch = shelf.house.add("Porch light", "light", room="Porch", state={"state": "OFF"})
    await shelf.start()
    await shelf.say("turn on the desk lamp")
    await shelf.say("turn on the porch light")
    assert made == ["The porch light is on."]

    shelf.house.deaf.add(porch)
    await shelf.say("turn off the porch light")
    assert made[1] == "The porch light is off."
    assert " ".join(shelf.speech._mouth.last_words) == shelf.house.replies[-1]["text"] != made[1]


async def test_a_light_in_this_room_gets_a_chime_and_no_speech(shelf):
    await shelf.start()
    await shelf.say("turn on the desk lamp")
    await eventually(shelf.sound.loud_seconds)
    await shelf.falls_silent()
    assert shelf.house.commands == [(shelf.lamp, {"state": "ON"})]
    assert pitch_of(shelf.sound.samples) == pytest.approx(tones.HIGH, abs=20)
    assert "speaking" not in shelf.published["state"]


async def test_a_failure_is_spoken_even_if_the_wake_word_came_first(shelf):
    await shelf.start()
    shelf.house.deaf.add(shelf.lamp)
    shelf.script.hear("turn on the desk lamp")
    await eventually(lambda: shelf.house.commands)
    shelf.script.emit(Woke())
    shelf.script.emit(Idle())
    await shelf.reaches("speaking")
    await shelf.sounds(0.6)


async def test_the_states_of_a_turn_are_published(shelf):
    await shelf.start()
    await eventually(lambda: shelf.published["state"])
    shelf.script.emit(Woke())
    await shelf.say("is the desk lamp on")
    await shelf.house.sync()
    assert shelf.published["state"] == ["idle", "listening", "thinking", "speaking", "idle"]


async def test_listens_after_its_question_but_does_not_answer_it_itself(shelf):
    await shelf.start()
    question = await shelf.say("turn on the heater")
    assert question["awaiting"] == "confirmation"
    assert shelf.script.listens == [False]

    shelf.script.hear(question["text"], speech_ended_at=time.monotonic() - 5)
    await eventually(lambda: len(shelf.script.listens) == 2)
    await shelf.say("yes")
    assert [reply["heard"] for reply in shelf.house.replies] == ["turn on the heater", "yes"]
    assert shelf.house.commands == [("home/study/heater", {"state": "ON"})]


async def test_stop_ends_an_announcement_for_good(shelf):
    await shelf.start()
    shelf.command("say", LONG)
    await shelf.sounds()
    shelf.script.emit(Stop())
    await shelf.falls_silent()
    assert (await shelf.say("is the desk lamp on"))["route"] == "local"


async def test_an_announcement_that_the_wake_word_cut_short_is_made_again(shelf):
    await shelf.start()
    shelf.command("say", LONG)
    await shelf.sounds()
    shelf.script.emit(Woke())
    await shelf.falls_silent()
    shelf.script.emit(Idle())
    await shelf.sounds(1)


async def test_stop_after_the_wake_word_ends_a_ring_and_leaves_the_television_alone(shelf):
    await shelf.start()
    outbox, acknowledged = shelf.house.services.outbox, []
    outbox.on_acknowledged(acknowledged.append)
    outbox.add("Tea.", "timer")
    await shelf.sounds(2.5)
    shelf.script.emit(Woke())
    shelf.script.hear("Stop.")
    await shelf.falls_silent()
    assert [each.text for each in acknowledged] == ["Tea."]
    assert outbox.ringing is None
    assert shelf.house.commands == []


async def test_a_ring_ends_when_it_is_acknowledged_elsewhere(shelf):
    await shelf.start()
    outbox = shelf.house.services.outbox
    outbox.add("Tea.", "alarm")
    await shelf.sounds()
    outbox.acknowledge(outbox.ringing)
    await shelf.falls_silent()


async def test_a_ring_is_bounded_and_is_heard_at_volume_zero(shelf):
    await shelf.start({"volume": 0}, reminders={"ring_seconds": 1})
    shelf.house.services.outbox.add("Tea.", "timer")
    await shelf.sounds()
    await eventually(lambda: shelf.house.services.outbox.ringing is None)
    await shelf.falls_silent()


async def test_an_announcement_waits_for_the_speaker_to_come_back(shelf, monkeypatch):
    monkeypatch.setattr(speaker, "LOST_AFTER_SECONDS", 1)
    monkeypatch.setattr(speaker, "RESCAN_EVERY_SECONDS", 0)
    await shelf.start({"input": "none"})
    shelf.pulse.stop()
    shelf.command("say", LONG)
    await eventually(lambda: "speaker" in (shelf.speech.problem or ""))
    shelf.pulse.start()
    shelf.sound = shelf.pulse.record()
    await shelf.sounds(1)
    assert shelf.speech.problem is None


async def test_a_turn_is_dropped_when_the_microphone_goes(shelf):
    await shelf.start()
    await eventually(lambda: shelf.script.fed)
    assert not shelf.script.cancelled
    shelf.pulse.stop()
    try:
        await eventually(lambda: shelf.script.cancelled)
    finally:
        shelf.pulse.start()


async def test_a_recogniser_that_loads_after_the_end_is_closed(shelf, monkeypatch):
    began, may_finish = threading.Event(), threading.Event()

    def slow_open(*_):
        began.set()
        may_finish.wait()
        return shelf.script

    monkeypatch.setattr(hearing, "open_listener", slow_open)
    starting = asyncio.create_task(shelf.start())
    await eventually(began.is_set)
    starting.cancel()
    await shelf.house.stop()
    may_finish.set()
    await eventually(lambda: shelf.script.closed)


async def test_a_turn_that_fails_in_mid_reply_gives_up_the_floor(shelf, monkeypatch):
    async def fail(request, progress):
        progress.on_text("Well.")
        await eventually(lambda: shelf.script.sounding)
        raise RuntimeError

    await shelf.start()
    monkeypatch.setattr(shelf.house.daemon.core.conversations, "ask", fail)
    shelf.script.hear("hello")
    await eventually(lambda: "speaking" in shelf.published["state"])
    await shelf.reaches("idle")


async def test_quiet_hours_lower_all_but_an_alarm(shelf):
    await shelf.start({"volume": 100, "quiet_hours": {"start": "22:00", "end": "7:00", "volume": 50}}, timezone="UTC")
    controls = shelf.house.services.shared(Controls)
    for hour, gain in ((23, 0.25), (6, 0.25), (7, 1), (21, 1)):
        with time_machine.travel(datetime(2027, 1, 5, hour, tzinfo=UTC)):
            assert (controls.gain(), controls.gain(alarm=True)) == (gain, 1)


async def test_mute_stops_hearing_and_outlasts_a_restart(shelf):
    await shelf.start()
    await shelf.say("mute the microphone")
    await shelf.house.stop()
    shelf.script.fed = 0
    await shelf.start()
    await shelf.house.ask("is the desk lamp on")
    shelf.command("listen")
    await asyncio.sleep(0.2)
    assert (shelf.script.fed, shelf.script.listens) == (0, [])
    assert (shelf.published["state"][-1], shelf.published["mute"][-1]) == ("muted", "ON")
    shelf.command("mute/set", "OFF")
    await eventually(lambda: shelf.script.fed and shelf.published["state"][-1] == "idle")


async def test_its_volume_is_set_over_mqtt(shelf):
    await shelf.start()
    for payload in ("loud", "101", "50"):
        shelf.command("volume/set", payload)
    await eventually(lambda: shelf.published["volume"][-1:] == ["50"])
    assert shelf.published["volume"] == ["80", "50"]
    shelf.command("listen")
    await eventually(lambda: shelf.sound.loud_seconds() and shelf.script.listens)
    await shelf.falls_silent()
    assert np.abs(shelf.sound.samples).max() == pytest.approx(tones.AWAKE.wave.max() * 32768 * 0.25, rel=0.1)


@pytest.mark.parametrize(
    ("language", "steps"),
    [
        ("en", ["set your volume to fifty percent", "speak up", "turn yourself down", "turn off your mic", "mic on"]),
        ("de", ["Stell deine Lautstärke auf 50 %", "sprich lauter", "rede leiser", "Mikrofon aus", "Mikrofon an"]),
        ("zh", ["把你的音量调到百分之五十", "说话大声一点", "把你的声音调小", "关闭麦克风", "打开麦克风"]),
    ],
)
async def test_its_own_volume_and_microphone_in_every_language(shelf, language, steps):
    await shelf.start(language=language)
    controls, after = shelf.house.services.shared(Controls), []
    for text in steps:
        await shelf.house.ask(text)
        after.append((controls.volume, controls.muted))
    assert after == [(50, False), (65, False), (50, False), (50, True), (50, False)]
    assert shelf.house.commands == []


async def test_plain_mute_and_volume_belong_to_the_television(shelf):
    await shelf.start()
    for text in ("volume up", "mute"):
        await shelf.house.ask(text)
    controls = shelf.house.services.shared(Controls)
    assert (controls.volume, controls.muted) == (80, False)
    assert [topic for topic, _ in shelf.house.commands] == ["home/study/tv"] * 2


async def test_a_plain_voice_stands_in_for_one_that_fails(shelf):
    await shelf.start(voice={"engine": "wyoming", "url": f"tcp://127.0.0.1:{free_port()}"})
    await shelf.say("is the desk lamp on")
    assert shelf.sound.loud_seconds() > 0.4
    assert "voice server" in shelf.speech.problem


async def test_without_portaudio_one_line_says_what_to_install_and_typing_works(house, script, monkeypatch, caplog):
    class NoLibrary:
        def find_spec(self, name, *_):
            if name == "sounddevice":
                raise OSError("PortAudio library not found")

    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr(sys, "meta_path", [NoLibrary(), *sys.meta_path])
    await house.start(audio={})
    assert (await house.ask("set your volume to 30")).text == "My volume is 30 percent."
    assert caplog.text.count("apt install libportaudio2") == 1
    assert script.emit is None


async def test_stop_over_mqtt_ends_a_real_timer(shelf):
    await shelf.start()
    await shelf.house.ask("set a timer for 1 second")
    await eventually(lambda: shelf.house.services.outbox.ringing)
    await shelf.sounds()
    shelf.command("stop")
    await shelf.falls_silent()
    assert shelf.house.services.outbox.ringing is None


async def test_a_slow_model_gets_a_cue_and_is_spoken_as_it_writes(shelf, monkeypatch):
    monkeypatch.setenv("SCRIPTED_KEY", KEY)
    begin, go_on = asyncio.Event(), asyncio.Event()
    async with ScriptedLlm() as llm:
        llm.script([begin, *writes("Light is scattered by the air above us. And"), go_on, *says(" shall I go on?")])
        await shelf.start(llm=llm.settings("deepseek"))
        shelf.script.hear("explain what makes the sky blue")
        await eventually(lambda: shelf.sound.loud_seconds() > 0.1)
        assert pitch_of(shelf.sound.samples) == pytest.approx(tones.LOW, abs=20)
        begin.set()
        await shelf.sounds(1)
        assert shelf.house.replies == []
        go_on.set()
        await eventually(lambda: shelf.script.listens)


@pytest.mark.parametrize("interruption", [Woke(), Stop(), None])
async def test_a_model_that_is_interrupted_neither_holds_up_the_next_request_nor_acts(shelf, monkeypatch, interruption):
    monkeypatch.setenv("SCRIPTED_KEY", KEY)
    late = asyncio.Event()
    async with ScriptedLlm() as llm:
        llm.script([late, *calls(("set_own_volume", {"percent": 5}))])
        await shelf.start(llm=llm.settings(timeout=120))
        shelf.script.hear("explain what makes the sky blue")
        await eventually(lambda: llm.requests)
        if interruption:
            shelf.script.emit(interruption)
        shelf.script.hear("turn on the desk lamp")
        await eventually(lambda: len(shelf.house.replies) == 2)
        late.set()
        assert [len(reply["calls"]) for reply in shelf.house.replies] == [0, 1]
        assert shelf.house.commands == [(shelf.lamp, {"state": "ON"})]


async def test_stop_while_the_model_thinks_is_not_for_the_television(shelf, monkeypatch):
    monkeypatch.setenv("SCRIPTED_KEY", KEY)
    late = asyncio.Event()
    async with ScriptedLlm() as llm:
        llm.script([late, *says("Air scatters it.")])
        await shelf.start(llm=llm.settings(timeout=120))
        shelf.script.hear("explain what makes the sky blue")
        await eventually(lambda: llm.requests)
        shelf.script.emit(Woke())
        await shelf.say("stop")
        await shelf.say("is the desk lamp on")
        late.set()
        assert shelf.house.commands == []
