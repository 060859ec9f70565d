"""`assistant reminders`."""

import json
from typing import Any

import click

from assistant.cli.options import has_subcommand, json_option, pass_folders
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import printable

which_argument = click.argument("which", help="Its id, words from its text, its time, or all.")
when_argument = click.argument("when", help='In words, such as "tomorrow at 7 am" or "every Monday at 18:00".')


@click.group(invoke_without_command=True)
@json_option
@pass_folders
def reminders(folders: Folders, as_json: bool) -> None:
    """Show and edit timers, alarms, reminders and commands for later."""
    if not has_subcommand():
        _call(folders, as_json, "all_scheduled")


@reminders.command("list")
@json_option
@pass_folders
def show(folders: Folders, as_json: bool) -> None:
    """Show them all, soonest first."""
    _call(folders, as_json, "all_scheduled")


@reminders.command
@when_argument
@click.argument("text", default="", help="What to say.")
@click.option("--kind", default="reminder", help="reminder (the default), alarm or insistent.")
@json_option
@pass_folders
def add(folders: Folders, when: str, text: str, kind: str, as_json: bool) -> None:
    """Set a reminder or an alarm."""
    _call(folders, as_json, "set_reminder", when=when, text=text, kind=kind)


@reminders.command
@which_argument
@when_argument
@json_option
@pass_folders
def move(folders: Folders, which: str, when: str, as_json: bool) -> None:
    """Give one another time."""
    _call(folders, as_json, "change_scheduled", action="move", which=which, when=when)


def _add_action(action: str, summary: str) -> None:
    @reminders.command(action, help=summary)
    @which_argument
    @json_option
    @pass_folders
    def change(folders: Folders, which: str, as_json: bool) -> None:
        _call(folders, as_json, "change_scheduled", action=action, which=which)


_add_action("cancel", "Delete one, or all.")
_add_action("skip", "Leave out the next time of one that repeats.")
_add_action("pause", "Keep one from going off until it is resumed.")
_add_action("resume", "Let a paused one go off again.")


def _call(folders: Folders, as_json: bool, tool: str, /, **arguments: Any) -> None:
    with open_session(folders) as session:
        text, data = session.call(tool, **arguments)
    if as_json:
        print(json.dumps(data if isinstance(data, list) else {**(data or {}), "text": text}, ensure_ascii=False))
    elif isinstance(data, list) and data:
        print("\n".join(printable(f"{each['id']}  {each['kind']:<8}  {each['text']}") for each in data))
    else:
        print(printable(text))
