"""`assistant run`."""

import asyncio
import os
import sys
from typing import Annotated

import typer

from assistant.cli.options import ConfigOption, DataOption
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.conversation import Reply
from assistant.daemon.logs import start_logging
from assistant.daemon.serve import Server, until_signalled
from assistant.text import printable

InputOption = Annotated[
    str | None,
    typer.Option("--input", metavar="CARD", help="Part of a sound card's name, or - for 16 kHz mono s16le on stdin."),
]


def run(config: ConfigOption = None, data: DataOption = None, microphone: InputOption = None) -> None:
    """Listen and answer until stopped."""

    def adjust(settings: Settings) -> Settings:
        audio = settings.audio.model_copy(update={"input": microphone or settings.audio.input})
        return settings.model_copy(update={"audio": audio})

    def show(reply: Reply) -> None:
        # Under systemd, standard output is the log.
        if "JOURNAL_STREAM" not in os.environ or (server.daemon and server.daemon.core.services.settings.log_requests):
            heard = f"> {reply.heard}\n" if reply.heard else ""
            print(printable(heard + reply.text), flush=True)

    async def serve() -> None:
        await until_signalled(asyncio.create_task(server.run()))
        # A download or a user's tool may be stuck in a thread, which a normal exit would wait for.
        sys.stdout.flush()
        os._exit(0)

    server = Server(Folders.of_user(config, data), start_logging(), show, adjust)
    asyncio.run(serve())
