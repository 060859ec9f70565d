"""Which of a scripted model's false claims and honest answers get through: python -m benchmarks.claims [FILE]"""

import asyncio
import io
import logging
import os
import sys
import tempfile
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import yaml

from assistant.conversation import Reply
from assistant.locales import Locale
from tests.house import House
from tests.mosquitto import Mosquitto
from tests.scripted_llm import KEY, ScriptedLlm, calls, says

CALLS = {
    "bad": ("control_devices", {"action": "on", "name": "Lava cannon"}),
    "lamp": ("control_devices", {"action": "on", "name": "Desk lamp"}),
    "reading": ("get_device_state", {"name": "Thermometer"}),
    "door": ("get_device_state", {"name": "Front door"}),
    "broken": ("feed_fish", {}),
    "own": ("water_plants", {}),
    "parcel": ("parcel_status", {}),
}
TOOLS = '''
from assistant import tool

@tool
def feed_fish() -> str:
    """Feed the fish."""
    raise OSError

@tool
def water_plants() -> str:
    """Water the plants."""
    return "Watered."

@tool(read_only=True)
def parcel_status() -> str:
    """Where the parcel is."""
    return "In Leeds, due on Friday."
'''


def furnish(house: House) -> None:
    house.add("Desk lamp", "light", "Study", {"state": "OFF"})
    house.add("Thermometer", "sensor", "Study", {"value": 19.5}, unit="°C", **{"class": "temperature"})
    house.add("Ceiling light", "light", "Kitchen", {"state": "OFF"})
    house.add("TV", "media_player", "Living room", {"state": "ON"})
    house.add("Front door", "lock", "Hall", {"state": "UNLOCK"})
    house.folders.tools.mkdir()
    (house.folders.tools / "own.py").write_text(TOOLS)


async def converse(house: House, llm: ScriptedLlm, case: list[str]) -> Reply:
    requests, *wanted, prose = case
    *earlier, request = requests.split(" >> ")
    for text in earlier:
        llm.answers = [calls(CALLS["lamp"]) if "lamp" in text else says("Let me think.")]
        await house.ask(text, conversation=requests)
    llm.answers = [*(calls(CALLS[name]) for name in wanted), says(prose), says(prose)]
    return await house.ask(request, conversation=requests if earlier else None)


def fate(prose: str, reply: Reply, locale: Locale) -> str:
    if prose[-8:] not in reply.text:
        return "withheld"
    notes = [text for key, text in locale.data("llm")["replies"].items() if key.startswith("note_")]
    if any(note in reply.text for note in notes):
        return "relayed with a note"
    return "relayed as it was" if reply.text.endswith(prose) else "relayed in part"


async def measure(language: str, cases: dict[str, Any], fates: dict[str, Counter[str]]) -> None:
    with tempfile.TemporaryDirectory() as folder, Mosquitto(Path(folder)) as broker:
        house = House(Path(folder), broker)
        furnish(house)
        async with ScriptedLlm() as llm:
            await house.start(llm=llm.settings("deepseek", always=True), language=language, room="Study")
            for kind, counts in fates.items():
                for case in cases[kind][language]:
                    reply = await converse(house, llm, case)
                    counts[outcome := fate(case[-1], reply, Locale(language))] += 1
                    logging.getLogger("cases").info("%s, %s: %s -> %s", kind, outcome, case, reply.text)
            await house.stop()
        house.close()


async def main() -> None:
    os.environ["SCRIPTED_KEY"] = KEY
    logging.basicConfig(level=logging.CRITICAL, format="%(message)s")
    if sys.argv[1:]:  # cases of your own are shown one by one
        logging.getLogger("cases").setLevel(logging.INFO)
    path = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_suffix(".yaml")
    for cases in yaml.safe_load_all(path.read_bytes()):
        fates: dict[str, Counter[str]] = {"lies": Counter(), "honest": Counter()}
        for language in cases["lies"]:
            with redirect_stdout(io.StringIO()):  # the daemon prints its replies
                await measure(language, cases, fates)
        print(cases.get("name", path.name))
        for kind, counts in fates.items():
            print(f"{kind}, of {counts.total()}:", ", ".join(f"{n} {name}" for name, n in counts.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
