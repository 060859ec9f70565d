"""JSON Schemas as models meet them: cut down to what every server keeps, and used to mend their usual slips."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

Schema = dict[str, Any]

MAX_DEPTH = 6
# Ollama drops these keywords, so they are put into words.
IN_WORDS = {
    "minimum": "min",
    "maximum": "max",
    "exclusiveMinimum": "above",
    "exclusiveMaximum": "below",
    "format": "format",
    "default": "default",
}
NUMBER = re.compile(r"\s*([-+]?\d{1,30}(\.\d+)?)\s*[%°]?\s*")


def flat(schema: Schema) -> Schema:
    """With no references, titles or nulls."""
    parameters = {"type": "object", "properties": {}} | _flat(schema, schema, 0)
    parameters.pop("description", None)
    return parameters


def _flat(node: Any, root: Schema, depth: int) -> Schema:
    if not isinstance(node, dict) or depth > MAX_DEPTH:
        return {}
    if "$ref" in node:
        return _flat(_referred_to(node["$ref"], root) | _without(node, "$ref"), root, depth + 1)
    options = [option for option in node.get("anyOf") or node.get("oneOf") or () if option != {"type": "null"}]
    if len(options) == 1:
        return _flat(options[0] | _without(node, "anyOf", "oneOf"), root, depth)
    kept = {key: node[key] for key in ("type", "enum", "required") if key in node}
    if "const" in node:
        kept["enum"] = [node["const"]]
    if options:
        kept["anyOf"] = [_flat(option, root, depth + 1) for option in options]
    if "properties" in node:
        kept["properties"] = {name: _flat(each, root, depth + 1) for name, each in node["properties"].items()}
    if node.get("type") == "array":
        kept["items"] = _flat(node.get("items") or next(iter(node.get("prefixItems", ())), None), root, depth + 1)
    return kept | ({"description": description} if (description := _description(node)) else {})


def _referred_to(reference: str, root: Schema) -> Schema:
    target = root
    for key in reference.split("/")[1:]:
        target = target.get(key, {})
    return target


def _description(node: Schema) -> str:
    stated = {key: node[key] for key in IN_WORDS if key in node and not _is_blank(node[key]) and node[key] is not False}
    limits = ", ".join(f"{IN_WORDS[key]} {value}" for key, value in stated.items())
    return " ".join(filter(None, [node.get("description"), limits]))


def _without(node: Schema, *keys: str) -> Schema:
    return {key: value for key, value in node.items() if key not in keys}


def mended(arguments: Mapping[str, Any], parameters: Schema) -> dict[str, Any]:
    """Only slips with one possible meaning are put right. `parameters` is flat."""
    properties, required = parameters["properties"], parameters.get("required", ())
    values = {name: _mended(value, properties.get(name, {})) for name, value in arguments.items()}
    return {name: value for name, value in values.items() if name in required or not _is_blank(value)}


def _mended(value: Any, wanted: Schema) -> Any:
    kind = wanted.get("type")
    if _is_blank(value):
        return value
    if isinstance(value, str) and kind in ("array", "object") and value.lstrip()[0] in "[{":
        with suppress(ValueError, RecursionError):
            value = json.loads(value, parse_constant=str)
    if kind == "array":
        return [_mended(item, wanted["items"]) for item in (value if isinstance(value, list) else [value])]
    if isinstance(value, list) and len(value) == 1 and kind in ("string", "number", "integer", "boolean"):
        value = value[0]
    if isinstance(value, str) and kind in ("number", "integer") and (number := NUMBER.fullmatch(value)):
        return float(number[1]) if number[2] else int(number[1])
    if kind == "boolean" and value in ("true", "false"):
        return value == "true"
    if isinstance(value, str) and value not in wanted.get("enum", [value]):
        return next((choice for choice in wanted["enum"] if str(choice).casefold() == value.casefold()), value)
    return value


def _is_blank(value: Any) -> bool:
    return value is None or value in ([], {}) or (isinstance(value, str) and not value.strip())
