"""What the commands for rules, lists and the history share: each runs one tool, with or without a daemon."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import printable

YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def folders_of(context: typer.Context, config: Path | None, data: Path | None) -> Folders:
    """--config and --data may stand before the subcommand or after it."""
    outer = context.parent.params if context.parent else {}

    def given(name: str, own: Path | None) -> Path | None:
        source = context.get_parameter_source(name)
        return own if (source and source.name == "COMMANDLINE") or not outer.get(name) else Path(outer[name])

    return Folders.of_user(given("config", config), given("data", data))


def show(
    folders: Folders, as_json: bool, lines: Callable[[Any], Iterable[str]], tool: str, /, **arguments: Any
) -> None:
    with open_session(folders) as session:
        text, data = session.call(tool, **arguments)
    print(json.dumps(data, ensure_ascii=False, indent=2) if as_json else printable("\n".join(lines(data)) or text))


def change(folders: Folders, yes: bool, tool: str, /, **arguments: Any) -> None:
    with open_session(folders) as session:
        text, _ = session.call(tool, yes, **arguments)
    print(printable(text))
