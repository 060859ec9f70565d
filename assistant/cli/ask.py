"""`assistant ask`."""

import json
import os
import sys
from typing import Any

import click

from assistant.cli.options import json_option, pass_folders, room_option, text_argument
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import printable


@click.command
@text_argument("The request.")
@json_option
@room_option
@pass_folders
def ask(folders: Folders, text: str, as_json: bool, room: str | None) -> None:
    """Make one request, through the running daemon if there is one. Exits with 1 if it was not done."""
    with open_session(folders) as session:
        while True:
            reply = session.perform("ask", text=text, room=room, conversation=_this_terminal())["reply"]
            print(json.dumps(reply, ensure_ascii=False) if as_json else printable(reply["text"]))
            if as_json or not reply["awaiting"] or not sys.stdin.isatty():
                break
            text = click.prompt("", prompt_suffix="> ")
    if _has_failed(reply):
        sys.exit(1)


def _this_terminal() -> str:
    """A yes typed here must not answer the question that another terminal or a cron job was asked."""
    return f"ask-{os.getppid() if sys.platform == 'win32' else os.getsid(0)}"


def _has_failed(reply: dict[str, Any]) -> bool:
    # A model may put a failed call right with its next one.
    calls = reply["calls"][-1:] if reply["route"] == "llm" else reply["calls"]
    return reply["route"] == "none" or not all(call["ok"] for call in calls)
