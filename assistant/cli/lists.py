"""`assistant lists`."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from assistant.cli import stored
from assistant.cli.options import ConfigOption, DataOption, JsonOption, YesOption, folders_of

app = typer.Typer()
Name = Annotated[str, typer.Argument(metavar="LIST", help="shopping, todo, notes or a name of your own.")]
Items = Annotated[list[str], typer.Argument(metavar="ITEM...", help="Quote one that has several words.")]


@app.callback(invoke_without_command=True)
def lists(
    context: typer.Context, as_json: JsonOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    """Show every list, the notes too."""
    if context.invoked_subcommand is None:
        stored.show(folders_of(context, config, data), as_json, _lines, "read_lists")


@app.command()
def show(
    context: typer.Context,
    name: Name,
    as_json: JsonOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Show one list, an item a line."""
    stored.show(folders_of(context, config, data), as_json, list, "read_list", name=name)


@app.command()
def add(context: typer.Context, name: Name, items: Items, config: ConfigOption = None, data: DataOption = None) -> None:
    """Add items, and make the list if there is none."""
    stored.change(folders_of(context, config, data), False, "edit_list", action="add", name=name, items=items)


@app.command()
def remove(
    context: typer.Context, name: Name, items: Items, config: ConfigOption = None, data: DataOption = None
) -> None:
    """Take items off."""
    stored.change(folders_of(context, config, data), False, "edit_list", action="remove", name=name, items=items)


@app.command("clear", help="Empty a list.")
@app.command("delete", help="Delete a list.")
def empty(
    context: typer.Context, name: Name, yes: YesOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    stored.change(folders_of(context, config, data), yes, "edit_list", action=context.info_name, name=name)


def _lines(lists: list[dict[str, Any]]) -> Iterator[str]:
    for each in lists:
        yield f"{each['name']}:"
        yield from (f"  {item}" for item in each["items"])
