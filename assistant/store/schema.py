"""The stored format: a folder of scripts for each version, applied in order."""

import sqlite3
from pathlib import Path

from assistant.errors import UserError

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = 0x41535354  # "ASST"
ADVICE = "Go back to a backup with `assistant restore FILE`, or move it away to start afresh."
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def latest_version() -> int:
    return max(int(folder.name) for folder in MIGRATIONS.iterdir() if folder.name.isdigit())


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def check(db: sqlite3.Connection, path: Path, advice: str = ADVICE) -> None:
    """Raise UserError unless the file is empty, or is ours, whole and no newer than this program."""
    damaged = UserError(f"{path} is damaged, and has been left as it is. {advice}")
    try:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone() and not version_of(db):
            return
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise UserError(f"{path} was not made by this assistant, and has been left as it is.")
        if version_of(db) > latest_version():
            raise UserError(f"{path} was saved by a newer assistant, and has been left as it is. Upgrade to use it.")
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in DAMAGE:
            raise damaged from None
        raise


def migrate(db: sqlite3.Connection) -> None:
    """Each step happens whole or not at all."""
    for version in range(version_of(db) + 1, latest_version() + 1):
        scripts = [script.read_text(encoding="utf-8") for script in sorted(MIGRATIONS.glob(f"{version}/*.sql"))]
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
        try:
            db.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts, stamp, "COMMIT;"]))
        except sqlite3.Error:
            db.rollback()
            if version_of(db) < version:  # else another process got there first
                raise
