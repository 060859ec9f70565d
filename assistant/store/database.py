"""The SQLite file: opened safely, written durably, and still readable on a full or read-only disk."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from assistant.errors import UserError
from assistant.store import schema

log = logging.getLogger(__name__)

BUSY_SECONDS = 2
MAX_LOG_BYTES = 4_000_000


class StoreError(Exception):
    """Something could not be saved."""


class Store:
    """Write on the event loop only. Planning may read `db` from any thread."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlives the process. Raises UserError for a damaged, foreign or newer file."""
        self.path = path
        self.problem: str | None = None
        """Why the last write failed, if it did."""
        self._stand_in = False
        self._listeners: list[Callable[[], None]] = []
        try:
            self.db = _open(path) if path else _in_memory()
        except (OSError, sqlite3.Error) as error:
            assert path
            self.db, self._stand_in = _read_only_copy(path), True
            self._failed(error)

    @contextmanager
    def transaction(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """Saved when the block ends, or StoreError. A block within another joins it. Never await inside one.

        Without `durable` it does not wait for the disk: that survives a crash, but maybe not a power cut.
        """
        if self.db.in_transaction:
            yield self.db
            return
        try:
            if self._stand_in and self.path:
                self.db, self._stand_in = _open(self.path), False
            self.db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            changes = self.db.total_changes
            with self.db:
                self.db.execute("BEGIN IMMEDIATE")
                yield self.db
        except (OSError, UnicodeError, UserError, sqlite3.Error) as error:
            self._failed(error)
            raise StoreError(str(error)) from error
        if self.problem and self.db.total_changes > changes:  # changing nothing works on a full disk too
            log.info("Saving in %s works again.", self.path)
            self.problem = None

    def on_replaced(self, listener: Callable[[], None]) -> None:
        """Hear when a backup has taken the place of all that was stored, so that caches can be read again."""
        self._listeners.append(listener)

    def replace_with(self, source: sqlite3.Connection) -> None:
        """All at once, or StoreError."""
        with self.transaction():
            pass  # proves that the file can be written, and is no stand-in
        try:
            source.backup(self.db)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        for listener in self._listeners:
            listener()

    def close(self) -> None:
        self.db.close()

    def _failed(self, error: Exception) -> None:
        problem = f"Nothing can be saved in {self.path}: {error}. Check that its disk has room and is not read-only."
        if problem != self.problem:
            log.error("%s", problem)
        self.problem = problem


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    # Cached statements are not safe to share between threads.
    db = sqlite3.connect(
        f"{path.resolve().as_uri()}?{options}" if path else ":memory:",
        uri=True,
        timeout=BUSY_SECONDS,
        check_same_thread=False,
        cached_statements=0,
    )
    db.row_factory = sqlite3.Row
    return db


def _in_memory() -> sqlite3.Connection:
    db = connect(None)
    schema.migrate(db)
    return db


def _open(path: Path) -> sqlite3.Connection:
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode
    db = connect(path)
    try:
        schema.check(db, path)
        for setting in ("journal_mode = WAL", f"journal_size_limit = {MAX_LOG_BYTES}", "secure_delete = ON"):
            db.execute(f"PRAGMA {setting}")
        db.execute("PRAGMA fullfsync = ON")  # on macOS a plain sync stops at the drive's cache
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _read_only_copy(path: Path) -> sqlite3.Connection:
    """What the file holds, in memory, for as long as it cannot be opened for writing."""
    copy = connect(None)
    if path.exists() and path.stat().st_size:
        _copy_without_writing(path, copy)
    schema.migrate(copy)
    return copy


def _copy_without_writing(path: Path, copy: sqlite3.Connection) -> None:
    # The write-ahead log needs an index file, unless it is locked exclusively or there is no log to read.
    log_file = path.with_name(f"{path.name}-wal")
    has_log = log_file.exists() and log_file.stat().st_size
    ways = [("mode=ro", "NORMAL"), ("mode=rw", "EXCLUSIVE")] if has_log else [("immutable=1", "NORMAL")]
    for options, locking in ways:
        with suppress(sqlite3.OperationalError), closing(connect(path, options)) as db:
            db.execute(f"PRAGMA locking_mode = {locking}")
            schema.check(db, path)
            db.backup(copy)
            return
    raise UserError(f"{path} cannot be read. Check that it belongs to this user, and that nothing else has locked it.")
