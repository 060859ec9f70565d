"""Reading a YAML file into a model."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML

from assistant.errors import UserError

Model = TypeVar("Model", bound=BaseModel)


def read_yaml(path: Path, model: type[Model]) -> Model:
    """A missing or empty file gives the model's defaults."""
    try:
        return model.model_validate((YAML(typ="safe").load(path) if path.exists() else None) or {})
    except ValidationError as error:
        raise UserError(f"{path}: {error}") from None
