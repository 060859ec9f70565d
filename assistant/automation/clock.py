"""Sets off what is due."""

from assistant.tools import Runner, Services


class Clock:
    def __init__(self, services: Services, runner: Runner) -> None: ...

    async def run(self) -> None:
        """Until cancelled."""
