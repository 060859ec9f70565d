"""`assistant schema`."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from assistant.config.devices import DevicesFile
from assistant.config.schema import json_schema
from assistant.config.settings import Settings


class File(StrEnum):
    ASSISTANT = "assistant"
    DEVICES = "devices"


def schema(file: Annotated[File, typer.Argument(help="Which YAML file.")]) -> None:
    """Print a YAML file's JSON Schema, with which an editor completes and checks it."""
    print(json.dumps(json_schema(Settings if file == File.ASSISTANT else DevicesFile), indent=2))
