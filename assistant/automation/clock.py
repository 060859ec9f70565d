"""Sets off what is due. The agenda is the only record: APScheduler just wakes us for its next item."""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from assistant.automation.announcer import Announcer
from assistant.automation.corrections import Corrections
from assistant.automation.delayed import DelayedCommands
from assistant.automation.phone import Phone
from assistant.broker import Broker
from assistant.skills.reminders.agenda import Agenda
from assistant.tools import Runner, Services

# APScheduler works out its sleep once, so it does not notice a suspend or a clock that is set.
HEARTBEAT_SECONDS = 2
BATCH = 50


class Clock:
    def __init__(self, services: Services, runner: Runner, broker: Broker | None = None) -> None:
        self._services = services
        self._agenda = services.shared(Agenda)
        self._wake = asyncio.Event()
        self._agenda.on_change = self._wake.set
        self._announcer = Announcer(services)
        self._commands = DelayedCommands(services, runner, broker, self._wake.set)
        self._corrections = Corrections(services)

    async def run(self) -> None:
        """Until cancelled."""
        scheduler = AsyncIOScheduler(timezone=UTC)
        scheduler.start()
        try:
            async with asyncio.TaskGroup() as group:
                for phone in Phone.all_of(self._services):
                    group.create_task(phone.run())
                await self._keep_time(scheduler, group)
        finally:
            scheduler.shutdown(wait=False)
            self._corrections.save_unsaved()

    async def _keep_time(self, scheduler: AsyncIOScheduler, group: asyncio.TaskGroup) -> None:
        while True:
            self._wake.clear()
            self._corrections.make()
            self._commands.report_those_cut_short()
            now = time.time()
            self._announcer.announce_due(BATCH)
            for sending in self._commands.claim_due(BATCH):
                group.create_task(sending)
            if not self._wake.is_set():
                self._set_alarm(scheduler, now)
            await asyncio.sleep(0)  # a backlog must not hold up requests
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._wake.wait()

    def _set_alarm(self, scheduler: AsyncIOScheduler, now: float) -> None:
        """Only for what comes before the next heartbeat but one."""
        upcoming = (item.due for item in self._agenda.items(states=["waiting", "insisting"]) if item.due > now)
        if (due := next(upcoming, None)) is not None and due < now + 2 * HEARTBEAT_SECONDS:
            moment = datetime.fromtimestamp(due + 0.001, UTC)
            scheduler.add_job(
                self._ring, "date", run_date=moment, id="next", replace_existing=True, misfire_grace_time=None
            )

    async def _ring(self) -> None:
        self._wake.set()
