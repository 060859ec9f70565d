"""Regular expressions in templates. RE2 cannot be made to backtrack for hours, as Python's own can."""

from collections.abc import Callable
from typing import Any

import re2

from assistant.home.templates import budget

COST_OF_COMPILING = 20_000
LARGEST_PROGRAM = 64 * 1024


def _compiled(text: Any, pattern: str, ignorecase: bool) -> Any:
    budget.spend(COST_OF_COMPILING)
    budget.pay_in_advance(str(text), pattern)
    options = re2.Options()
    options.case_sensitive, options.max_mem, options.log_errors = not ignorecase, LARGEST_PROGRAM, False
    return re2.compile(pattern, options)


def _match(text: Any, find: str = "", ignorecase: bool = False) -> bool:
    return bool(_compiled(text, find, ignorecase).match(str(text)))


def _search(text: Any, find: str = "", ignorecase: bool = False) -> bool:
    return bool(_compiled(text, find, ignorecase).search(str(text)))


def _findall(text: Any, find: str = "", ignorecase: bool = False) -> Any:
    return _compiled(text, find, ignorecase).findall(str(text))


def _findall_index(text: Any, find: str = "", index: int = 0, ignorecase: bool = False) -> Any:
    return _findall(text, find, ignorecase)[index]


def _replace(text: Any, find: str = "", replace: str = "", ignorecase: bool = False) -> Any:
    budget.pay_in_advance(str(text), replace)
    return _compiled(text, find, ignorecase).sub(replace, str(text))


TESTS: dict[str, Callable[..., Any]] = {"match": _match, "search": _search}
FILTERS: dict[str, Callable[..., Any]] = {
    "regex_match": _match,
    "regex_search": _search,
    "regex_findall": _findall,
    "regex_findall_index": _findall_index,
    "regex_replace": _replace,
}
