"""`assistant explain`."""

import json
import sys
from collections.abc import Iterator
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
def explain(folders: Folders, text: str, as_json: bool, room: str | None) -> None:
    """Show how a sentence is understood offline, and do nothing. Exits with 1 if it is not understood."""
    with open_session(folders) as session:
        explanation = session.perform("explain", text=text, room=room)
    if as_json:
        print(json.dumps(explanation, ensure_ascii=False))
    else:
        print(printable("\n".join(f"{label:<9}{text}" for label, text in _lines(explanation))))
    if not explanation["understood"]:
        sys.exit(1)


def _lines(explanation: dict[str, Any]) -> Iterator[tuple[str, str]]:
    calls = explanation["calls"]
    if all(call["tool"] in ("control_devices", "get_device_state") for call in calls):
        yield "Words", "  ".join(f"{word['text']} [{_meanings(word['meanings'])}]" for word in explanation["words"])
    for call in calls:
        yield "Call", f"{call['tool']} {json.dumps(call['arguments'], ensure_ascii=False)}"
        yield from (("Would", change) for change in call.get("changes", ()))
        yield from (("Reads", name) for name in call.get("reads", ()))
        yield from ((key.capitalize(), call[key]) for key in ("asks", "refuses") if key in call)
    if explanation["reply"]:
        yield "Says", explanation["reply"]
    if not explanation["understood"]:
        yield "Problem", explanation["problem"] or "It is not understood offline."
        yield "Then", "It would go to the LLM." if explanation["has_llm"] else "Nothing would be done."


def _meanings(meanings: dict[str, str]) -> str:
    return ", ".join(f"{name}={value}" if value else name for name, value in meanings.items()) or "unknown"
