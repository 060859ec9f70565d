"""`assistant models`."""

import json

import click

from assistant.cli.options import has_subcommand, json_option, pass_folders
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.models import Model, cached, models_folder
from assistant.models import remove as remove_model


@click.group(invoke_without_command=True)
@json_option
@pass_folders
def models(folders: Folders, as_json: bool) -> None:
    """List, fetch, remove and tune speech models."""
    if not has_subcommand():
        _list(folders, as_json)


@models.command("list")
@json_option
@pass_folders
def list_models(folders: Folders, as_json: bool) -> None:
    """Show what is downloaded, and what these settings still need."""
    _list(folders, as_json)


@models.command
@pass_folders
def fetch(folders: Folders) -> None:
    """Download all that these settings need."""
    fetch_needed(folders)


@models.command
@click.argument("names", metavar="NAME...", nargs=-1, required=True, help="As `list` shows it.")
def remove(names: tuple[str, ...]) -> None:
    """Delete downloaded models."""
    for name in names:
        remove_model(name)
        print(f"Removed {name}.")


@models.command
@pass_folders
def tune(folders: Folders) -> None:
    """Time the recognisers on this machine, and choose among them."""
    from assistant.hearing.tune import tune

    for line in tune(read_yaml(folders.settings_file, Settings)):
        print(line, flush=True)


def fetch_needed(folders: Folders) -> None:
    needed = _needed(folders)
    for model in needed:
        print(f"{model.name} is in {model.fetch()}")
    if not needed:
        print("These settings need no download.")


def _list(folders: Folders, as_json: bool) -> None:
    needed = [model.name for model in _needed(folders)]
    sizes = cached()
    names = sorted({*sizes, *needed})
    if as_json:
        print(json.dumps([{"name": name, "bytes": sizes.get(name), "needed": name in needed} for name in names]))
        return
    for name in names:
        size = f"{sizes[name] / 1e6:.0f} MB" if name in sizes else "missing"
        print(f"{name:36} {size:>8}  {'needed' if name in needed else 'not needed'}")
    print(f"Models are kept in {models_folder()}")


def _needed(folders: Folders) -> list[Model]:
    from assistant.frontends.speech.needs import needed_models  # too heavy for --help

    return needed_models(read_yaml(folders.settings_file, Settings))
