"""Options and arguments that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from assistant.config.folders import Folders

Function = Callable[..., None]


def _before_or_after_subcommand(context: click.Context, option: click.Parameter, value: Any) -> Any:
    key = f"{__name__}.{option.name}"
    if context.get_parameter_source(str(option.name)) is ParameterSource.COMMANDLINE:
        context.meta[key] = value
    return context.meta.get(key, value)


def _folder_option(name: str, text: str) -> Callable[[Function], Function]:
    return click.option(
        f"--{name}",
        envvar=f"ASSISTANT_{name.upper()}",
        type=click.Path(file_okay=False, readable=False, path_type=Path),
        metavar="DIR",
        callback=_before_or_after_subcommand,
        help=text,
    )


def pass_folders(command: Function) -> Function:
    """Adds --config and --data, and passes them on as `folders`."""

    @_folder_option("config", "Holds assistant.yaml, devices.yaml and .env.")
    @_folder_option("data", "Holds what is stored.")
    @wraps(command)
    def with_folders(config: Path | None, data: Path | None, **arguments: Any) -> None:
        command(folders=Folders.of_user(config, data), **arguments)

    return with_folders


def text_argument(text: str) -> Callable[[Function], Function]:
    """Words that need no quotes around them, passed on as `text`."""
    return click.argument(
        "text",
        nargs=-1,
        required=True,
        callback=lambda _context, _argument, words: " ".join(words or ()).encode(errors="replace").decode(),
        help=text,
    )


def has_subcommand() -> bool:
    """For a group that shows a list when it is given none."""
    return click.get_current_context().invoked_subcommand is not None


json_option = click.option("--json", "as_json", is_flag=True, callback=_before_or_after_subcommand, help="Print JSON.")
room_option = click.option("--room", help="The room that you are in.")
yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
