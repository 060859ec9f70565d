"""`assistant schema`."""

import json

import click
from pydantic import BaseModel

from assistant.config.devices import DevicesFile
from assistant.config.schema import json_schema
from assistant.config.settings import Settings

FILES: dict[str, type[BaseModel]] = {"assistant": Settings, "devices": DevicesFile}


@click.command
@click.argument("file", type=click.Choice(FILES), help="Which YAML file.")
def schema(file: str) -> None:
    """Print a YAML file's JSON Schema, with which an editor completes and checks it."""
    print(json.dumps(json_schema(FILES[file]), indent=2))
