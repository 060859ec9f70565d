import time

import pytest

from assistant import hearing
from tests.audio.conftest import pulse  # noqa: F401


class Script:
    """Takes the recogniser's place, so that a test decides exactly what is heard, and when."""

    is_dozing = False

    def __init__(self):
        self.fed = 0
        self.cancelled = self.closed = False
        self.listens = []
        self.sounding = False
        self.emit = None

    def open(self, settings, judge, expected, on_event, folder):
        self.emit = on_event
        return self

    def hear(self, text, **fields):
        self.emit(hearing.Heard(text, **{"speech_ended_at": time.monotonic() + 1} | fields))

    def feed(self, samples):
        self.fed += len(samples)

    def listen(self, seconds):
        self.listens.append(self.sounding)

    def set_sounding(self, sounding):
        self.sounding = sounding

    def alive(self):
        return True

    def cancel(self):
        self.cancelled = True

    def close(self):
        self.closed = True


@pytest.fixture
def script(monkeypatch):
    script = Script()
    monkeypatch.setattr(hearing, "open_listener", script.open)
    return script
