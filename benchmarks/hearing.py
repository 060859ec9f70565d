"""Hearing, on synthesized speech. Run: python -m benchmarks.hearing [--talk FOLDER]

It prints where a command's milliseconds go, how often each language is heard right, and how often talk wakes it.
The talk is synthesized unless a folder of recordings is given.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from pymicro_wakeword import Model
from pypinyin import Style, lazy_pinyin

from assistant.audio.clip import Wave, to_samples
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.conversation import Conversations, Request
from assistant.daemon.core import Core
from assistant.hearing import Woke
from assistant.hearing.attention import Attention, NearMiss, Output
from assistant.hearing.engines import open_recogniser
from assistant.hearing.frames import FRAME, RATE
from assistant.hearing.listener import open_reader
from assistant.hearing.recording import read_sound
from assistant.hearing.steering import choose
from assistant.hearing.wake import WakeWord
from assistant.understanding import Expected, Pace, Verdict
from tests.hearing.sounds import espeak, scene, spoken

KINDS = (("light", None), ("light", None), ("fan", None), ("cover", "blind"), ("media_player", "tv"), ("lock", None))
DEVICES = {
    "en": "Floor lamp/Study, Ceiling light/Kitchen, Fan/Bedroom, Blind/Bedroom, TV/Lounge, Front door/Hall",
    "de": "Stehlampe/Büro, Deckenlampe/Küche, Ventilator/Bad, Rollo/Bad, Fernseher/Wohnzimmer, Haustür/Flur",
    "zh": "台灯/书房, 吊灯/厨房, 风扇/卧室, 窗帘/卧室, 电视/客厅, 前门/门厅",
}
SENTENCES = {
    "en": """Turn on the floor lamp. / Turn off the light in the kitchen. / Set the floor lamp to forty percent.
        / Switch the fan off. / Close the blind. / Open the blind in the bedroom. / Pause the TV. / Turn on the TV.
        / Lock the front door. / Is the front door locked? / Is the fan on? / Turn off all the lights.""",
    "de": """Schalte die Stehlampe ein. / Mach das Licht in der Küche aus. / Stelle die Stehlampe auf 40 Prozent.
        / Schalte den Ventilator aus. / Schließe das Rollo. / Öffne das Rollo im Bad. / Pausiere den Fernseher.
        / Schalte den Fernseher ein. / Schließe die Haustür ab. / Ist die Haustür abgeschlossen?
        / Ist der Ventilator an? / Schalte alle Lichter aus.""",
    "zh": """打开台灯 / 关闭厨房的灯 / 把台灯调到百分之四十 / 关闭风扇 / 关上窗帘 / 打开卧室的窗帘 / 暂停电视
        / 打开电视 / 锁上前门 / 前门锁了吗 / 风扇开着吗 / 关闭所有的灯""",
}
TALK = (
    "The relaxing holiday began with a letter from Alexander, who had a jar of olives and a lexicon to deliver. "
    "Okay, now before the harvest, my craft fair needs volunteers, and hey, jobs like these are easy to fill."
)


def sentences(language: str) -> list[str]:
    return [sentence.strip() for sentence in SENTENCES[language].split("/")]


def speech(text: str, language: str) -> Wave:
    if language == "zh":  # espeak-ng reads pinyin much better than characters
        pinyin = " ".join(lazy_pinyin(text, Style.TONE3, neutral_tone_with_five=True))
        return scene(0.4, espeak(pinyin, "cmn-latn-pinyin"), 0.1)
    return scene(0.4, spoken(text) if language == "en" else espeak(text, language), 0.1)


@contextmanager
def home(language: str) -> Iterator[Conversations]:
    devices = []
    for number, (device, (kind, device_class)) in enumerate(zip(DEVICES[language].split(", "), KINDS, strict=True)):
        name, room = device.split("/")
        details = {"features": ["brightness"]} if kind == "light" else {"class": device_class} if device_class else {}
        devices.append({"name": name, "room": room, "type": kind, "topic": f"home/{number}", **details})
    with tempfile.TemporaryDirectory() as folder:
        folders = Folders(Path(folder), Path(folder))
        folders.devices_file.write_text(yaml.safe_dump({"devices": devices}))
        core = Core(folders, Settings(language=language), is_daemon=False)
        yield core.conversations
        core.services.store.close()


def judge(conversations: Conversations, text: str) -> Verdict:
    return conversations.judge(Request(text, source="spoken"))


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def print_stages() -> None:
    recogniser = open_recogniser(Settings(language="en"), Path())
    with home("en") as conversations:
        expected = conversations.expected()
        for label, glance in (("glance", True), ("careful look", False)):
            rows = []
            for sentence in sentences("en"):
                take = partial(recogniser.take, speech(sentence, "en"), expected, glance)
                clip = take()
                steer = partial(choose, clip, partial(judge, conversations), expected, search=not glance)
                rows.append([milliseconds(stage) for stage in (take, clip.guesses, steer)])
            encode, decode, steering = map(statistics.median, zip(*rows, strict=True))
            print(f"{label}, median ms: encode {encode:.0f}, decode {decode:.0f}, steer {steering:.0f}")


def print_accuracy(language: str) -> None:
    with home(language) as conversations:
        verdict_on = partial(judge, conversations)
        reader = open_reader(Settings(language=language), verdict_on, conversations.expected, None, Path())
        pairs = [
            (verdict_on(text), verdict_on(reader.transcribe(speech(text, language)))) for text in sentences(language)
        ]
    right = sum(said.meaning is not None and heard.meaning == said.meaning for said, heard in pairs)
    wrong = sum(heard.acts and heard.meaning != said.meaning for said, heard in pairs)
    print(f"{language}: {right} of {len(pairs)} right, {wrong} would do something else")


def print_false_wakes(name: str, talk: Wave) -> None:
    wake_word = WakeWord(name, Settings().speech.wake_sensitivity, Path())
    reader = open_reader(Settings(language="en"), lambda _: Verdict(Pace.OPEN), Expected, wake_word, Path())
    outputs: list[Output] = []
    attention = Attention(wake_word, outputs.append)
    for frame in to_samples(talk[: len(talk) // FRAME * FRAME]).reshape(-1, FRAME):
        attention.hear(frame)
    near = [output for output in outputs if isinstance(output, NearMiss)]
    wakes = outputs.count(Woke()) + sum(bool(reader.is_wake_word(miss.samples)) for miss in near)
    print(f"{name}: {wakes} false wakes and {len(near)} second opinions in {len(talk) / RATE / 60:.1f} minutes of talk")


def talk_in(folder: Path | None) -> Wave:
    if folder is None:
        return scene(spoken(TALK), *(espeak(TALK, voice) for voice in ("en-us", "en-gb", "en-us+f3", "en-gb+f2")))
    frames: list[Wave] = []
    for path in sorted(folder.iterdir()):
        with read_sound(path) as sound:
            frames += sound
    return np.concatenate(frames)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--talk", type=Path, metavar="FOLDER", help="recordings of talk with no wake word in it")
    talk = talk_in(parser.parse_args().talk)
    print_stages()
    for language in SENTENCES:
        print_accuracy(language)
    for model in Model:
        print_false_wakes(model.value, talk)


if __name__ == "__main__":
    asyncio.run(main())
