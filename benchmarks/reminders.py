"""Start-up, requests and punctuality with none, 1,000 and 10,000 reminders and a year of history.

python -m benchmarks.reminders
"""

import asyncio
import statistics
import sys
import time

from assistant.config.settings import Settings
from assistant.daemon.core import Core
from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.item import Item
from benchmarks.rig import furnished_house, running
from tests.house import House, eventually

YEAR = 365 * 86400
EVENTS_A_DAY = 500
STARTS = 3
ROUNDS = 30
REQUESTS = {
    "device": "turn on the kitchen lamp",
    "set": "remind me tomorrow at 5 pm to water the ferns",
    "list": "what are my reminders",
    "cancel": "cancel the ferns reminder",
}


def fill(house: House, reminders: int) -> None:
    now, settings = time.time(), Settings()
    services = Core(house.folders, settings, is_daemon=False).services
    dues = (now + 86400 + n * YEAR / reminders for n in range(reminders))
    items = [Item("reminder", due, f"errand {n}", zone=settings.zone.key) for n, due in enumerate(dues)]
    services.shared(Agenda).save(items)
    events = EVENTS_A_DAY * 365 if reminders else 0
    moments = (int((now - YEAR + n * YEAR / events) * 1e6) for n in range(events))
    with services.store.transaction() as db:
        query = "INSERT INTO events VALUES (?, 'light:home/kitchen/lamp', 'on', 'true', 'other', '')"
        db.executemany(query, ((moment,) for moment in moments))
    services.store.close()


async def request_milliseconds(house: House) -> dict[str, float]:
    taken: dict[str, list[float]] = {name: [] for name in REQUESTS}
    for _ in range(ROUNDS):
        for name, text in REQUESTS.items():
            reply = await house.ask_over_mqtt(text)
            assert reply["calls"][0]["ok"], reply
            taken[name].append(reply["timings_ms"]["total"])
    return {name: statistics.median(times) for name, times in taken.items()}


async def worst_lateness(house: House) -> float:
    """In seconds, from asking until the announcement is seen on the broker, less the second that was asked for."""
    late = []
    for _ in range(5):
        house.replies.clear()
        asked = time.monotonic()
        await house.ask_over_mqtt("remind me in 1 second to blink")
        await eventually(lambda: house.announcements)
        late.append(time.monotonic() - asked - 1)
    return max(late)


async def measure(reminders: int) -> None:
    async with furnished_house() as house:
        fill(house, reminders)
        starts = []
        for n in range(STARTS):
            command = [sys.executable, "-m", "assistant"]
            async with running(command, house, False, history={"days": 366}) as daemon:
                starts.append(daemon.start_seconds)
                if n == STARTS - 1:
                    requests, late = await request_milliseconds(house), await worst_lateness(house)
    cells = "".join(f"{milliseconds:>9.2f} ms" for milliseconds in requests.values())
    print(f"{reminders:>9}{min(starts):>8.2f} s{cells}{late * 1000:>11.0f} ms")


async def main() -> None:
    print(f"{'reminders':>9}{'start':>10}" + "".join(f"{name:>12}" for name in REQUESTS) + f"{'most late':>14}")
    for reminders in (0, 1000, 10_000):
        await measure(reminders)


if __name__ == "__main__":
    asyncio.run(main())
