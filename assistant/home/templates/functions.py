"""The filters and functions that templates may use, as Home Assistant defines them."""

import json
import math
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from jinja2 import Undefined, UndefinedError, pass_context
from jinja2.filters import FILTERS as STOCK_FILTERS
from jinja2.runtime import Context

from assistant.home import codecs
from assistant.home.templates import patterns
from assistant.home.templates.budget import pay_in_advance

MOST_DECIMALS = 15
_NO_DEFAULT: Any = object()
_WIDE_FIELD = re.compile(r"%[^a-zA-Z%]*(\d{3}|\*)|%\(|\{[^{}]*:[^{}]*(\d{3}|\{)")
_STOCK = "abs capitalize count d default first last length list lower max min string title upper".split()  # noqa: SIM905


def check_format(pattern: Any, *arguments: Any) -> None:
    if _WIDE_FIELD.search(_paid_text(pattern, *arguments, pattern)):
        raise ValueError("the template formats a field that is too wide")


def _paid_text(subject: Any, *arguments: Any) -> str:
    pay_in_advance(subject, *arguments)
    return str(subject)


def _or_default(result: Any, default: Any) -> Any:
    """Stock Jinja turns junk into 0, which would be an invented reading."""
    if result is None and default is _NO_DEFAULT:
        raise UndefinedError
    return default if result is None else result


def _float(value: Any, default: Any = _NO_DEFAULT) -> Any:
    number = None if isinstance(value, Undefined) else codecs.number(int(value) if isinstance(value, bool) else value)
    return _or_default(None if number is None else float(number), default)


def _int(value: Any, default: Any = _NO_DEFAULT, base: int = 10) -> Any:
    try:
        return int(value, base) if isinstance(value, str) and base != 10 else int(_float(value))
    except (ValueError, UndefinedError):
        return _or_default(None, default)


def _round(value: Any, precision: int = 0, method: str = "common", default: Any = _NO_DEFAULT) -> Any:
    if (number := _float(value, None)) is None:
        return _or_default(None, default)
    precision = min(max(precision, -MOST_DECIMALS), MOST_DECIMALS)
    factor = 2 if method == "half" else 10**precision
    to_whole: Callable[[float], int] = math.ceil if method == "ceil" else math.floor if method == "floor" else round
    rounded = to_whole(number * factor) / factor
    return int(rounded) if precision == 0 and method != "half" else rounded


def _is_defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        raise UndefinedError
    return value


def _format(pattern: Any, *arguments: Any) -> str:
    check_format(pattern, *arguments)
    return str(pattern) % arguments


def _join(items: Any, separator: Any = "") -> str:
    return _paid_text(separator, items).join(map(str, items))


def _over_items(name: str) -> Callable[..., list[Any]]:
    """Jinja's own is lazy, and would do its work where no budget sees it."""

    @pass_context
    def apply(context: Context, items: Any, *arguments: Any, **named: Any) -> list[Any]:
        pay_in_advance(_is_defined(items), *arguments, *named.values())
        return list(STOCK_FILTERS[name](context, items, *arguments, **named))

    return apply


def _unknown(*_: Any, **__: Any) -> Undefined:
    """Stands in for what only Home Assistant knows."""
    raise UndefinedError


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "float": _float,
    "int": _int,
    "bool": lambda value, default=_NO_DEFAULT: _or_default(codecs.ON_OFF.decode(value), default),
    "is_number": lambda value: _float(value, None) is not None,
    "iif": lambda condition, if_true=True, if_false=False: if_true if condition else if_false,
    "as_timestamp": lambda time: (time if isinstance(time, datetime) else datetime.fromisoformat(time)).timestamp(),
}
GLOBALS = FUNCTIONS | {"min": min, "max": max, "now": lambda: datetime.now(UTC).astimezone()}
GLOBALS |= dict.fromkeys(("states", "state_attr", "is_state"), _unknown)
FILTERS: dict[str, Callable[..., Any]] = {
    **{name: STOCK_FILTERS[name] for name in _STOCK},
    **{name: _over_items(name) for name in ("map", "select", "reject", "selectattr", "rejectattr")},
    **patterns.FILTERS,
    **FUNCTIONS,
    "sum": lambda items: sum(map(_float, items)),
    "round": _round,
    "is_defined": _is_defined,
    "format": _format,
    "join": _join,
    "trim": lambda text: str(text).strip(),
    "replace": lambda text, old, new, count=-1: _paid_text(text, new).replace(str(old), str(new), count),
    "multiply": lambda value, factor: _float(value) * _float(factor),
    "add": lambda value, amount: _float(value) + _float(amount),
    "bitwise_and": lambda first, second: _int(first) & _int(second),
    "bitwise_or": lambda first, second: _int(first) | _int(second),
    "from_json": json.loads,
    "to_json": lambda value, **_: json.dumps(value),
    "tojson": lambda value, **_: json.dumps(value),
    "timestamp_local": lambda seconds: datetime.fromtimestamp(_float(seconds), UTC).astimezone().isoformat(),
}
TESTS: dict[str, Callable[..., Any]] = {
    **patterns.TESTS,
    "is_number": FUNCTIONS["is_number"],
    # Jinja's own apply % to text too, which formats it to any width.
    "odd": lambda value: _int(value) % 2 == 1,
    "even": lambda value: _int(value) % 2 == 0,
    "divisibleby": lambda value, divisor: _int(value) % _int(divisor) == 0,
}
