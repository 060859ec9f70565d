"""`assistant run`."""

import logging

import click

from assistant.cli.options import pass_folders
from assistant.config.folders import Folders
from assistant.daemon.logs import start_logging
from assistant.daemon.process import run_process
from assistant.daemon.serve import Server


@click.command
@click.option(
    "--input", "microphone", metavar="CARD", help="Part of a card's name, or - for 16 kHz mono s16le on stdin."
)
@pass_folders
def run(folders: Folders, microphone: str | None) -> None:
    """Listen and answer until stopped."""
    logs = start_logging()
    if folders.config != Folders.of_user().config and not folders.config.is_dir():
        logging.getLogger(__name__).warning("There is no folder %s, so every setting has its default.", folders.config)
    run_process(Server(folders, logs, microphone).run())
