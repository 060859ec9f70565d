"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ConfigOption = Annotated[
    Path | None,
    typer.Option(
        "--config", envvar="ASSISTANT_CONFIG", metavar="DIR", help="Holds assistant.yaml, devices.yaml and .env."
    ),
]
DataOption = Annotated[
    Path | None, typer.Option("--data", envvar="ASSISTANT_DATA", metavar="DIR", help="Holds what is stored.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
RoomOption = Annotated[str | None, typer.Option("--room", help="The room that you are in.")]
