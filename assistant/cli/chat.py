"""`assistant chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from uuid import uuid4

import click

from assistant.cli.options import pass_folders, room_option
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import WORDS_TO_LEAVE, printable


@click.command
@room_option
@pass_folders
def chat(folders: Folders, room: str | None) -> None:
    """Hold a typed conversation that shows each tool call. Ctrl-D ends it."""
    conversation = uuid4().hex
    with open_session(folders) as session:
        for line in _typed_lines():
            if line.lower() in WORDS_TO_LEAVE:
                break
            session.perform("ask", _show, text=line, room=room, conversation=conversation)
            print()


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):  # line editing, which Windows has without it
        import readline  # noqa: F401
    with suppress(EOFError):
        while True:
            if line := input("> " if sys.stdin.isatty() else "").strip():
                yield line


def _describe_call(call: dict[str, Any]) -> str:
    arguments = ", ".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in call["arguments"].items())
    return printable(f"{call['tool']}({arguments}) {'ok' if call['ok'] else 'failed'}")


def _show(event: dict[str, Any]) -> None:
    if "call" in event:
        click.secho(f"  [{_describe_call(event['call'])}]", dim=True)
    else:
        print(printable(event["text"]), end="", flush=True)
