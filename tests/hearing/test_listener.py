"""Real speech through the real wake word, speech detector and Whisper."""

import shutil
import threading
from importlib.resources import files

import numpy as np
import pytest

from assistant.audio.clip import to_samples
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.hearing import Heard, Idle, Listener, Stop, Woke, open_listener
from assistant.hearing.frames import FRAME, RATE
from assistant.hearing.listener import BACKLOG_SECONDS
from assistant.hearing.reader import Reader
from assistant.hearing.recogniser import Transcribed
from assistant.hearing.spelling import letters
from assistant.hearing.wake import Spotted, WakeWord
from assistant.understanding import Expected, Pace, Verdict
from tests.hearing.sounds import Ear, espeak, scene, spoken

EXPECTED = Expected(("Desk lamp", "Study"), frozenset({"turn", "on", "off", "the", "lights", "in"}))
PACES = {"turnonthedesklamp": Pace.EARLY, "turnoffthelights": Pace.WHOLE, "turnoffthelightsinthestudy": Pace.EARLY}
LAMP_ON = "Turn on the desk lamp."


def judge(text):
    return Verdict(PACES[letters(text)], letters(text), acts=True) if letters(text) in PACES else Verdict(Pace.OPEN)


@pytest.fixture
def listening(tmp_path):
    ear = Ear()

    def start(wake_word):
        settings = Settings(wake_word=wake_word, speech={"model": "base"})
        ear.listener = open_listener(settings, judge, lambda: EXPECTED, ear.events.append, tmp_path)
        return ear

    yield start
    ear.listener.close()


def said(ear):
    return [letters(heard.text) for heard in ear.heard]


@pytest.mark.parametrize("gap", [0.05, 2.0])
def test_the_request_follows_the_wake_word_at_once_or_after_a_pause(listening, gap):
    ear = listening("hey_jarvis")
    ear.play(spoken("Turn off the lights."), 2, spoken("Hey Jarvis,"), gap, spoken(LAMP_ON))
    assert ear.kinds == [Woke, Heard, Idle]
    assert said(ear) == ["turnonthedesklamp"]


def test_a_hesitation_is_waited_out(listening):
    ear = listening("none")
    ear.play(spoken("Turn off the lights,"), 0.5, spoken("in the study."))
    assert said(ear) == ["turnoffthelightsinthestudy"]


def test_the_turn_ends_though_other_talk_goes_on(listening):
    talk = np.tile(espeak("and in other news the markets rose again for the third day running", "en-gb"), 5)[
        : 11 * RATE
    ]
    request = scene(4, spoken("Hey Jarvis,"), 0.1, spoken(LAMP_ON))
    ear = listening("hey_jarvis")
    ear.play(0.15 * talk + np.pad(request, (0, len(talk) - len(request))))
    assert said(ear) == ["turnonthedesklamp"]


def test_a_long_question_comes_through_as_said(listening):
    middle = (
        "My brother is coming to stay next week with his two children and a large dog, "
        "and none of them will eat fish or eggs, although the younger child is very fond of cheese, "
        "while my brother says that he only wants something warm and simple after the long journey, "
        "and the shops in our village close early in the winter, so I have to buy everything in the morning, "
    )
    question = spoken(f"Please give me some advice, because {middle} so what should I cook for dinner?")
    assert 20 < len(question) / RATE < 30
    ear = listening("none")
    ear.play(question)
    assert said(ear)[-1].startswith("pleasegivemesomeadvice")
    assert said(ear)[-1].endswith("whatshouldicookfordinner")


def test_noise_is_met_with_silence(listening):
    ear = listening("hey_jarvis")
    ear.listener.listen(3)
    seconds = np.arange(RATE) / RATE
    ear.play(np.random.default_rng(1).normal(0, 0.1, RATE), 0.1 * np.sin(2 * np.pi * 440 * seconds), 2)
    assert ear.kinds == [Idle]


def test_push_to_talk_needs_no_wake_word(listening):
    ear = listening("hey_jarvis")
    ear.listener.listen(5)
    ear.play(spoken(LAMP_ON))
    assert ear.kinds == [Heard, Idle]


@pytest.mark.parametrize("stop", ["Stop!", "Stop."], ids=["clear", "heard as stuff"])
def test_while_the_assistant_sounds_only_stop_counts(listening, stop):
    ear = listening("none")
    ear.listener.set_sounding(True)
    ear.play(spoken(LAMP_ON), 1.5, spoken("Hello."), 1.5, spoken(stop), until=Stop)
    assert ear.kinds == [Stop]


def test_a_wake_word_of_ones_own_is_found_beside_the_settings(listening, tmp_path):
    for name in ("alexa.json", "alexa.tflite"):
        shutil.copy(str(files("pymicro_wakeword") / "models" / name), tmp_path)
    ear = listening("alexa.tflite")
    ear.play(spoken("Alexa,"), 0.2, spoken(LAMP_ON))
    assert ear.kinds == [Woke, Heard, Idle]


def test_a_bad_wake_word_is_explained(tmp_path):
    with pytest.raises(UserError, match="hey_jarvis"):
        WakeWord("computer", 0.5, tmp_path)
    (tmp_path / "own.json").write_text('{"model": "own.tflite"}')
    (tmp_path / "own.tflite").write_text("<html>")
    with pytest.raises(UserError, match="not a TensorFlow Lite file"):
        WakeWord("own.json", 0.5, tmp_path)


def test_a_machine_that_cannot_keep_up_drops_old_sound():
    begun, released = threading.Event(), threading.Event()

    class Slow:
        def take(self, samples, expected, glance=False):
            begun.set()
            released.wait(120)
            return Transcribed(LAMP_ON)

    ear = Ear()
    ear.listener = Listener(Reader(Slow(), judge, lambda: EXPECTED, "", ["stop"]), None, ear.events.append)
    ear.listener.feed(to_samples(scene(spoken(LAMP_ON), 2)))
    assert begun.wait(120)
    ear.listener.feed(to_samples(scene(5, *[spoken(LAMP_ON), 2] * 50, BACKLOG_SECONDS)))
    released.set()
    ear.play(spoken(LAMP_ON))
    ear.listener.close()
    assert 1 <= len(ear.heard) <= 2


class Detector:
    """Nearly takes the frames with these numbers for the wake word."""

    def __init__(self, *near_misses):
        self.near_misses, self.frames = near_misses, 0
        self.passed_them = threading.Event()

    def spot(self, frame):
        self.frames += 1
        if self.frames > max(self.near_misses) + 6:
            self.passed_them.set()
        return Spotted.NEARLY if self.frames in self.near_misses else None


class SecondOpinion(Reader):
    """Hears `LAMP_ON` in any speech, and runs `check` for each near miss."""

    def __init__(self, check):
        super().__init__(self, judge, lambda: EXPECTED, "", ["stop"])
        self.is_wake_word = lambda samples: check()

    def take(self, samples, expected, glance=False):
        return Transcribed(LAMP_ON)


def test_a_request_that_waits_for_the_recogniser_outlasts_a_near_miss():
    detector = Detector(1, int(len(scene(0.7, spoken(LAMP_ON), 0.4)) / FRAME))
    busy = threading.Event()

    def check_slowly():
        busy.set()
        detector.passed_them.wait(120)

    ear = Ear()
    ear.listener = Listener(SecondOpinion(check_slowly), detector, ear.events.append)
    ear.listener.listen(2)
    ear.listener.feed(to_samples(scene(0.2)))
    assert busy.wait(120)
    ear.play(spoken(LAMP_ON))
    ear.listener.close()
    assert said(ear) == ["turnonthedesklamp"]


def test_listening_goes_on_after_a_near_miss_that_could_not_be_checked():
    failed = threading.Event()

    def fail():
        failed.set()
        raise MemoryError

    ear = Ear()
    ear.listener = Listener(SecondOpinion(fail), Detector(1), ear.events.append)
    ear.listener.feed(to_samples(scene(0.5)))
    assert failed.wait(120)
    ear.listener.listen(5)
    ear.play(spoken(LAMP_ON))
    ear.listener.close()
    assert said(ear) == ["turnonthedesklamp"]
