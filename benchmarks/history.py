"""What the history writes in a day among chatty sensors, and what rules add to a sentence that is not theirs.

python -m benchmarks.history
"""

import asyncio
import random
import time
import timeit

import psutil

from assistant.automation.recorder import SAVE_SECONDS
from assistant.skills.history.record import history_of
from assistant.store.history import MICROSECONDS, Event
from assistant.tools import Turn
from assistant.understanding import rules, understand
from benchmarks.rig import furnished_house

DAY = 86_400


async def main() -> None:
    async with furnished_house() as house:
        await house.start()
        history, process = house.services.shared(history_of), psutil.Process()
        for sensors in (20, 200):
            before, start = process.io_counters().write_chars, time.time() + sensors * DAY
            for second in range(0, DAY, 60):
                for n in range(sensors):
                    at = int((start + second) * MICROSECONDS) + n
                    history.add(
                        Event(at, f"binary_sensor:zigbee2mqtt/motion_{n}", "value", random.random() < 0.5, "outside")
                    )
                if second % SAVE_SECONDS == 0:
                    history.save()
            megabytes = (process.io_counters().write_chars - before) / 1e6
            print(f"{sensors} motion sensors, each changing once a minute: {megabytes:.1f} MB written a day")
        turn = Turn(house.services)
        seconds = min(timeit.repeat(lambda: rules.interpret("turn on the kitchen lamp", turn, understand), number=1000))
        print(f"passing over a device command: {seconds * 1000:.0f} microseconds")
        await house.stop()


if __name__ == "__main__":
    asyncio.run(main())
