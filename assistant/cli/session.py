"""A command's way to the assistant: the running daemon if there is one, else an assistant of its own."""

import json
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

import click
from filelock import FileLock, Timeout

from assistant.cli.loading import lasting_objects
from assistant.config.folders import Folders
from assistant.errors import UserError

OnEvent = Callable[[Any], None]
PATIENCE_SECONDS = 120


def _ignore(_: Any) -> None:
    pass


@dataclass(frozen=True)
class Session:
    _perform: Callable[[str, OnEvent, dict[str, Any]], Any]
    has_daemon: bool

    def perform(self, operation: str, on_event: OnEvent = _ignore, /, **arguments: Any) -> Any:
        """One of the operations that `Control` offers."""
        return self._perform(operation, on_event, arguments)

    def call(self, tool: str, agreed: bool = False, /, **arguments: Any) -> tuple[str, Any]:
        """Run one tool, asking for a yes unless it is `agreed`. Returns its text and data, or raises UserError."""
        conversation = uuid4().hex
        answer = self.perform("ask", calls=[{"tool": tool, "arguments": arguments}], conversation=conversation)
        if answer["reply"]["awaiting"] == "confirmation":
            yes = agreed or click.confirm(answer["reply"]["text"], err=True)
            answer = self.perform("ask", decision=yes, conversation=conversation)
        reply = answer["reply"]
        if not reply["calls"] or not all(call["ok"] for call in reply["calls"]):
            raise UserError(reply["text"])
        return reply["text"], answer["data"][0]


def running_daemon(folders: Folders, patience: float = PATIENCE_SECONDS) -> Session | None:
    # An address is left behind by a daemon that was killed, and its port may be somebody else's by now.
    if not folders.lock_file.exists():
        return None
    try:
        with FileLock(folders.lock_file, timeout=0, mode=0o600):
            return None
    except Timeout:
        return Session(partial(_perform_remotely, folders, patience), has_daemon=True)
    except OSError as error:
        raise UserError(f"{folders.data} cannot be used: {error.strerror}.") from None


def open_session(folders: Folders) -> AbstractContextManager[Session]:
    daemon = running_daemon(folders)
    return nullcontext(daemon) if daemon else own_session(folders)


@contextmanager
def own_session(folders: Folders) -> Iterator[Session]:
    with lasting_objects():
        from assistant.daemon.embedded import embedded

    with embedded(folders) as perform:
        yield Session(perform, has_daemon=False)


def _perform_remotely(
    folders: Folders, patience: float, operation: str, on_event: OnEvent, arguments: dict[str, Any]
) -> Any:
    with suppress(OSError, ValueError):
        address = json.loads(folders.address_file.read_bytes())
        with socket.create_connection(("127.0.0.1", address["port"]), patience) as connection:
            asked = {"token": address["token"], "operation": operation, "arguments": arguments}
            connection.sendall(json.dumps(asked).encode() + b"\n")
            for line in map(json.loads, connection.makefile("rb")):
                if "result" in line:
                    return line["result"]
                if "error" in line:
                    raise UserError(line["error"])
                on_event(line["event"])
    raise UserError("The running assistant did not answer. It may be starting or stopping: try again in a moment.")
