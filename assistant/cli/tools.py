"""`assistant tools`."""

import json
import sys
from typing import Any

import click

from assistant.cli.options import has_subcommand, json_option, pass_folders
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.errors import UserError
from assistant.text import printable

name_argument = click.argument("name", help="The tool's name.")


@click.group(invoke_without_command=True)
@json_option
@pass_folders
def tools(folders: Folders, as_json: bool) -> None:
    """List the tools, show one's schema, or call one."""
    if not has_subcommand():
        _list(folders, as_json)


@tools.command("list")
@json_option
@pass_folders
def list_tools(folders: Folders, as_json: bool) -> None:
    """List the tools, and say why any of yours is missing."""
    _list(folders, as_json)


@tools.command
@name_argument
@pass_folders
def show(folders: Folders, name: str) -> None:
    """Print a tool's description and schema, as the model sees them."""
    with open_session(folders) as session:
        print(json.dumps(session.perform("tool", name=name), indent=2, ensure_ascii=False))


@tools.command
@name_argument
@click.argument("arguments", nargs=-1, help="name=value, or one JSON object.")
@json_option
@pass_folders
def call(folders: Folders, name: str, arguments: tuple[str, ...], as_json: bool) -> None:
    """Call a tool, with the usual guards. Exits with 1 if it was not done."""
    given = _parsed(arguments)
    with open_session(folders) as session:
        text, details = session.call(name, **session.perform("mend", name=name, arguments=given))
    print(json.dumps({"text": text, "data": details}, ensure_ascii=False) if as_json else printable(text))


def _list(folders: Folders, as_json: bool) -> None:
    with open_session(folders) as session:
        catalogue = session.perform("tools")
    shown = [entry for entry in catalogue["tools"] if "hidden" not in entry["marks"]]
    if as_json:
        print(json.dumps({"tools": shown, "problems": catalogue["problems"]}, ensure_ascii=False))
        return
    _print_by_origin(shown)
    if session.has_daemon:  # otherwise they have just been logged here
        for name, problem in catalogue["problems"].items():
            print(printable(f"warning: {name} is left out: {problem}"), file=sys.stderr)


def _print_by_origin(entries: list[dict[str, Any]]) -> None:
    width = max(len(entry["name"]) for entry in entries)
    for origin in dict.fromkeys(entry["origin"] for entry in entries):
        click.secho(printable(origin), bold=True)
        for entry in (entry for entry in entries if entry["origin"] == origin):
            summary = entry["description"].partition("\n")[0]
            note = " (asks first)" if "confirm" in entry["marks"] else ""
            print(printable(f"  {entry['name']:{width}}  {summary}{note}"))


def _parsed(words: tuple[str, ...]) -> dict[str, Any]:
    if len(words) == 1 and words[0].lstrip().startswith("{"):
        try:
            return dict(json.loads(words[0]))
        except (ValueError, RecursionError) as error:
            raise UserError(f"The arguments are not JSON: {error}.") from None
    if not all("=" in word for word in words):
        raise UserError("Give each argument as name=value, or all of them as one JSON object.")
    return dict(word.split("=", 1) for word in words)
