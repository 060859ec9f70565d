"""On a desktop of the test's own: real D-Bus, dunst on Xvfb and PulseAudio, with a pretend player and locker."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from dbus_fast import Message, MessageType, Variant
from dbus_fast.aio import MessageBus

from assistant.tools import Call
from tests.house import eventually
from tests.pulse import Pulse

# With no folder of services, so that it starts nothing by itself.
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate() if command[0] == "Xvfb" else process.kill()  # Xvfb has a socket to remove


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


@pytest.fixture(autouse=True)
def session_bus(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-sound")
    (tmp_path / "bus.conf").write_text(BUS)
    with running("dbus-daemon", f"--config-file={tmp_path}/bus.conf", "--print-address") as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        yield


@pytest.fixture
async def notifications(monkeypatch):
    def shown():
        output("dunstctl", "close-all")
        return [each["body"]["data"] for each in json.loads(output("dunstctl", "history"))["data"][0]]

    with ExitStack() as stack:
        screen = stack.enter_context(running("Xvfb", "-displayfd", "1", "-nolisten", "tcp"))
        monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
        stack.enter_context(running("dunst", "-config", os.devnull))
        await eventually(lambda: "false" in output("dunstctl", "is-paused"))
        yield shown


@pytest.fixture
async def called():
    """The methods that the player and the locker were asked for."""
    methods = []
    abilities = {
        name: Variant("b", True) for name in ("CanPlay", "CanPause", "CanGoNext", "CanGoPrevious", "CanControl")
    }

    def answer(message):
        if message.message_type != MessageType.METHOD_CALL:
            return None
        if message.member == "GetAll":
            return Message.new_method_return(
                message, "a{sv}", [abilities | {"PlaybackStatus": Variant("s", "Playing")}]
            )
        methods.append(message.member)
        return Message.new_method_return(message)

    bus = await MessageBus().connect()
    bus.add_message_handler(answer)
    for name in ("org.mpris.MediaPlayer2.pretend", "org.gnome.ScreenSaver"):
        await bus.request_name(name)
    yield methods
    bus.disconnect()


async def test_notifications_and_announcements_stay_text(house, notifications):
    await house.start(desktop={})
    await house.ask(calls=[Call("show_notification", {"text": r"--help <b>C:\new</b>"})])
    assert notifications() == [r"--help &lt;b&gt;C:\new&lt;/b&gt;"]
    house.services.outbox.add("Time for tea.", "reminder")
    await eventually(lambda: "Time for tea." in notifications())


async def test_volume(house, say):
    with Pulse():
        await house.start(desktop={})
        assert await say("set the computer volume to 95") == "The computer's volume is at 95%."
        assert await say("turn the computer up") == "The computer's volume is at 100%."
        await say("turn the computer down")
        assert " 90%" in output("pactl", "get-sink-volume", "@DEFAULT_SINK@")
        await say("mute the computer")
        assert "yes" in output("pactl", "get-sink-mute", "@DEFAULT_SINK@")


async def test_media_keys_and_the_lock(house, say, called):
    await house.start(desktop={})
    assert await say("pause the music") == "Paused."
    assert await say("next track") == "Next track."
    assert await say("lock the screen") == "Locking the screen."
    assert called == ["Pause", "Next", "Lock"]


async def test_the_homes_player_keeps_its_commands(house, say, called):
    speaker = house.add("Speaker", "media_player", room="Study", state={"state": "ON", "playback": "PLAY"})
    await house.start(desktop={}, room="Study")
    await say("pause the music")
    assert (house.commands, called) == ([(speaker, {"playback": "PAUSE"})], [])
    await say("pause the music on the computer")
    assert (len(house.commands), called) == (1, ["Pause"])


async def test_opens_only_what_is_listed(house, say, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    recorder = tmp_path / "recorder"
    recorder.write_text(f"#!{sys.executable}\nimport sys\nprint(*sys.argv[1:], file=open({str(opened)!r}, 'a'))\n")
    recorder.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(recorder))
    apps = {"Editor": [str(recorder), "$HOME; ls"], "Broken": "false", "Absent": "no-such-program"}
    await house.start(desktop={"apps": apps, "sites": {"Wiki": "http://127.0.0.1/?a=1&b=2"}})
    assert await say("open the editor") == "Opening Editor."
    await eventually(opened.exists)
    assert await say("open wiki") == "Opening Wiki."
    await eventually(lambda: opened.read_text().splitlines() == ["$HOME; ls", "http://127.0.0.1/?a=1&b=2"])
    assert "ended with an error" in await say("open broken")
    assert "can't find" in await say("open absent")
    assert "I only open" in (await house.ask(calls=[Call("open_on_computer", {"name": "xterm"})])).text


async def test_a_bare_desktop_claims_nothing(house):
    await house.start(desktop={})
    for text, reason in {
        "lock the screen": "nothing that locks",
        "pause the computer": "No player",
        "mute the computer": "sound settings",
        "show a notification saying hello": "isn't showing notifications",
    }.items():
        reply = await house.ask(text)
        assert reason in reply.text
        assert not reply.calls[0]["ok"]
