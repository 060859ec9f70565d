"""CPU time to understand and plan a sentence, with 100 and 1,000 devices, and with 1,000 templates of the user's.

Run it from the project's root: python -m benchmarks.understanding
"""

import itertools
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from assistant.tools import Refusal, Turn, tool
from assistant.tools.planning import plan
from assistant.understanding import understand
from tests.understanding.sample import unconnected

REPEATS = 200
WORDS = ("amber", "birch", "cedar", "delta", "ember", "fjord", "garnet", "hazel", "indigo", "juniper")
THINGS = {"ceiling light": "light", "lamp": "light", "fan": "fan", "blind": "cover", "plug": "switch"}
SENTENCES = {
    "by name": "could you set the amber birch lamp to forty percent please",
    "by kind": "turn off the lights",
    "two commands": "close the blind and turn on the fan in the amber cedar room",
    "a question": "is the amber birch lamp on",
    "no request": "I wonder how far the nearest tram stop is from the museum",
}


@tool
def errand(item: str = "") -> str:
    """Stands for a tool of the user's."""
    return item


def home_of(size: int) -> dict[str, Any]:
    places = itertools.islice(map(" ".join, itertools.product(WORDS, WORDS)), size // 10)
    devices = [
        {"name": f"{place} {thing}{suffix}", "type": kind, "room": f"{place} room"}
        for place in places
        for (thing, kind), suffix in itertools.product(THINGS.items(), ("", " 2"))
    ]
    extras = {"light": {"features": ["brightness"]}}
    return {"devices": [each | {"topic": f"home/{n}"} | extras.get(each["type"], {}) for n, each in enumerate(devices)]}


def judge(text: str, turn: Turn) -> int:
    with suppress(Refusal):
        return sum(len(plan(call, turn)) for call in understand(text, turn).calls)
    return 0


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def report(title: str, turn: Turn) -> None:
    print(
        f"{title}: the first sentences take {milliseconds(lambda: [judge(t, turn) for t in SENTENCES.values()]):.0f} ms"
    )
    for label, text in SENTENCES.items():
        median = statistics.median(milliseconds(partial(judge, text, turn)) for _ in range(REPEATS))
        print(f"  {label:<14}{median:6.2f} ms, {judge(text, turn)} calls")


def main() -> None:
    for size in (100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            services = unconnected(Path(folder), "en", home_of(size))  # type: ignore[no-untyped-call]
            turn = Turn(services, room="amber amber room")
            report(f"{size} devices", turn)
            if size == 100:
                templates = [f"[{a}] ({b}|{c}) the {{item}} for {c}" for a, b, c in itertools.product(WORDS, repeat=3)]
                services.registry.add(replace(errand, sentences=templates))
                report(f"{size} devices and {len(templates)} templates", turn)
            services.store.close()


if __name__ == "__main__":
    main()
