"""A private PulseAudio server whose null sinks stand in for sound cards, reached through real PortAudio."""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant.audio import cards

RATE = 16_000
# What is played into `room` is what the microphone hears.
ALSA = """
pcm.!default {{ type asym; playback.pcm "shelf_speaker"; capture.pcm "shelf_microphone" }}
pcm.shelf_speaker {{ type asym; playback.pcm {{ type pulse; server "{server}"; device "speaker" }} }}
pcm.shelf_microphone {{ type asym; capture.pcm {{ type pulse; server "{server}"; device "room.monitor" }} }}
pcm.echoing_speaker {{ type asym; playback.pcm {{ type pulse; server "{server}"; device "room" }} }}
"""


class Pulse:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()  # a socket's path must be short
        folder = Path(self._folder.name)
        self._socket = folder / "socket"
        self._server = f"unix:{self._socket}"
        (folder / "alsa.conf").write_text(ALSA.format(server=self._server))
        self._environment = {"ALSA_CONFIG_PATH": str(folder / "alsa.conf"), "PULSE_SERVER": self._server}
        self._process = None
        self._children = []

    def start(self):
        modules = [
            f"module-null-sink sink_name=speaker rate={RATE} channels=1 norewinds=1",
            f"module-null-sink sink_name=room rate={RATE} channels=1 norewinds=1",
            f"module-native-protocol-unix socket={self._socket} auth-anonymous=1 auth-cookie-enabled=0",
        ]
        self._socket.unlink(missing_ok=True)
        home = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), self._folder.name)
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "--realtime=no"]
        self._process = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=os.environ | home,
            stderr=subprocess.DEVNULL,
        )
        while not self._socket.exists():
            assert self._process.poll() is None, "pulseaudio did not start"
            time.sleep(0.01)

    def stop(self):
        """As if every card were unplugged."""
        for process in (*self._children, self._process):
            process.kill()
            process.wait()
        self._children.clear()

    def play(self, samples):
        """Into the room. Returns the player, to wait for."""
        with tempfile.TemporaryFile() as file:
            file.write(samples.tobytes())
            file.seek(0)
            return self._client("--playback", "room", stdin=file)

    def record(self, sink="speaker"):
        return Recording(self._client("--record", f"{sink}.monitor", stdout=subprocess.PIPE))

    def _client(self, mode, device, **pipes):
        form = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]
        latency = f"--latency-msec={10 if mode == '--record' else 200}"
        self._children.append(
            subprocess.Popen(["pacat", mode, f"--server={self._server}", f"--device={device}", *form, latency], **pipes)
        )
        return self._children[-1]

    def __enter__(self):
        self._before = {name: os.environ.get(name) for name in self._environment}
        os.environ.update(self._environment)
        self.start()
        cards.rescan(interrupt=True)
        return self

    def __exit__(self, *_):
        with suppress(cards.CardError):
            cards.rescan(interrupt=True)
        self.stop()
        for name, value in self._before.items():
            os.environ.pop(name)
            if value is not None:
                os.environ[name] = value
        self._folder.cleanup()


class Recording:
    def __init__(self, process):
        self.blocks = []  # each with the time at which it came
        self._pipe = process.stdout
        threading.Thread(target=self._read, daemon=True).start()
        while not self.blocks:
            assert process.poll() is None, "pacat did not start"
            time.sleep(0.01)

    def _read(self):
        with self._pipe:
            while len(block := self._pipe.read(320)) == 320:
                self.blocks.append((time.monotonic(), np.frombuffer(block, np.int16)))

    @property
    def samples(self):
        return np.concatenate([block for _, block in self.blocks])

    def loud_times(self, since=0):
        return [at for at, block in self.blocks if at >= since and np.abs(block).max() > 30]

    def loud_seconds(self, since=0):
        return len(self.loud_times(since)) / 100


def pitch_of(samples, rate=RATE):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def sine(pitch, seconds, rate=RATE):
    return (8000 * np.sin(2 * np.pi * pitch * np.arange(int(seconds * rate)) / rate)).astype(np.int16)
