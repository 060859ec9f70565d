"""kill -9 at a hundred moments."""

import asyncio
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing, contextmanager

from tests.house import eventually

KILLS = 100


@contextmanager
def lives():
    with subprocess.Popen(
        [sys.executable, "-m", "tests.schedule.lives"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:

        @contextmanager
        def life():
            parent.stdin.write(b"\n")
            parent.stdin.flush()
            pid = int(parent.stdout.readline())
            try:
                yield
            finally:
                os.kill(pid, signal.SIGKILL)

        yield life


async def test_nothing_acknowledged_is_lost_and_nothing_is_done_twice(house):
    chance = random.Random(6)
    lamp = house.add("Lamp", "light", state={"state": "ON", "brightness": 1}, features=["brightness"])
    await house.configure()
    last_of_a_life = set()

    def ask(key, text):
        house.client.publish("assistant/ask", json.dumps({"id": key, "text": text}))

    def texts():
        return [each["text"] for each in house.announcements]

    with lives() as life:
        for n in range(1, KILLS + 1):
            house.status = None
            with life():
                if chance.random() < 0.1:  # while it starts
                    await asyncio.sleep(chance.uniform(0, 0.3))
                else:
                    await eventually(lambda: house.status == "online", 120)
                    ask(f"Reminder: job {n}.", f"remind me in 1 second to job {n}")
                    ask(str(n), f"set the lamp to {n} percent in 1 second")
                    if n % 3 == 0:  # so that enough is promised, however slow the machine
                        await eventually(lambda n=n: any(reply["id"] == str(n) for reply in house.replies), 120)
                    await asyncio.sleep(chance.choice([0.05, 0.3, 0.5]) * chance.random())
            await asyncio.sleep(0.02)
            await house.sync()
            last_of_a_life.update(texts()[-1:])
        with life(), closing(sqlite3.connect(house.folders.database)) as db:
            left = "SELECT 1 FROM schedule WHERE state != 'done' UNION SELECT 1 FROM outbox WHERE NOT delivered"
            await eventually(lambda: not db.execute(left).fetchall(), 120)
            await house.sync()
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)

    promised = {reply["id"] for reply in house.replies if reply["id"] and reply["calls"] and reply["calls"][0]["ok"]}
    assert len(promised) >= 20
    announced = Counter(text.split(" This is late")[0] for text in texts() if text.startswith("Reminder"))
    assert {key for key in promised if not key.isdigit()} <= announced.keys()
    for text, count in announced.items():
        assert count == 1 or any(last.startswith(text) for last in last_of_a_life), text

    sent = Counter(round(command["brightness"] / 2.54) for topic, command in house.commands if topic == lamp)
    assert set(sent.values()) == {1}
    reports = {
        values["brightness"]: call["ok"]
        for each in house.announcements
        for call in each["calls"]
        for values in call["arguments"]["states"].values()
    }
    assert {int(key) for key in promised if key.isdigit()} <= reports.keys()
    assert {level for level, ok in reports.items() if ok} <= sent.keys()
