"""`assistant run`."""

import logging
from typing import Annotated

import typer

from assistant.cli.options import ConfigOption, DataOption
from assistant.config.folders import Folders
from assistant.daemon.logs import start_logging
from assistant.daemon.process import run_process
from assistant.daemon.serve import Server

InputOption = Annotated[
    str | None,
    typer.Option("--input", metavar="CARD", help="Part of a sound card's name, or - for 16 kHz mono s16le on stdin."),
]


def run(config: ConfigOption = None, data: DataOption = None, microphone: InputOption = None) -> None:
    """Listen and answer until stopped."""
    logs = start_logging()
    if config and not config.is_dir():
        logging.getLogger(__name__).warning("There is no folder %s, so every setting has its default.", config)
    run_process(Server(Folders.of_user(config, data), logs, microphone).run())
