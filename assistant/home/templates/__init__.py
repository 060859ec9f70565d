"""Home Assistant's templates. Anyone on the broker can send one, so they run in a sandbox, on a budget."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from assistant.home.binding import Payload
from assistant.home.codecs import dig

LONGEST_TEMPLATE = 4096

_STEP = re.compile(r"""\.([A-Za-z_]\w*)|\[['"]([^'"\\]*)['"]\]""")
_LOOKUP = re.compile(rf"\{{\{{\s*value_json((?:{_STEP.pattern})+)\s*\}}\}}")

Render = Callable[[Mapping[str, Any]], str]


def render(source: str, variables: Mapping[str, Any]) -> str:
    """Empty if it needs something that is not there. Raises ValueError if it is broken or over its budget."""
    return _compiled(source)(variables)


def extract(source: str | None, payload: Payload) -> str:
    """The part of a message that a value template picks."""
    if not source:
        return payload.text
    return render(source, {"value": payload.text} | ({} if payload.json is None else {"value_json": payload.json}))


def fault_in(source: str) -> str | None:
    try:
        _compiled(source)
    except ValueError as error:
        return str(error)
    return None


def _compiled(source: str) -> Render:
    if len(source) > LONGEST_TEMPLATE:
        raise ValueError(f"the template is longer than {LONGEST_TEMPLATE} characters")
    if isinstance(compiled := _compile(source), str):
        raise ValueError(compiled)
    return compiled


@lru_cache(maxsize=2048)
def _compile(source: str) -> Render | str:
    """Gives the fault instead of raising it, so that a broken template is not compiled again for each message."""
    # Most templates only look up a field, which needs no Jinja.
    if lookup := _LOOKUP.fullmatch(source.strip()):
        keys = [dotted or quoted for dotted, quoted in _STEP.findall(lookup[1])]
        return lambda variables: _look_up(variables.get("value_json"), keys)
    from assistant.home.templates.sandbox import compile_template

    try:
        return compile_template(source)
    except ValueError as error:
        return str(error)


def _look_up(value: Any, keys: list[str]) -> str:
    value = dig(value, *keys)
    return str(value).strip() if isinstance(value, str | int | float) else ""
