"""Sets off rules, and records what the home does."""

from assistant.tools import Runner, Services


class Watcher:
    def __init__(self, services: Services, runner: Runner) -> None: ...

    async def run(self) -> None:
        """Until cancelled."""


def keep_history(services: Services, runner: Runner) -> None:
    """Record what the runner does: in one-off commands too."""
