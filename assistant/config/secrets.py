"""Keys and passwords, which never stand in a YAML file."""

import os
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values

from assistant.errors import UserError

SHORTEST_REDACTED = 4


class Secrets:
    def __init__(self, env_file: Path | None = None, unsaved: Mapping[str, str] | None = None) -> None:
        """`unsaved` are being tried out, and come before all others."""
        self._unsaved = unsaved or {}
        self._env_file = env_file
        self._handed_out: set[str] = set()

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
            return dotenv_values(self._env_file, encoding="utf-8-sig", interpolate=False)
        except (OSError, UnicodeError) as error:
            reason = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
            raise UserError(f"{self._env_file} cannot be read: {reason}") from None


def _credential(name: str) -> str | None:
    folder = os.environ.get("CREDENTIALS_DIRECTORY")
    if folder and (path := Path(folder, name)).is_file():
        return path.read_text(encoding="utf-8")
    return None
