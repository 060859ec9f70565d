"""`assistant tools`."""

import difflib
import json
import sys
from typing import Annotated, Any

import typer

from assistant.cli.options import ConfigOption, DataOption, JsonOption, folders_of
from assistant.cli.session import Session, open_session
from assistant.errors import UserError
from assistant.text import printable

app = typer.Typer(help="List the tools, show one's schema, or call one.")

NameArgument = Annotated[str, typer.Argument(help="The tool's name.")]


@app.callback(invoke_without_command=True)
def tools(
    context: typer.Context, as_json: JsonOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    if context.invoked_subcommand is None:
        list_tools(context, as_json, config, data)


@app.command("list")
def list_tools(
    context: typer.Context, as_json: JsonOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    """List the tools, and say why any of yours is missing."""
    with open_session(folders_of(context, config, data)) as session:
        catalogue = session.perform("tools")
    shown = [entry for entry in catalogue["tools"] if "hidden" not in entry["marks"]]
    if as_json:
        return print(json.dumps({"tools": shown, "problems": catalogue["problems"]}, ensure_ascii=False))
    width = max(len(entry["name"]) for entry in shown)
    for origin in dict.fromkeys(entry["origin"] for entry in shown):
        typer.secho(printable(origin), bold=True)
        for entry in (entry for entry in shown if entry["origin"] == origin):
            summary = entry["description"].partition("\n")[0]
            print(printable(f"  {entry['name']:{width}}  {summary}{' (asks first)' * ('confirm' in entry['marks'])}"))
    if session.has_daemon:  # otherwise they have just been logged here
        for name, problem in catalogue["problems"].items():
            print(printable(f"warning: {name} is left out: {problem}"), file=sys.stderr)
    return None


@app.command()
def show(context: typer.Context, name: NameArgument, config: ConfigOption = None, data: DataOption = None) -> None:
    """Print a tool's description and schema, as the model sees them."""
    with open_session(folders_of(context, config, data)) as session:
        print(json.dumps(_find(session, name), indent=2, ensure_ascii=False))


@app.command()
def call(
    context: typer.Context,
    name: NameArgument,
    arguments: Annotated[list[str] | None, typer.Argument(help="name=value, or one JSON object.")] = None,
    as_json: JsonOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Call a tool, with the usual guards. Exits with 1 if it was not done."""
    from assistant.tools.schemas import mended

    given = _parsed(arguments or [])
    with open_session(folders_of(context, config, data)) as session:
        text, details = session.call(name, **mended(given, _find(session, name)["parameters"]))
    print(json.dumps({"text": text, "data": details}, ensure_ascii=False) if as_json else printable(text))


def _find(session: Session, name: str) -> dict[str, Any]:
    entries: dict[str, dict[str, Any]] = {entry["name"]: entry for entry in session.perform("tools")["tools"]}
    if name not in entries:
        close = difflib.get_close_matches(name, entries, 1)
        hint = f"Did you mean {close[0]}?" if close else "`assistant tools` lists them."
        raise UserError(printable(f"There is no tool called {name}. {hint}"))
    return entries[name]


def _parsed(words: list[str]) -> dict[str, Any]:
    if len(words) == 1 and words[0].lstrip().startswith("{"):
        try:
            return dict(json.loads(words[0]))
        except (ValueError, RecursionError) as error:
            raise UserError(f"The arguments are not JSON: {error}.") from None
    if not all("=" in word for word in words):
        raise UserError("Give each argument as name=value, or all of them as one JSON object.")
    return dict(word.split("=", 1) for word in words)
