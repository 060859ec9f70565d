"""`assistant reminders`."""

import json
from typing import Annotated, Any

import typer

from assistant.cli.options import ConfigOption, DataOption, JsonOption, folders_of
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import printable

app = typer.Typer(help="Show and edit timers, alarms, reminders and commands for later.")

Which = Annotated[str, typer.Argument(help="Its id, words from its text, its time, or all.")]
When = Annotated[str, typer.Argument(help='In words, such as "tomorrow at 7 am" or "every Monday at 18:00".')]


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context, as_json: JsonOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    if context.invoked_subcommand is None:
        _call(context, folders_of(context, config, data), as_json, "all_scheduled")


@app.command("list")
def show(
    context: typer.Context, as_json: JsonOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    """Show them all, soonest first."""
    _call(context, folders_of(context, config, data), as_json, "all_scheduled")


@app.command()
def add(
    context: typer.Context,
    when: When,
    text: Annotated[str, typer.Argument(help="What to say.")] = "",
    kind: Annotated[str, typer.Option(help="reminder, alarm or insistent.")] = "reminder",
    as_json: JsonOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Set a reminder or an alarm."""
    _call(context, folders_of(context, config, data), as_json, "set_reminder", when=when, text=text, kind=kind)


@app.command()
def move(
    context: typer.Context,
    which: Which,
    when: When,
    as_json: JsonOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Give one another time."""
    _call(
        context, folders_of(context, config, data), as_json, "change_scheduled", action="move", which=which, when=when
    )


def _change(
    context: typer.Context,
    which: Which,
    as_json: JsonOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    _call(
        context, folders_of(context, config, data), as_json, "change_scheduled", action=context.info_name, which=which
    )


app.command("cancel", help="Delete one, or all.")(_change)
app.command("skip", help="Leave out the next time of one that repeats.")(_change)
app.command("pause", help="Keep one from going off until it is resumed.")(_change)
app.command("resume", help="Let a paused one go off again.")(_change)


def _call(context: typer.Context, folders: Folders, as_json: bool, tool: str, /, **arguments: Any) -> None:
    with open_session(folders) as session:
        text, data = session.call(tool, **arguments)
    if as_json or (context.parent and context.parent.params.get("as_json")):
        print(json.dumps(data if isinstance(data, list) else {**(data or {}), "text": text}, ensure_ascii=False))
    elif isinstance(data, list) and data:
        print("\n".join(printable(f"{each['id']}  {each['kind']:<8}  {each['text']}") for each in data))
    else:
        print(printable(text))
