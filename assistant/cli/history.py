"""`assistant history`."""

from collections.abc import Iterator
from typing import Any

import click

from assistant.cli import stored
from assistant.cli.options import has_subcommand, json_option, pass_folders, yes_option
from assistant.config.folders import Folders


@click.group(invoke_without_command=True)
@click.option("--device", default="", help="Only this one, as you would say it.")
@click.option(
    "--limit", "-n", type=click.IntRange(min=1), default=50, show_default=True, help="How many of the newest."
)
@json_option
@pass_folders
def history(folders: Folders, device: str, limit: int, as_json: bool) -> None:
    """Show what devices did, and who or what made them."""
    if not has_subcommand():
        stored.show(folders, as_json, _lines, "read_history", device=device, limit=limit)


@history.command
@yes_option
@pass_folders
def erase(folders: Folders, yes: bool) -> None:
    """Erase all of it, and the announcements that have been delivered."""
    stored.change(folders, yes, "erase_history")


def _lines(events: list[dict[str, Any]]) -> Iterator[str]:
    for event in events:
        name = f"{event['device']} ({event['room']})" if event["room"] else event["device"]
        cause = f"{event['cause']}: {event['detail']}" if event["detail"] else event["cause"]
        yield f"{event['at'][:19].replace('T', ' ')}  {name} {event['state']}  [{cause}]"
