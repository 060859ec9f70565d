"""`assistant restore`."""

from pathlib import Path

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import running_daemon
from assistant.config.folders import Folders


@click.command
@click.argument("file", type=click.Path(readable=False, path_type=Path), help="A file that `assistant backup` made.")
@pass_folders
def restore(folders: Folders, file: Path) -> None:
    """Replace all that is stored with a backup. What was stored is kept beside it. The daemon may be running."""
    if daemon := running_daemon(folders):
        kept = daemon.perform("restore", backup=str(file.resolve()))
    else:
        from assistant.store.backup import restore_file

        folders.make_data()
        kept = restore_file(folders.database, file)
    print(f"Restored {file}. What was stored until now is in {kept}")
