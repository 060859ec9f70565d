"""The daemon's life: one to a data folder, rebuilt when its files are edited, and ended by a signal."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.daemon.core import Core
from assistant.daemon.daemon import Daemon
from assistant.daemon.logs import Formatter
from assistant.errors import UserError

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
# Commands hold the lock for an instant, to see whether a daemon does.
LOCK_PATIENCE_SECONDS = 0.5


@contextmanager
def only_daemon(folders: Folders) -> Iterator[None]:
    """The system lets go of this lock when the process ends, however it ends."""
    folders.make_data()
    lock = FileLock(folders.lock_file, mode=0o600)
    try:
        lock.acquire(timeout=LOCK_PATIENCE_SECONDS)
    except Timeout:
        raise UserError(f"An assistant is already running on {folders.data}. Give this one its own --data.") from None
    except OSError as error:
        # Where nothing can be written, a second daemon can spoil nothing either.
        log.warning("%s cannot be written: %s.", folders.data, error.strerror)
    try:
        yield
    finally:
        lock.release()


class Server:
    def __init__(self, folders: Folders, logs: Formatter, microphone: str | None) -> None:
        """`microphone` takes the place of `audio.input`."""
        self._folders = folders
        self._logs = logs
        self._microphone = microphone

    async def run(self) -> None:
        """Until cancelled."""
        with only_daemon(self._folders):
            stamp, settings = self._stamp(), self._settings()
            while True:
                daemon = Daemon(self._folders, settings)
                self._logs.redact = daemon.core.services.secrets.redact
                async with asyncio.TaskGroup() as group:
                    running = group.create_task(daemon.run())
                    stamp, settings = await self._good_edit(stamp)
                    running.cancel()
                log.info("The configuration changed, and is taking effect.")

    def _settings(self) -> Settings:
        settings = read_yaml(self._folders.settings_file, Settings)
        audio = settings.audio.model_copy(update={"input": self._microphone or settings.audio.input})
        return settings.model_copy(update={"audio": audio})

    async def _good_edit(self, stamp: object) -> tuple[object, Settings]:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if (seen := self._stamp()) == stamp:
                continue
            await asyncio.sleep(POLL_SECONDS / 4)  # an editor may be half way through saving
            if self._stamp() != seen:
                continue
            stamp = seen
            try:
                settings = self._settings()
                Core(self._folders, settings, is_daemon=False).services.store.close()
            except UserError as error:
                log.error("%s\nThe last good configuration stays in force.", error)
            else:
                return stamp, settings

    def _stamp(self) -> object:
        """The home follows edits of devices.yaml itself, but needs a broker once that file appears."""
        folders, stamps = self._folders, []
        for path in (folders.settings_file, folders.secrets_file, *sorted(folders.tools.glob("*.py"))):
            with suppress(OSError):
                status = path.stat()
                stamps.append((path, status.st_mtime_ns, status.st_size))
        return stamps, folders.devices_file.exists()
