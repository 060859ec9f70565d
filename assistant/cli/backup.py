"""`assistant backup` and `assistant restore`."""

import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.options import ConfigOption, DataOption
from assistant.cli.session import running_daemon
from assistant.config.folders import Folders
from assistant.errors import UserError
from assistant.store import Store
from assistant.store import backup as backups


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder to put one in.")] = Path(),
    force: Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")] = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Copy reminders, rules, lists and history to one file. The daemon may be running."""
    database = Folders.of_user(config, data).database
    if not database.exists():
        raise UserError(f"Nothing is stored in {database.parent} yet.")
    if file.is_dir():
        file /= time.strftime("assistant-%Y%m%d-%H%M%S.db")
    if file.exists() and file.samefile(database):
        raise UserError(f"{file} is the file to be copied. Name another.")
    if file.exists() and not force:
        raise UserError(f"{file} exists. Name another file, or add --force.")
    with closing(Store(database)) as store:
        backups.write_backup(store.db, file)
    print(f"Saved {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `assistant backup` made.")],
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Replace all that is stored with a backup. What was stored is kept beside it. The daemon may be running."""
    folders = Folders.of_user(config, data)
    if daemon := running_daemon(folders):
        kept = daemon.perform("restore", backup=str(file.resolve()))
    else:
        folders.make_data()
        kept = _restore_alone(folders.database, file)
    print(f"Restored {file}. What was stored until now is in {kept}")


def _restore_alone(database: Path, file: Path) -> Path:
    unusable = None
    try:
        store = Store(database)
    except UserError:
        with backups.read_backup(file):  # nothing is moved for a backup that is no better
            unusable = _move_aside(database)
        store = Store(database)
    with closing(store):
        kept = backups.restore(store, file)
    if unusable:
        kept.unlink()
    return unusable or kept


def _move_aside(database: Path) -> Path:
    kept = backups.name_for_replaced(database)
    try:
        for suffix in ("-shm", "-wal", ""):
            if (part := Path(f"{database}{suffix}")).exists():
                part.rename(f"{kept}{suffix}")
    except OSError as error:
        raise UserError(f"{database} cannot be moved aside: {error.strerror}.") from None
    return kept
