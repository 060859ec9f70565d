"""What troubles the daemon, and the pings that keep systemd's watchdog from restarting it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from assistant.daemon import systemd

log = logging.getLogger(__name__)

REPORT_SECONDS = 5.0
PINGS_PER_WATCHDOG_PERIOD = 3
STUCK = "A worker has stopped or is stuck. Restart the assistant; under systemd, the watchdog does that."


@dataclass(frozen=True)
class Health:
    problems_of_parts: Callable[[], list[str]]
    workers_alive: Callable[[], bool]

    def problems(self) -> list[str]:
        return self.problems_of_parts() + ([] if self.workers_alive() else [STUCK])

    async def report(self) -> None:
        """Until cancelled."""
        watchdog = systemd.watchdog_seconds()
        pause = min(REPORT_SECONDS, watchdog / PINGS_PER_WATCHDOG_PERIOD) if watchdog else REPORT_SECONDS
        was_alive = True
        while True:
            alive = self.workers_alive()
            if was_alive and not alive:
                log.error(STUCK)
            was_alive = alive
            status = " ".join(self.problems()).replace("\n", " ") or "Running"
            systemd.notify(f"WATCHDOG=1\nSTATUS={status}" if alive else f"STATUS={status}")
            await asyncio.sleep(pause)
