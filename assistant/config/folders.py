"""Where the configuration, the stored data and the downloaded models live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

from assistant.errors import UserError

APP = "assistant"


def cache_folder() -> Path:
    return platformdirs.user_cache_path(APP, appauthor=False)


def path_from(folder: Path, written: str | Path) -> Path:
    """A path that the user wrote: `~` is the home folder, and a relative one starts at `folder`."""
    return folder / os.path.expanduser(written)  # noqa: PTH111 (Path.expanduser can raise)


@dataclass(frozen=True)
class Folders:
    config: Path
    data: Path

    @classmethod
    def of_user(cls, config: Path | None = None, data: Path | None = None) -> Self:
        """The given folders, else those that systemd made for a system unit, else the user's own."""
        return cls(
            config or Path(os.environ.get("CONFIGURATION_DIRECTORY") or platformdirs.user_config_path(APP, False)),
            data or Path(os.environ.get("STATE_DIRECTORY") or platformdirs.user_data_path(APP, False)),
        )

    @property
    def settings_file(self) -> Path:
        return self.config / "assistant.yaml"

    @property
    def devices_file(self) -> Path:
        return self.config / "devices.yaml"

    @property
    def secrets_file(self) -> Path:
        return self.config / ".env"

    @property
    def tools(self) -> Path:
        return self.config / "tools"

    @property
    def database(self) -> Path:
        return self.data / "assistant.db"

    @property
    def lock_file(self) -> Path:
        return self.data / "daemon.lock"

    @property
    def address_file(self) -> Path:
        return self.data / "daemon.json"

    def make_data(self) -> None:
        try:
            self.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"The data folder {self.data} cannot be made: {error.strerror}.") from None
