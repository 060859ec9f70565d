"""`assistant ask`."""

import json
import sys
from typing import Annotated

import typer

from assistant.cli.options import ConfigOption, DataOption, JsonOption, RoomOption
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import printable


def ask(
    words: Annotated[list[str], typer.Argument(metavar="TEXT", help="The request.")],
    as_json: JsonOption = False,
    room: RoomOption = None,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Make one request, through the running daemon if there is one. Exits with 1 if it was not done."""
    with open_session(Folders.of_user(config, data)) as session:
        text = " ".join(words)
        while True:
            reply = session.perform("ask", text=text, room=room, conversation="ask")["reply"]
            print(json.dumps(reply, ensure_ascii=False) if as_json else printable(reply["text"]))
            if as_json or not reply["awaiting"] or not sys.stdin.isatty():
                break
            text = typer.prompt("", prompt_suffix="> ")
    if reply["route"] == "none" or (reply["calls"] and not reply["calls"][-1]["ok"]):
        raise typer.Exit(1)
