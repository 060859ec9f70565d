"""`assistant chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from uuid import uuid4

import typer

from assistant.cli.options import ConfigOption, DataOption, RoomOption
from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import WORDS_TO_LEAVE, printable


def chat(room: RoomOption = None, config: ConfigOption = None, data: DataOption = None) -> None:
    """Hold a typed conversation that shows each tool call. Ctrl-D ends it."""
    conversation = uuid4().hex
    with open_session(Folders.of_user(config, data)) as session:
        for line in typed_lines():
            if line.lower() in WORDS_TO_LEAVE:
                break
            session.perform("ask", _show, text=line, room=room, conversation=conversation)
            print()


def typed_lines() -> Iterator[str]:
    with suppress(ImportError):  # line editing, which Windows has without it
        import readline  # noqa: F401
    with suppress(EOFError):
        while True:
            if line := input("> " if sys.stdin.isatty() else "").strip():
                yield line


def describe_call(call: dict[str, Any]) -> str:
    arguments = ", ".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in call["arguments"].items())
    return printable(f"{call['tool']}({arguments}) {'ok' if call['ok'] else 'failed'}")


def _show(event: dict[str, Any]) -> None:
    if "call" in event:
        typer.secho(f"  [{describe_call(event['call'])}]", dim=True)
    else:
        print(printable(event["text"]), end="", flush=True)
