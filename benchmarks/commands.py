"""Every command that ends by itself, and requests over MQTT, in a usual home and a large one.

python -m benchmarks.commands [--cpu] [WORD...]

Each figure is the best of a few runs, in milliseconds. With words, only the commands that start with one are run.
"""

import argparse
import asyncio
import os
import shlex
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.store import Store
from assistant.store.lists import Lists
from benchmarks.reminders import fill
from benchmarks.rig import furnished_house, running
from tests.house import House
from tests.process import COMMAND

SETTINGS = {"history": {"days": 366}, "web": {"port": 0}}
RUNS_WITH_A_DAEMON = 2
MQTT_RUNS = 9

# What changes something is followed by what changes it back.
THROUGH_THE_DAEMON = (
    "ask turn on the kitchen lamp",
    "ask which lights are on",
    "explain turn on the kitchen lamp",
    "chat",
    "devices",
    "devices --json",
    "reminders",
    "reminders add 'tomorrow at 5 pm' 'water the ferns'",
    "reminders cancel ferns",
    "rules",
    "rules add 'the hall door opens' 'hall lamp on' --yes",
    "rules delete 1 --yes",
    "lists",
    "lists add shopping quinces",
    "lists remove shopping quinces",
    "history",
    "history --device 'hall lamp'",
    "history --limit 10000",
    "tools",
    "tools call get_time",
    "backup copy.db --force",
    "history erase --yes",
    "restore copy.db",
    "check",
    "doctor",
)
NEEDING_THE_DAEMON = ("web",)
OF_ANY_HOME = (
    "--help",
    "schema devices",
    "models list",
    "models fetch",
    "service install --dry-run",
    "init --yes --config new",
    "say --output said.wav The kitchen lamp is on.",
    "transcribe said.wav",
)
OVER_MQTT = (
    "turn on the kitchen lamp",
    "which lights are on",
    "what are my reminders",
    "what is on my shopping list",
    "when was the hall lamp last on",
    "who wrote Middlemarch",
)
Column = dict[str, float]


@dataclass(frozen=True)
class Size:
    name: str
    devices: int
    reminders: int
    lists: int
    items: int


USUAL = Size("usual", devices=50, reminders=20, lists=2, items=20)
LARGE = Size("large", devices=1_000, reminders=10_000, lists=10, items=990)


def furnish(house: House, size: Size) -> None:
    """Fill up a `furnished_house` to this size."""
    for n in range(size.devices - len(house.devices)):
        house.add(
            f"Spot {n % 10}", "light", f"Room {n // 10}", {"state": "OFF", "brightness": 9}, features=["brightness"]
        )
    fill(house, size.reminders)  # and a year of history
    store = Store(house.folders.database)
    for name in ["shopping", *(f"project {n}" for n in range(1, size.lists))]:
        Lists(store).add(name, [f"article {n}" for n in range(size.items)])
    store.close()


@dataclass(frozen=True)
class Stopwatch:
    house: House
    only: Sequence[str]
    cpu: bool

    def commands(self, lines: Sequence[str], runs: int = 1) -> Column:
        chosen = [line for line in lines if not self.only or line.split()[0] in self.only]
        rounds = [{line: self._command(line) for line in chosen} for _ in range(runs)]
        return {line: min(each[line] for each in rounds) for line in chosen}

    async def over_mqtt(self) -> Column:
        if self.only and "mqtt" not in self.only:
            return {}
        return {f"MQTT: {text}": min([await self._request(text) for _ in range(MQTT_RUNS)]) for text in OVER_MQTT}

    def _command(self, line: str) -> float:
        folders = self.house.folders
        environment = os.environ | {"ASSISTANT_CONFIG": str(folders.config), "ASSISTANT_DATA": str(folders.data)}
        clock = _childrens_cpu if self.cpu else time.perf_counter
        started = clock()
        done = subprocess.run(
            [*COMMAND, *shlex.split(line)],
            input="is the hall door open\n",
            capture_output=True,
            text=True,
            env=environment,
            cwd=folders.config,
        )
        # The doctor also finds fault with the machine, such as with its clock.
        assert done.returncode == 0 or line == "doctor", done
        return clock() - started

    async def _request(self, text: str) -> float:
        """As the daemon timed it, since the house looks for replies only every 5 ms."""
        return float((await self.house.ask_over_mqtt(text))["timings_ms"]["total"]) / 1000


def _childrens_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


async def measure(size: Size, only: Sequence[str], cpu: bool) -> dict[str, Column]:
    async with furnished_house() as house:
        furnish(house, size)
        stopwatch = Stopwatch(house, only, cpu)
        async with running(COMMAND, house, listening=False, **SETTINGS) as daemon:
            served = {"run, until online": daemon.start_seconds}
            asked = time.perf_counter()
            await house.ask_over_mqtt(OVER_MQTT[0])
            served["MQTT: the first request"] = time.perf_counter() - asked
            served |= await stopwatch.over_mqtt()
            served |= stopwatch.commands(THROUGH_THE_DAEMON + NEEDING_THE_DAEMON, RUNS_WITH_A_DAEMON)
        alone = stopwatch.commands(THROUGH_THE_DAEMON + (OF_ANY_HOME if size is USUAL else ()))
        return {f"{size.name}, daemon": served, f"{size.name}, alone": alone}


async def main(only: Sequence[str], cpu: bool) -> None:
    columns = await measure(USUAL, only, cpu) | await measure(LARGE, only, cpu)
    print(f"{'ms':56}" + "".join(f"{name:>15}" for name in columns))
    for row in dict.fromkeys(row for column in columns.values() for row in column):
        cells = (f"{column[row] * 1000:.0f}" if row in column else "" for column in columns.values())
        print(f"{row:56}" + "".join(f"{cell:>15}" for cell in cells))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="give each command's own CPU time, for a busy machine")
    parser.add_argument("only", nargs="*", metavar="WORD", help="a command's name, or mqtt")
    options = parser.parse_args()
    asyncio.run(main(options.only, options.cpu))
