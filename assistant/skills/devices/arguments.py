"""Argument types that take what a model meant, when it slips."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator
from pydantic.json_schema import SkipJsonSchema

LONGEST_TEXT = 400


def _short(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"it is longer than {LONGEST_TEXT} characters")
    return text


def _text(value: Any) -> Any:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "" if value is None else value


def _choice(value: Any) -> Any:
    value = _text(value)
    if not isinstance(value, str):
        return value
    word = value.strip().lower().replace(" ", "_").replace("colour", "color")
    return word.removeprefix("turn_").removeprefix("switch_") or None


def _number(value: Any) -> Any:
    return None if value in ("", []) else value


Text = Annotated[str, BeforeValidator(_text), AfterValidator(_short)]
Number = Annotated[
    float | SkipJsonSchema[None] | SkipJsonSchema[Annotated[str, AfterValidator(_short)]], BeforeValidator(_number)
]
Lenient = BeforeValidator(_choice)
Unset = SkipJsonSchema[None]
