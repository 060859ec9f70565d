"""What is wrong with a file, in words for the person who typed it. No message quotes a value: it might be a secret."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from assistant.config.document import Location

_SECRET_KEY = re.compile(r"(.*[_-])?(password|passwd|pass|pwd|api_?key|key|token|secret|pin)", re.IGNORECASE)
_NAME_OF_SECRET = re.compile(r"[A-Z_][A-Z0-9_]*|[a-z_]{1,40}")
_LOGIN_IN_URL = re.compile(r"\w+://[^/\s:]*:[^/\s]+@")
_KEEP_IT_OUT = "a secret does not belong in this file; put it in .env as NAME=value"
_EXPECTED = {
    "bool": "should be true or false",
    "int": "should be a whole number",
    "float": "should be a number, such as 1.5",
    "string_type": "should be text; if it starts with { or [, put it in quotes",
    "tuple_type": "should be a list: [a, b], or a line for each that starts with a dash",
    "list_type": "should be a list: [a, b], or a line for each that starts with a dash",
    "dict_type": "should be a block of `key: value` lines, with a space after each colon",
    "model_type": "should be a block of `key: value` lines, with a space after each colon",
    "missing": "is missing",
    "zoneinfo": "should be a time zone, such as Europe/London",
}


def did_you_mean(typed: object, choices: Iterable[str]) -> str:
    """A clause to append, or nothing."""
    by_folded = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(str(typed)[:100].casefold(), by_folded, n=1)
    return f"; did you mean {by_folded[close[0]]}?" if close else ""


def explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind = error["type"]
    if kind == "extra_forbidden":
        return _unknown_key(str(error["loc"][-1]), keys_at(model, error["loc"][:-1]))
    if choices := choices_of(error):
        return f"should be one of {', '.join(choices)}{did_you_mean(error['input'], choices)}"
    if error["input"] is None and kind != "value_error":
        return "needs a value"
    plain = next((text for prefix, text in _EXPECTED.items() if kind.startswith(prefix)), None)
    return plain or re.sub(r"^(Value error, |Input |String )", "", error["msg"])


def choices_of(error: ErrorDetails) -> list[str]:
    return re.findall(r"'([^']*)'", error["ctx"]["expected"]) if error["type"] in ("literal_error", "enum") else []


def keys_at(model: type[BaseModel], location: Location) -> set[str]:
    models = [model]
    for step in location:
        fields = [field for each in models for name, field in each.model_fields.items() if step in (name, field.alias)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return {field.alias or name for each in models for name, field in each.model_fields.items()}


def misplaced_secrets(data: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    """Secrets under keys that are right in themselves."""
    if not isinstance(data, dict | list):
        return
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from misplaced_secrets(value, (*location, key))
        elif str(key).endswith("_env") and value and not _NAME_OF_SECRET.fullmatch(str(value)):
            yield (*location, key), f"{_KEEP_IT_OUT}, and give only the NAME here"
        elif str(key).endswith("url") and _LOGIN_IN_URL.match(str(value)):
            yield (*location, key), f"the address holds a password, and {_KEEP_IT_OUT}"


def _unknown_key(key: str, known: set[str]) -> str:
    if _SECRET_KEY.fullmatch(key) or key == "unlock_pin":
        naming_keys = sorted(name for name in known if name.endswith("_env"))
        return _KEEP_IT_OUT + (f", and give the NAME as {' or '.join(naming_keys)}" if naming_keys else "")
    if ":" in key:
        return "a colon needs a space after it"
    return f"there is no such key here{did_you_mean(key, known)}"


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
