"""How light the daemon is. Run: python -m benchmarks.appliance [--peer COMMAND] [--only PART]

The footprint takes two minutes, the soak twenty, and the disk writes ten.
"""

import argparse
import asyncio
import itertools
import random
import shlex
import statistics
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from benchmarks.rig import ROOMS, Running, furnished_house, running
from tests.house import House, eventually
from tests.process import COMMAND
from tests.pulse import Pulse
from tests.speech.test_end_to_end import spoken

IDLE_SECONDS = 20
TALK = "And in other news, the council met on Tuesday to discuss the new bridge, which will not open before the spring."
TYPED = ("turn on the {} lamp", "dim the {} lamp to 40%", "is the {} door open", "{} lights off", "sing of the {}")
TYPED_TURNS, SPOKEN_TURNS, ROUNDS = 10_000, 300, 10
WRITING_SECONDS, READINGS_PER_SECOND = 600, 20
WITH_A_VOICE = {"audio": {"output": "shelf"}}
Figures = dict[str, str]


async def footprint(command: Sequence[str], house: House) -> Figures:
    figures = {}
    for listening, label in ((False, "no audio"), (True, "listening")):
        starts = []
        for _ in range(3):
            async with running(command, house, listening, **(WITH_A_VOICE if listening else {})) as daemon:
                starts.append(daemon.start_seconds)
        async with running(command, house, listening, **(WITH_A_VOICE if listening else {})) as daemon:
            await house.ask_over_mqtt("turn on the kitchen lamp")
            if daemon.microphone:
                figures["CPU waiting, quiet room"] = await idle_cpu(daemon)
                daemon.microphone.background = await spoken(TALK) // 4
                figures["CPU waiting, under chatter"] = await idle_cpu(daemon)
            figures[f"start to online, {label}"] = f"{statistics.median(starts):.2f} s"
            figures[f"memory, {label}"] = f"{daemon.megabytes:.0f} MB"
    return figures


async def idle_cpu(daemon: Running) -> str:
    await asyncio.sleep(3)
    before = daemon.cpu_seconds
    await asyncio.sleep(IDLE_SECONDS)
    return f"{(daemon.cpu_seconds - before) / IDLE_SECONDS:.1%} of a core"


async def commands(house: House) -> Figures:
    def timed(*words: str) -> str:
        times = []
        for _ in range(9):
            started = time.monotonic()
            subprocess.run([*COMMAND, *words], check=True, capture_output=True)
            times.append(time.monotonic() - started)
        return f"{statistics.median(times):.2f} s"

    async with running(COMMAND, house, listening=False):
        asking = timed("ask", "turn on the kitchen lamp", "--data", str(house.folders.data))
        return {"assistant --help": timed("--help"), "assistant ask, to the daemon": asking}


async def soak(house: House) -> Figures:
    """The first round is the warm-up, and the broker restarts after each."""
    typed = itertools.cycle(template.format(room) for room in ROOMS for template in TYPED)
    clips = itertools.cycle([await spoken(f"Is the {room} door open?") for room in ROOMS])
    sizes, lost, states = [], 0, [b"idle"]
    house.client.message_callback_add("assistant/state", lambda _c, _d, message: states.append(message.payload))
    async with running(COMMAND, house, listening=True, wake_word="none", **WITH_A_VOICE) as daemon:
        assert daemon.microphone
        for _ in range(ROUNDS):
            for number in range(TYPED_TURNS // ROUNDS):
                house.replies.clear()
                await house.ask_over_mqtt(next(typed), conversation=str(number))
            for _ in range(SPOKEN_TURNS // ROUNDS):
                house.replies.clear()
                daemon.microphone.say(next(clips))
                with suppress(AssertionError):
                    await eventually(lambda: house.replies, 8)
                lost += not house.replies
                # While its answer is spoken, only "stop" is heard.
                await asyncio.sleep(0.5)
                await eventually(lambda: states[-1] == b"idle")
            sizes.append(daemon.megabytes)
            await restart_broker(house)
    return {
        "soak: memory": f"{sizes[0]:.0f} to {sizes[-1]:.0f} MB, {sizes[-1] / sizes[0] - 1:+.1%}",
        "soak: lost": str(lost),
    }


async def restart_broker(house: House) -> None:
    house.broker.stop()
    house.status = None
    house.broker.start()
    await eventually(lambda: house.status == "online")


async def disk_writes(house: House) -> Figures:
    """Twenty readings a second, and a door that moves each minute."""
    thermometers = [topic for topic in house.states if topic.endswith("thermometer")]
    async with running(COMMAND, house, listening=False) as daemon:
        before = daemon.process.io_counters().write_bytes
        for tick in range(WRITING_SECONDS * READINGS_PER_SECOND):
            house.client.publish(random.choice(thermometers), f'{{"value": {random.gauss(20, 1):.1f}}}')
            minute, within = divmod(tick, 60 * READINGS_PER_SECOND)
            if not within:
                house.client.publish("home/hall/door", f'{{"value": {"true" if minute % 2 else "false"}}}')
            await asyncio.sleep(1 / READINGS_PER_SECOND)
        written = daemon.process.io_counters().write_bytes - before
    return {"disk writes among chatty sensors": f"{written / 1e6 * 86_400 / WRITING_SECONDS:.1f} MB a day"}


async def main(peer: str | None, parts: Sequence[str]) -> None:
    with Pulse():
        async with furnished_house() as house:
            ours, theirs = {}, {}
            if "footprint" in parts:
                ours = await footprint(COMMAND, house) | await commands(house)
                theirs = await footprint(shlex.split(peer), house) if peer else {}
            for part in (soak, disk_writes):
                if part.__name__ in parts:
                    ours |= await part(house)
    print(f"{'':36}{'assistant':28}{'peer' if theirs else ''}")
    for name, figure in ours.items():
        print(f"{name:36}{figure:28}{theirs.get(name, '')}")


if __name__ == "__main__":
    every_part = ["footprint", "soak", "disk_writes"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="a command that takes the same `run` arguments")
    parser.add_argument("--only", choices=every_part, action="append")
    options = parser.parse_args()
    asyncio.run(main(options.peer, options.only or every_part))
