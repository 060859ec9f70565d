"""`assistant rules`."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from assistant.cli import stored
from assistant.cli.options import ConfigOption, DataOption, JsonOption, YesOption, folders_of

app = typer.Typer()
Which = Annotated[str, typer.Argument(help="Its number in the list, its name, some of its words, or all.")]
Commands = Annotated[list[str] | None, typer.Argument(metavar="[COMMAND]...", help="Each as you would say it.")]
Say = Annotated[str, typer.Option("--say", help="Words to say as well.")]


@app.callback(invoke_without_command=True)
def rules(
    context: typer.Context, as_json: JsonOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    """Show the rules and routines."""
    if context.invoked_subcommand is None:
        stored.show(folders_of(context, config, data), as_json, _lines, "manage_rules", action="list")


@app.command()
def add(
    context: typer.Context,
    when: Annotated[str, typer.Argument(help='Such as "the back door opens after dark".')],
    do: Commands = None,
    say: Say = "",
    yes: YesOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Add a rule. With no command it announces what happened."""
    stored.change(folders_of(context, config, data), yes, "add_rule", when=when, do=do or [], say=say)


@app.command()
def routine(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="What you say to run it.")],
    do: Commands = None,
    say: Say = "",
    yes: YesOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Add a routine. With no command it saves how the room is now."""
    stored.change(folders_of(context, config, data), yes, "save_routine", name=name, do=do or [], say=say)


@app.command("pause", help="Stop a rule from firing.")
@app.command("resume", help="Let a paused rule fire again.")
@app.command("delete", help="Delete a rule or routine.")
def manage(
    context: typer.Context, which: Which, yes: YesOption = False, config: ConfigOption = None, data: DataOption = None
) -> None:
    stored.change(folders_of(context, config, data), yes, "manage_rules", action=context.info_name, which=which)


def _lines(entries: list[dict[str, Any]]) -> Iterator[str]:
    for number, entry in enumerate(entries, 1):
        notes = ["paused" * entry["paused"], "assistant.yaml" * entry["in_yaml"], entry["problem"]]
        name = f"{entry['name']}: " if entry["name"] else ""
        yield f"{number:>3}  {entry['kind']:<7}  {name}{entry['text']}" + "".join(f"  [{n}]" for n in notes if n)
