"""What the commands for rules, lists and the history share: each runs one tool, with or without a daemon."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from assistant.cli.session import open_session
from assistant.config.folders import Folders
from assistant.text import printable


def show(
    folders: Folders, as_json: bool, lines: Callable[[Any], Iterable[str]], tool: str, /, **arguments: Any
) -> None:
    with open_session(folders) as session:
        text, data = session.call(tool, **arguments)
    print(json.dumps(data, ensure_ascii=False, indent=2) if as_json else printable("\n".join(lines(data)) or text))


def change(folders: Folders, yes: bool, tool: str, /, **arguments: Any) -> None:
    with open_session(folders) as session:
        text, _ = session.call(tool, yes, **arguments)
    print(printable(text))
