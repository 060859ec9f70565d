"""Copies of all that is stored, made and put back while the daemon runs."""

import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from assistant.errors import UserError
from assistant.store import schema
from assistant.store.database import Store, StoreError, connect


def write_backup(db: sqlite3.Connection, target: Path) -> None:
    """The file appears whole or not at all, and is private to its owner."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            partial = Path(folder, "partial")
            partial.touch(mode=0o600)
            with closing(connect(partial)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"{target} cannot be written: {getattr(error, 'strerror', None) or error}.") from None


@contextmanager
def read_backup(path: Path) -> Iterator[sqlite3.Connection]:
    """Checked, and in today's format. The file is left as it is."""
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    with closing(connect(None)) as copy:
        try:
            with closing(connect(path, "mode=ro")) as db:
                schema.check(db, path, advice="It cannot be restored.")
                db.backup(copy)
        except sqlite3.Error as error:
            raise UserError(f"{path} cannot be read: {error}.") from None
        if schema.version_of(copy) == 0:
            raise UserError(f"{path} is empty, so it is no backup.")
        schema.migrate(copy)
        with copy:  # old news is not announced again
            copy.execute("DELETE FROM outbox")
        yield copy


def restore(store: Store, backup: Path) -> Path:
    """Returns the file in which what was stored until now is kept."""
    assert store.path
    with read_backup(backup) as source:
        kept = name_for_replaced(store.path)
        write_backup(store.db, kept)
        _carry_over_announcements(store.db, source)
        try:
            store.replace_with(source)
        except StoreError as error:
            raise UserError(f"{store.path} cannot be written: {error}. Nothing has changed.") from None
    return kept


def restore_file(database: Path, backup: Path) -> Path:
    """The same with no daemon running, when the file may be too damaged to open."""
    try:
        store = Store(database)
    except UserError:
        with read_backup(backup):  # nothing is moved for a backup that is no better
            unusable = _move_aside(database)
        with closing(Store(database)) as store:
            restore(store, backup).unlink()  # it replaced an empty file
        return unusable
    with closing(store):
        return restore(store, backup)


def restore_operation(store: Store) -> Callable[..., Awaitable[str]]:
    """For the daemon's control port."""

    async def operation(_: object, backup: str) -> str:
        return str(restore(store, Path(backup)))

    return operation


def name_for_replaced(database: Path) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (database.with_name(f"before-restore-{stamp}{f'-{n}' if n else ''}.db") for n in range(1000))
    return next(name for name in names if not name.exists())


def _move_aside(database: Path) -> Path:
    kept = name_for_replaced(database)
    try:
        for suffix in ("-shm", "-wal", ""):
            if (part := Path(f"{database}{suffix}")).exists():
                part.rename(f"{kept}{suffix}")
    except OSError as error:
        raise UserError(f"{database} cannot be moved aside: {error.strerror}.") from None
    return kept


def _carry_over_announcements(current: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    """What still waits for the speaker or the broker is not lost."""
    with restored:
        restored.execute("DELETE FROM deliveries")
        for table in ("outbox", "deliveries"):
            for row in current.execute(f"SELECT * FROM {table}"):
                restored.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", tuple(row))
