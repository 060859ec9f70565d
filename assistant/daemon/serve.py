"""The daemon's life: one to a data folder, rebuilt when its files are edited, and ended by a signal."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from assistant.config.edits import edits, version_of
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.daemon.core import Core
from assistant.daemon.daemon import Daemon
from assistant.daemon.logs import Formatter
from assistant.errors import UserError

log = logging.getLogger(__name__)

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
            version, settings = self._version(), self._settings()
            while True:
                daemon = Daemon(self._folders, settings)
                self._logs.redact = daemon.core.services.secrets.redact
                async with asyncio.TaskGroup() as group:
                    running = group.create_task(daemon.run())
                    version, settings = await self._good_edit(version)
                    running.cancel()
                log.info("The configuration changed, and is taking effect.")

    def _settings(self) -> Settings:
        settings = read_yaml(self._folders.settings_file, Settings)
        audio = settings.audio.model_copy(update={"input": self._microphone or settings.audio.input})
        return settings.model_copy(update={"audio": audio})

    async def _good_edit(self, known: object) -> tuple[object, Settings]:
        """Waits for an edit from which a daemon can be built."""
        saved = edits(self._version, known)
        while True:
            await anext(saved)
            version = self._version()
            try:
                settings = self._settings()
                Core(self._folders, settings, is_daemon=False).services.store.close()
            except UserError as error:
                log.error("%s\nThe last good configuration stays in force.", error)
            else:
                return version, settings

    def _version(self) -> object:
        """The home follows edits of devices.yaml itself, but needs a broker once that file appears."""
        folders = self._folders
        paths = (folders.settings_file, folders.secrets_file, *folders.tools.glob("*.py"))
        return {path: version_of(path) for path in paths}, folders.devices_file.exists()
