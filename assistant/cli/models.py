"""`assistant models`."""

import json
from typing import Annotated

import typer

from assistant import models
from assistant.cli.options import ConfigOption, JsonOption
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings

app = typer.Typer(help="List, fetch, remove and tune speech models.", no_args_is_help=True)


@app.command("list")
def list_models(as_json: JsonOption = False, config: ConfigOption = None) -> None:
    """Show what is downloaded, and what these settings still need."""
    needed = [model.name for model in _needed(config)]
    sizes = models.cached()
    names = sorted({*sizes, *needed})
    if as_json:
        print(json.dumps([{"name": name, "bytes": sizes.get(name), "needed": name in needed} for name in names]))
        return
    for name in names:
        size = f"{sizes[name] / 1e6:.0f} MB" if name in sizes else "missing"
        print(f"{name:36} {size:>8}  {'needed' if name in needed else 'not needed'}")
    print(f"Models are kept in {models.models_folder()}")


@app.command()
def fetch(config: ConfigOption = None) -> None:
    """Download all that these settings need."""
    needed = _needed(config)
    for model in needed:
        print(f"{model.name} is in {model.fetch()}")
    if not needed:
        print("These settings need no download.")


@app.command()
def remove(names: Annotated[list[str], typer.Argument(metavar="NAME", help="As `list` shows it.")]) -> None:
    """Delete downloaded models."""
    for name in names:
        models.remove(name)
        print(f"Removed {name}.")


@app.command()
def tune(config: ConfigOption = None) -> None:
    """Time the recognisers on this machine, and choose among them."""
    from assistant.hearing.tune import tune

    for line in tune(_settings(config)):
        print(line, flush=True)


def _needed(config: ConfigOption) -> list[models.Model]:
    from assistant.frontends.speech.needs import needed_models  # too heavy for --help

    return needed_models(_settings(config))


def _settings(config: ConfigOption) -> Settings:
    return read_yaml(Folders.of_user(config).settings_file, Settings)
