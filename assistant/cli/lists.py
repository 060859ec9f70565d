"""`assistant lists`."""

from collections.abc import Iterator
from typing import Any

import click

from assistant.cli import stored
from assistant.cli.options import has_subcommand, json_option, pass_folders, yes_option
from assistant.config.folders import Folders

list_argument = click.argument("name", metavar="LIST", help="shopping, todo, notes or a name of your own.")
items_argument = click.argument(
    "items", metavar="ITEM...", nargs=-1, required=True, help="Quote one that has several words."
)


@click.group(invoke_without_command=True)
@json_option
@pass_folders
def lists(folders: Folders, as_json: bool) -> None:
    """Show every list, the notes too."""
    if not has_subcommand():
        stored.show(folders, as_json, _lines, "read_lists")


@lists.command
@list_argument
@json_option
@pass_folders
def show(folders: Folders, name: str, as_json: bool) -> None:
    """Show one list, an item a line."""
    stored.show(folders, as_json, list, "read_list", name=name)


@lists.command
@list_argument
@items_argument
@pass_folders
def add(folders: Folders, name: str, items: tuple[str, ...]) -> None:
    """Add items, and make the list if there is none."""
    stored.change(folders, False, "edit_list", action="add", name=name, items=list(items))


@lists.command
@list_argument
@items_argument
@pass_folders
def remove(folders: Folders, name: str, items: tuple[str, ...]) -> None:
    """Take items off."""
    stored.change(folders, False, "edit_list", action="remove", name=name, items=list(items))


@lists.command
@list_argument
@yes_option
@pass_folders
def clear(folders: Folders, name: str, yes: bool) -> None:
    """Empty a list."""
    stored.change(folders, yes, "edit_list", action="clear", name=name)


@lists.command
@list_argument
@yes_option
@pass_folders
def delete(folders: Folders, name: str, yes: bool) -> None:
    """Delete a list."""
    stored.change(folders, yes, "edit_list", action="delete", name=name)


def _lines(lists: list[dict[str, Any]]) -> Iterator[str]:
    for each in lists:
        yield f"{each['name']}:"
        yield from (f"  {item}" for item in each["items"])
