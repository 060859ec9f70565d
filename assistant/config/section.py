"""The base of every block of settings."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    # A misspelt key is an error, and a name such as 101 is text. Docstrings under fields reach the JSON Schema.
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, use_attribute_docstrings=True)
