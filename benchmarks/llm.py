"""What the assistant adds to a turn with the model, against a server that answers at once: python -m benchmarks.llm"""

import asyncio
import os
import statistics
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from assistant.llm.messages import tokens
from tests.house import House
from tests.llm.test_prompt import EVERY_SKILL, furnish
from tests.mosquitto import Mosquitto
from tests.scripted_llm import KEY, ScriptedLlm, calls, says

RUNS = 15
SENTENCE = "Jane Austen wrote it in the course of a single year. "
ANSWERS = {
    "a device request": calls(("control_devices", {"action": "on", "name": "Reading lamp", "room": "Study"})),
    "a reply of 500 characters": says(SENTENCE * 10),
    "a reply of 5,000 characters": says(SENTENCE * 100),
}


async def measure(house: House, llm: ScriptedLlm, devices: int) -> None:
    furnish(house, devices)
    await house.start(llm=llm.settings("deepseek", always=True), **EVERY_SKILL)
    for name, answer in ANSWERS.items():
        times = []
        for _ in range(RUNS):
            llm.script(answer)
            started = time.perf_counter()
            with redirect_stdout(None):  # the daemon prints its replies
                reply = await house.ask("Something to read, please", conversation=None, room="Study")
            times.append(time.perf_counter() - started)
            assert reply.route == "llm", reply.text
        print(f"{devices} devices, {name}: median {statistics.median(times) * 1000:.0f} ms")
    print(f"{devices} devices, every skill on: about {tokens(llm.requests[-1])} tokens, {len(llm.offered)} tools")


async def main() -> None:
    os.environ["SCRIPTED_KEY"] = KEY
    for devices in (50, 1000):
        with tempfile.TemporaryDirectory() as folder, Mosquitto(Path(folder)) as broker:
            house = House(Path(folder), broker)
            async with ScriptedLlm() as llm:
                await measure(house, llm, devices)
                await house.stop()
            house.close()


if __name__ == "__main__":
    asyncio.run(main())
