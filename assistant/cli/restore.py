"""`assistant restore`."""

from contextlib import closing
from pathlib import Path

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import running_daemon
from assistant.config.folders import Folders
from assistant.errors import UserError
from assistant.store import Store
from assistant.store import backup as backups


@click.command
@click.argument("file", type=click.Path(readable=False, path_type=Path), help="A file that `assistant backup` made.")
@pass_folders
def restore(folders: Folders, file: Path) -> None:
    """Replace all that is stored with a backup. What was stored is kept beside it. The daemon may be running."""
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
