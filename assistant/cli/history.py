"""`assistant history`."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from assistant.cli import stored
from assistant.cli.options import ConfigOption, DataOption, JsonOption, YesOption, folders_of

app = typer.Typer()


@app.callback(invoke_without_command=True)
def history(
    context: typer.Context,
    device: Annotated[str, typer.Option("--device", help="Only this one, as you would say it.")] = "",
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, help="How many of the newest.")] = 50,
    as_json: JsonOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Show what devices did, and who or what made them."""
    if context.invoked_subcommand is None:
        stored.show(folders_of(context, config, data), as_json, _lines, "read_history", device=device, limit=limit)


@app.command()
def erase(context: typer.Context, yes: YesOption = False, config: ConfigOption = None, data: DataOption = None) -> None:
    """Erase all of it, and the announcements that have been delivered."""
    stored.change(folders_of(context, config, data), yes, "erase_history")


def _lines(events: list[dict[str, Any]]) -> Iterator[str]:
    for event in events:
        name = f"{event['device']} ({event['room']})" if event["room"] else event["device"]
        cause = f"{event['cause']}: {event['detail']}" if event["detail"] else event["cause"]
        yield f"{event['at'][:19].replace('T', ' ')}  {name} {event['state']}  [{cause}]"
