"""Installing the daemon under systemd. Linux only."""

import getpass
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from assistant.config.folders import Folders
from assistant.errors import UserError

UNITS = Path(__file__).parent / "units"
SOUND_SERVER_SOCKETS = ("pipewire-0", "pulse/native")
# The service must find the models where `install` put them.
CARRIED_OVER = ("XDG_CACHE_HOME", "HF_ENDPOINT")


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    stdin: str | None = None

    def __str__(self) -> str:
        return shlex.join(self.words)

    def run(self) -> None:
        try:
            output = subprocess.DEVNULL if self.stdin else None
            subprocess.run(self.words, input=self.stdin, text=True, stdout=output, check=True)
        except FileNotFoundError:
            raise UserError(f"There is no {self.words[0]} here. A service needs Linux with systemd.") from None
        except subprocess.CalledProcessError as error:
            raise UserError(f"`{self}` ended with status {error.returncode}.") from None


@dataclass(frozen=True)
class Service:
    system: bool

    @classmethod
    def for_this_machine(cls, system: bool | None = None) -> "Service":
        """The kind asked for, else the one that is installed, else the one that can reach the sound card."""
        if sys.platform != "linux":
            raise UserError("A service needs Linux with systemd. Here, start `assistant run` when you log in.")
        if system is not None:
            return cls(system)
        installed = (service for service in (cls(False), cls(True)) if service.path.exists())
        runtime = Path(os.environ.get("XDG_RUNTIME_DIR", "/run"))
        return next(installed, cls(not any((runtime / name).exists() for name in SOUND_SERVER_SOCKETS)))

    @property
    def name(self) -> str:
        return f"assistant@{getpass.getuser()}.service" if self.system else "assistant.service"

    @property
    def path(self) -> Path:
        folder = Path("/etc/systemd/system") if self.system else platformdirs.user_config_path() / "systemd/user"
        return folder / self.name

    def unit(self, folders: Folders, credentials: Mapping[str, Path]) -> str:
        """The unit from `systemd/`, pointed at this installation and these folders."""
        template = (UNITS / ("assistant@.service" if self.system else "assistant.service")).read_text(encoding="utf-8")
        command = [sys.executable, "-P", "-m", "assistant", "run"]
        command += ["--config", str(folders.config.absolute()), "--data", str(folders.data.absolute())]
        lines = [
            "ExecStart=" + " ".join(_quoted(word).replace("$", "$$") for word in command),
            *(f"Environment={_quoted(f'{name}={os.environ[name]}')}" for name in CARRIED_OVER if name in os.environ),
            *(f"LoadCredential={name}:{_literal(str(path.absolute()))}" for name, path in credentials.items()),
        ]
        return re.sub(r"(?m)^ExecStart=.*$", lambda _: "\n".join(lines), template[template.index("[Unit]") :])

    def installing(self, unit: str) -> list[Command]:
        return [
            self._privileged("mkdir", "-p", str(self.path.parent)),
            Command(self._privileged("tee", str(self.path)).words, stdin=unit),
            *([] if self.system else [Command(["loginctl", "enable-linger"])]),
            self._systemctl("daemon-reload"),
            self._systemctl("enable", self.name),
            self._systemctl("restart", self.name),
        ]

    def uninstalling(self) -> list[Command]:
        return [
            self._systemctl("disable", "--now", self.name),
            self._privileged("rm", str(self.path)),
            self._systemctl("daemon-reload"),
        ]

    def status(self) -> Command:
        return Command(["systemctl", *([] if self.system else ["--user"]), "status", "--no-pager", self.name])

    def _systemctl(self, *words: str) -> Command:
        return self._privileged("systemctl", *([] if self.system else ["--user"]), *words)

    def _privileged(self, *words: str) -> Command:
        return Command(["sudo", *words] if self.system and getpass.getuser() != "root" else words)


def _literal(text: str) -> str:
    if not text.isprintable():
        raise UserError(f"{text!r} cannot stand in a unit file.")
    return text.replace("%", "%%")


def _quoted(word: str) -> str:
    return '"' + _literal(word).replace("\\", "\\\\").replace('"', '\\"') + '"'
