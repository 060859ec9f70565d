import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from assistant.skills.reminders import uptime
from assistant.skills.reminders.agenda import Agenda
from tests.house import eventually

LONDON = ZoneInfo("Europe/London")
TUESDAY_AFTERNOON = datetime(2027, 1, 5, 14, 30, tzinfo=LONDON)
NAMES = {
    "en": ["Fan", "Heater", "Porch light", "Blinds", "Front door"],
    "de": ["Ventilator", "Heizlüfter", "Licht", "Rollo", "Haustür"],
    "zh": ["风扇", "加热器", "灯", "窗帘", "前门"],
}


def first_three_times(item):
    times = []
    while item.state == "waiting" and len(times) < 3:
        times.append(f"{datetime.fromtimestamp(item.due, LONDON):%d %H:%M}")
        item = item.following(item.due, LONDON)
    return times


class Day:
    """A house whose clock stands still until the test moves it."""

    def __init__(self, house, traveller, monkeypatch):
        self.house = house
        self.now = TUESDAY_AFTERNOON.timestamp()
        self._traveller = traveller
        self._uptime = 1000.0
        self._settings = {}
        monkeypatch.setattr(uptime, "seconds", lambda: self._uptime)

    async def start(self, language="en", **settings):
        if not self.house.devices:
            self.furnish(language)
        defaults = {"timezone": "Europe/London", "weather": {"latitude": 51.5, "longitude": 0}}
        self._settings = {"language": language, "room": "Study"} | defaults | self._settings | settings
        await self.house.start(**self._settings)

    def furnish(self, language="en"):
        fan, heater, light, blinds, door = NAMES[language]
        self.fan = self.house.add(fan, "fan", "Study", {"state": "ON"})
        self.heater = self.house.add(heater, "switch", "Study", {"state": "OFF"})
        self.light = self.house.add(light, "light", "Study", {"state": "OFF"}, features=["brightness"])
        self.house.add(blinds, "cover", "Study", {"state": "OPEN"})
        self.door = self.house.add(door, "lock", "Study", {"state": "LOCK"})

    async def say(self, text, **fields):
        return (await self.house.ask(text, **fields)).text

    async def wait(self, seconds=0, minutes=0, hours=0):
        seconds += minutes * 60 + hours * 3600
        self._uptime += seconds
        await self.set_clock(self.now + seconds)

    async def wait_until(self, moment):
        await self.wait(datetime.fromisoformat(moment).replace(tzinfo=LONDON).timestamp() - self.now)

    async def set_clock(self, moment):
        """As NTP does: no time passes."""
        self.now = moment
        self._traveller.move_to(moment)
        if self.house._running:
            self.agenda.on_change()  # in place of the next heartbeat
            for _ in range(20):
                await asyncio.sleep(0)

    async def announced(self, count):
        """The texts, once there are exactly so many."""
        await eventually(lambda: len(self.house.announcements) >= count)
        assert len(self.house.services.outbox.since(0)) <= count
        return [each["text"] for each in self.house.announcements]

    @property
    def agenda(self):
        return self.house.services.shared(Agenda)

    @property
    def items(self):
        return list(self.agenda.items())

    @property
    def dues(self):
        zone = self.house.services.settings.zone
        return [f"{datetime.fromtimestamp(item.due, zone):%Y-%m-%d %H:%M}" for item in self.items]


@pytest.fixture
async def day(house, monkeypatch):
    with time_machine.travel(TUESDAY_AFTERNOON.timestamp(), tick=False) as traveller:
        yield Day(house, traveller, monkeypatch)
        await house.stop()
