"""`assistant listen`."""

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import running_daemon
from assistant.config.folders import Folders
from assistant.errors import UserError


@click.command
@pass_folders
def listen(folders: Folders) -> None:
    """Make the running daemon stop talking or ringing, and listen as if it had heard the wake word."""
    if not (daemon := running_daemon(folders)):
        raise UserError("No assistant is running. Start one with `assistant run`.")
    daemon.perform("listen")
