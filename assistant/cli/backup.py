"""`assistant backup`."""

import time
from contextlib import closing
from pathlib import Path

import click

from assistant.cli.options import pass_folders
from assistant.config.folders import Folders
from assistant.errors import UserError
from assistant.store import Store
from assistant.store.backup import write_backup


@click.command
@click.argument(
    "file", type=click.Path(readable=False, path_type=Path), default=".", help="A new file, or a folder to put one in."
)
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
@pass_folders
def backup(folders: Folders, file: Path, force: bool) -> None:
    """Copy reminders, rules, lists and history to one file. The daemon may be running."""
    database = folders.database
    if not database.exists():
        raise UserError(f"Nothing is stored in {database.parent} yet.")
    if file.is_dir():
        file /= time.strftime("assistant-%Y%m%d-%H%M%S.db")
    if file.exists() and file.samefile(database):
        raise UserError(f"{file} is the file to be copied. Name another.")
    if file.exists() and not force:
        raise UserError(f"{file} exists. Name another file, or add --force.")
    with closing(Store(database)) as store:
        write_backup(store.db, file)
    print(f"Saved {file}")
