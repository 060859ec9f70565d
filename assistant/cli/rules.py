"""`assistant rules`."""

from collections.abc import Iterator
from typing import Any

import click

from assistant.cli import stored
from assistant.cli.options import has_subcommand, json_option, pass_folders, yes_option
from assistant.config.folders import Folders

commands_argument = click.argument("do", metavar="[COMMAND]...", nargs=-1, help="Each as you would say it.")
say_option = click.option("--say", default="", help="Words to say as well.")


@click.group(invoke_without_command=True)
@json_option
@pass_folders
def rules(folders: Folders, as_json: bool) -> None:
    """Show the rules and routines."""
    if not has_subcommand():
        stored.show(folders, as_json, _lines, "manage_rules", action="list")


@rules.command
@click.argument("when", help='Such as "the back door opens after dark".')
@commands_argument
@say_option
@yes_option
@pass_folders
def add(folders: Folders, when: str, do: tuple[str, ...], say: str, yes: bool) -> None:
    """Add a rule. With no command it announces what happened."""
    stored.change(folders, yes, "add_rule", when=when, do=list(do), say=say)


@rules.command
@click.argument("name", help="What you say to run it.")
@commands_argument
@say_option
@yes_option
@pass_folders
def routine(folders: Folders, name: str, do: tuple[str, ...], say: str, yes: bool) -> None:
    """Add a routine. With no command it saves how the room is now."""
    stored.change(folders, yes, "save_routine", name=name, do=list(do), say=say)


def _add_action(action: str, summary: str) -> None:
    @rules.command(action, help=summary)
    @click.argument("which", help="Its number in the list, its name, some of its words, or all.")
    @yes_option
    @pass_folders
    def manage(folders: Folders, which: str, yes: bool) -> None:
        stored.change(folders, yes, "manage_rules", action=action, which=which)


_add_action("pause", "Stop a rule from firing.")
_add_action("resume", "Let a paused rule fire again.")
_add_action("delete", "Delete a rule or routine.")


def _lines(entries: list[dict[str, Any]]) -> Iterator[str]:
    for number, entry in enumerate(entries, 1):
        notes = [entry["paused"] and "paused", entry["in_yaml"] and "assistant.yaml", entry["problem"]]
        name = f"{entry['name']}: " if entry["name"] else ""
        line = f"{number:>3}  {entry['kind']:<7}  {name}{entry['text']}"
        yield "  ".join([line, *(f"[{note}]" for note in notes if note)])
