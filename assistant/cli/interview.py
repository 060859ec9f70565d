"""Asking for settings, testing the answers and saving them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click
import yaml
from dotenv import set_key
from pydantic import ValidationError

from assistant.cli.doctor import run_check, show_level
from assistant.config.folders import Folders
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.doctor import Setup
from assistant.errors import UserError

HEADER = "# `assistant check` finds mistakes in this file, and an edit takes effect without a restart.\n"
Block = dict[str, Any]


@dataclass
class Interview:
    folders: Folders
    interactive: bool
    testing: bool
    settings: Block = field(default_factory=dict)
    new_secrets: dict[str, str] = field(default_factory=dict)
    failed: bool = False

    def settle(self, ask: Callable[[bool], Block], *checks: str) -> None:
        """Take one topic's answers and test them. `ask` is told whether it is asking again."""
        again = False
        while True:
            try:
                block = ask(again)
                settings = Settings.model_validate(self.settings | block)
            except ValueError as error:
                if not self.interactive:
                    raise UserError(_reason(error)) from None
                print(_reason(error))
            else:
                if not block or self._passes(settings, checks) or not self._try_again():
                    self.settings |= block
                    return
            again = True

    def answer(self, question: str, given: str | None, again: bool, default: str = "") -> str:
        if not self.interactive or (given is not None and not again):
            return (default if given is None else given).strip()
        return str(click.prompt(question, default=given or default, show_default=bool(given or default))).strip()

    def secret(self, name: str | None, question: str, again: bool) -> None:
        """From the environment or the keyboard: a flag would show in the list of processes."""
        if name is None:
            return
        value = Secrets(self.folders.secrets_file).get(name)
        if self.interactive and (again or not value):
            value = click.prompt(question, default=value or "", hide_input=True, show_default=False).strip()
        if value:
            self.new_secrets[name] = value

    def show_devices(self) -> None:
        self._passes(Settings.model_validate(self.settings), ("devices",))

    def write_files(self) -> None:
        folders = self.folders
        try:
            folders.config.mkdir(mode=0o700, parents=True, exist_ok=True)
            _add_secrets(folders.secrets_file, self.new_secrets)
            with folders.settings_file.open("x", encoding="utf-8") as file:
                file.write(HEADER + yaml.safe_dump(self.settings, allow_unicode=True, sort_keys=False))
        except OSError as error:
            raise UserError(f"{error.filename or folders.config} cannot be written: {error.strerror}.") from None
        print(f"Wrote {folders.settings_file}")

    def _passes(self, settings: Settings, checks: tuple[str, ...]) -> bool:
        secrets = Secrets(self.folders.secrets_file, self.new_secrets)
        setup = Setup(self.folders, settings, secrets, show_level=show_level)
        return not self.testing or all(run_check(name, setup).status != "failed" for name in checks)

    def _try_again(self) -> bool:
        if self.interactive and click.confirm("Answer that again?", default=True):
            return True
        self.failed = True
        return False


def _reason(error: ValueError) -> str:
    return error.errors()[0]["msg"].removeprefix("Value error, ") if isinstance(error, ValidationError) else str(error)


def _add_secrets(path: Path, secrets: dict[str, str]) -> None:
    present = Secrets(path).in_file()
    for name, value in secrets.items():
        if name not in present:
            path.touch()
            path.chmod(0o600)
            set_key(path, name, value)
            print(f"Wrote {name} to {path}")
        elif present[name] != value:
            print(f"{path} has another {name} already, which was left as it is.")
