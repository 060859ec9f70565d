"""Keys and passwords, which never stand in a YAML file."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from assistant.errors import UserError

SHORTEST_REDACTED = 4

log = logging.getLogger(__name__)


class Secrets:
    def __init__(self, env_file: Path | None = None, unsaved: Mapping[str, str] | None = None) -> None:
        """`unsaved` are being tried out, and come before all others."""
        self._unsaved = unsaved or {}
        self._env_file = env_file
        self._handed_out: set[str] = set()
        self._bad_lines: list[int] = []

    def get(self, name: str) -> str | None:
        """From the environment, systemd's credentials or `.env`, in that order."""
        value = self._unsaved.get(name) or os.environ.get(name) or _credential(name) or self.in_file().get(name)
        value = (value or "").strip()
        if len(value) >= SHORTEST_REDACTED:
            self._handed_out = self._handed_out | {value}
        return value or None

    def redact(self, text: str) -> str:
        """`text` without any secret in use: servers and libraries quote them in their errors."""
        for secret in self._handed_out:
            text = text.replace(secret, "***")
        return text

    def in_file(self) -> Mapping[str, str | None]:
        if self._env_file is None:
            return {}
        try:
            with self._env_file.open(encoding="utf-8-sig") as file:
                lines = list(parse_stream(file))
        except (FileNotFoundError, IsADirectoryError):  # a Python environment is often called .env too
            return {}
        except (OSError, UnicodeError) as error:
            reason = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
            raise UserError(f"{self._env_file} cannot be read: {reason}") from None
        self._warn_of([_number_of(line) for line in lines if line.error])
        return {line.key: line.value and line.value.strip("“”‘’\u200b") for line in lines if line.key}

    def _warn_of(self, bad_lines: list[int]) -> None:
        if bad_lines != self._bad_lines:
            self._bad_lines = bad_lines
            for line in bad_lines:
                log.warning("%s, line %d is left out: write NAME=value, and close any quotes.", self._env_file, line)


def _number_of(line: Binding) -> int:
    """The parser counts from the blank lines before it."""
    text = line.original.string
    return line.original.line + text.removesuffix(text.lstrip()).count("\n")


def _credential(name: str) -> str | None:
    folder = os.environ.get("CREDENTIALS_DIRECTORY")
    if folder and (path := Path(folder, name)).is_file():
        return path.read_text(encoding="utf-8")
    return None
