"""`assistant listen`."""

from assistant.cli.options import ConfigOption, DataOption
from assistant.cli.session import running_daemon
from assistant.config.folders import Folders
from assistant.errors import UserError


def listen(config: ConfigOption = None, data: DataOption = None) -> None:
    """Make the running daemon stop talking or ringing, and listen as if it had heard the wake word."""
    if not (daemon := running_daemon(Folders.of_user(config, data))):
        raise UserError("No assistant is running. Start one with `assistant run`.")
    daemon.perform("listen")
