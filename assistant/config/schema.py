"""JSON Schemas that allow what the reader allows, so that an editor marks nothing that works."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue


class _AsTyped(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        """One item may stand without its list."""
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed, listed["items"]]} if "items" in listed else listed

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(model: type[BaseModel]) -> JsonSchemaValue:
    return {"$schema": _AsTyped.schema_dialect, **model.model_json_schema(schema_generator=_AsTyped)}
