"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.config.folders import Folders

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
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def folders_of(context: typer.Context, config: Path | None, data: Path | None) -> Folders:
    """--config and --data may stand before the subcommand or after it."""
    outer = context.parent.params if context.parent else {}

    def given(name: str, own: Path | None) -> Path | None:
        source = context.get_parameter_source(name)
        return own if (source and source.name == "COMMANDLINE") or not outer.get(name) else Path(outer[name])

    return Folders.of_user(given("config", config), given("data", data))
