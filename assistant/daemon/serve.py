"""The daemon's life: one to a data folder, rebuilt when its files are edited, and ended by a signal."""

import asyncio
import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.daemon.core import Core
from assistant.daemon.daemon import Daemon
from assistant.daemon.logs import Formatter
from assistant.errors import UserError
from assistant.frontends.control import Emit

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
    def __init__(
        self, folders: Folders, logs: Formatter, show: Emit, adjust: Callable[[Settings], Settings] = lambda s: s
    ) -> None:
        """`adjust` lays the command line over assistant.yaml."""
        self._folders = folders
        self._logs = logs
        self._show = show
        self._adjust = adjust
        self.daemon: Daemon | None = None

    async def run(self) -> None:
        """Until cancelled."""
        with only_daemon(self._folders):
            stamp, settings = self._stamp(), self._settings()
            while True:
                self.daemon = Daemon(self._folders, settings, self._show)
                self._logs.redact = self.daemon.core.services.secrets.redact
                try:
                    async with asyncio.TaskGroup() as group:
                        running = group.create_task(self.daemon.run())
                        stamp, settings = await self._good_edit(stamp)
                        running.cancel()
                except* UserError as errors:
                    raise _first(errors) from None
                log.info("The configuration changed, and is taking effect.")

    def _settings(self) -> Settings:
        return self._adjust(read_yaml(self._folders.settings_file, Settings))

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


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def until_signalled(work: "asyncio.Future[None]") -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(work.cancel))
    with suppress(asyncio.CancelledError):
        await work
