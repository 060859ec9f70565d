"""The SQLite file and its migrations: a folder of scripts for each format version."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"


class StoreError(Exception):
    """Something could not be saved."""


class Store:
    """Write on the event loop only. Planning may read from any thread."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlives the process."""
        self.db = sqlite3.connect(path or ":memory:", check_same_thread=False)
        self.db.row_factory = sqlite3.Row
        if self.db.execute("PRAGMA user_version").fetchone()[0] == 0:
            scripts = (script.read_text(encoding="utf-8") for script in sorted(MIGRATIONS.glob("1/*.sql")))
            self.db.executescript(f"BEGIN; {' '.join(scripts)} PRAGMA user_version = 1; COMMIT;")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On disk when the block ends, or StoreError."""
        try:
            with self.db:
                yield self.db
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    def close(self) -> None:
        self.db.close()
