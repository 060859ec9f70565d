"""Speech models: downloaded once into the user's cache, and there either whole or not at all."""

import os
import shutil
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from assistant.config.folders import cache_folder
from assistant.errors import UserError

HUB = "https://huggingface.co"


class BuildInterrupted(UserError):
    """A model could not be built, through no fault of its downloads, which are kept for the next try."""


def models_folder() -> Path:
    return cache_folder() / "models"


def hub_files(repo: str, *paths: str, revision: str = "main") -> tuple[str, ...]:
    """The addresses of a repository's files, at the mirror that HF_ENDPOINT names if it is set."""
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    return tuple(f"{hub}/{repo}/resolve/{revision}/{path}" for path in paths)


def keep_files(downloads: Path, folder: Path) -> None:
    for file in downloads.iterdir():
        file.rename(folder / file.name)


def unzip(downloads: Path, folder: Path) -> None:
    """Unpack the one archive, without the folder that it may wrap its files in."""
    [archive] = downloads.iterdir()
    unpacked = downloads / "unpacked"
    try:
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(unpacked)
    except zipfile.BadZipFile as error:
        raise UserError(f"The download {archive.name} is not a valid zip file: {error}.") from error
    first, *others = unpacked.iterdir()
    keep_files(first if first.is_dir() and not others else unpacked, folder)


@dataclass(frozen=True)
class Model:
    name: str
    """Of its folder in the cache, such as whisper-base-onnx."""
    urls: tuple[str, ...]
    build: Callable[[Path, Path], None] = keep_files
    """Given the folder of downloads, each under the last part of its address, fills the model's empty folder."""

    @property
    def folder(self) -> Path:
        return models_folder() / self.name

    @property
    def is_cached(self) -> bool:
        return self.folder.is_dir()

    def fetch(self) -> Path:
        """The model's folder. Blocks while it is downloaded, by this process or by another."""
        if self.is_cached:
            return self.folder
        from filelock import FileLock

        try:
            models_folder().mkdir(parents=True, exist_ok=True)
            with FileLock(models_folder() / f".{self.name}.lock"):
                if not self.is_cached:
                    self._install()
        except OSError as error:
            raise UserError(f"Cannot store {self.name} in {models_folder()}: {error.strerror or error}.") from error
        return self.folder

    def _install(self) -> None:
        from assistant.models.download import download

        work = _work_folder(self.name)
        downloads, built = work / "downloads", work / "built"
        downloads.mkdir(parents=True, exist_ok=True)
        for url in self.urls:
            download(url, downloads, scraps=work, label=self.name)
        try:
            shutil.rmtree(built, ignore_errors=True)
            built.mkdir()
            self.build(downloads, built)
            _write_to_disk(built)
            built.rename(self.folder)
        except BuildInterrupted:
            raise
        except Exception:
            shutil.rmtree(work, ignore_errors=True)  # these downloads would fail in the same way next time
            raise
        shutil.rmtree(work, ignore_errors=True)


def cached() -> dict[str, int]:
    """The size in bytes of each model in the cache."""
    folders = sorted(models_folder().glob("[!.]*/"))
    return {folder.name: sum(file.stat().st_size for file in _files(folder)) for folder in folders}


def remove(name: str) -> None:
    if name not in cached():
        raise UserError(f"There is no model {name!r} in the cache. See `assistant models list`.")
    # Out of sight first: half a model must not pass for a whole one.
    work = _work_folder(name)
    shutil.rmtree(work, ignore_errors=True)
    try:
        shutil.rmtree((models_folder() / name).rename(work))
    except OSError as error:
        raise UserError(f"Cannot remove {name} from {models_folder()}: {error.strerror or error}.") from error


def _work_folder(name: str) -> Path:
    return models_folder() / f".{name}.partial"


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]


def _write_to_disk(folder: Path) -> None:
    """Without this, a power cut may leave the renamed folder holding empty files."""
    for path in _files(folder):
        with path.open("rb+") as file:
            os.fsync(file.fileno())
