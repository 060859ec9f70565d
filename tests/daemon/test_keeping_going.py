"""The whole daemon under strain: floods, a full disk, stuck workers and a neighbour on its broker."""

import asyncio
import json
import resource
import signal
import threading

import pytest

from assistant.daemon.health import STUCK
from assistant.hearing import listener
from assistant.hearing.attention import Attention
from tests.audio.conftest import pulse  # noqa: F401
from tests.house import eventually
from tests.process import assistant, daemon_process
from tests.scripted_llm import hangs
from tests.speech.test_end_to_end import spoken

LIGHT = "home/kitchen/ceiling_light"
MEMORY_CAP_BYTES = 2 * 2**30


@pytest.fixture(autouse=True)
def light(house):
    house.add("Ceiling light", "light", "Kitchen", {"state": "OFF"})


async def test_under_a_cap_on_memory_a_flood_is_refused_and_speech_still_works(house, llm, tmp_path):
    llm.script(*[hangs() for _ in range(100)])
    speech = await spoken("Turn on the lights in the kitchen.")
    await house.configure(wake_word="none", llm=llm.settings())
    with daemon_process(tmp_path, "--input", "-") as daemon:
        resource.prlimit(daemon.pid, resource.RLIMIT_DATA, (MEMORY_CAP_BYTES, MEMORY_CAP_BYTES))
        await house.until_online()
        for number in range(900):
            text = "x" * 500_000 if number % 10 == 0 else "tell me a long story"
            house.client.publish("assistant/ask", json.dumps({"id": number, "text": text}))
        await asyncio.to_thread(daemon.stdin.write, speech.tobytes())
        daemon.stdin.close()
        assert await eventually(lambda: house.commands, 120) == [(LIGHT, {"state": "ON"})]
        await eventually(lambda: sum(reply["route"] == "none" for reply in house.replies) > 800, 60)
        assert daemon.poll() is None


async def test_on_a_full_disk_devices_work_and_saving_comes_back_with_room(house, tmp_path):
    await house.configure()
    with daemon_process(tmp_path) as daemon:
        await house.until_online()
        room = resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert "couldn't save" in (await house.ask_over_mqtt("remind me in an hour to stretch"))["text"]
        assert (await house.ask_over_mqtt("kitchen light on"))["calls"][0]["ok"]
        resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, room)
        assert (await house.ask_over_mqtt("remind me in an hour to stretch"))["calls"][0]["ok"]


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("fate", ["dead", "stuck"])
async def test_the_watchdogs_pings_stop_when_hearing_does(house, pulse, systemd, monkeypatch, fate):  # noqa: F811
    await house.start(audio={"input": "shelf", "output": "none"})
    await eventually(lambda: any("WATCHDOG=1" in message for message in systemd()))
    over = threading.Event()

    def hear(*_):
        if fate == "dead":
            raise MemoryError
        monkeypatch.setattr(listener, "STUCK_SECONDS", 0)
        over.wait()

    monkeypatch.setattr(Attention, "hear", hear)
    try:
        pulse.play(await spoken("Is anybody there?"))
        await eventually(lambda: f"STATUS={STUCK}" in systemd(), 60)
        assert not any("WATCHDOG" in message for message in await eventually(systemd))
        assert STUCK in (await house.daemon.core.control.perform("status", print, {}))["problems"]
    finally:
        over.set()


async def test_the_doctor_goes_on_when_the_daemon_hangs(house, tmp_path):
    await house.configure()
    with daemon_process(tmp_path) as daemon:
        await house.until_online()
        daemon.send_signal(signal.SIGSTOP)
        findings = json.loads((await asyncio.to_thread(assistant, "doctor", "--json")).stdout)
    assert (findings["daemon"]["status"], findings["broker"]["status"]) == ("failed", "ok")


async def test_two_assistants_share_a_broker_and_each_answers_its_own_requests(house, tmp_path):
    attic = tmp_path / "attic"
    await house.configure(mqtt={"prefix": "attic"})
    house.folders.config.rename(attic)
    house.folders.config.mkdir()
    published = []
    house.client.message_callback_add("attic/#", lambda _c, _d, message: published.append(message))
    with daemon_process(attic, "--config", attic, "--data", attic / "data"):
        await house.start()
        await eventually(lambda: any(message.payload == b"online" for message in published), 60)
        await house.ask_over_mqtt("kitchen light on")
        house.client.publish("attic/ask", "is the kitchen light on?")
        reply = await eventually(lambda: next((each for each in published if each.topic == "attic/reply"), None))
    assert json.loads(reply.payload)["heard"] == "is the kitchen light on?"
    assert (len(house.commands), len(house.replies)) == (1, 1)
