"""A limit on the work of one rendering. Every value that a template touches is paid for by its size."""

from collections.abc import Collection, Mapping
from contextvars import ContextVar
from typing import Any

BUDGET = 1_000_000
"""In characters. It bounds both time and memory."""
COST_OF_A_VALUE = 24
LARGEST_INTEGER_BITS = 256

_left: ContextVar[int] = ContextVar("left", default=0)


def start() -> None:
    _left.set(BUDGET)


def spend(amount: int) -> None:
    _left.set(_left.get() - amount)
    if _left.get() < 0:
        raise ValueError("the template needs too much time or memory")


def pay_for(value: Any) -> int:
    """Returns what it cost."""
    had, waiting = _left.get(), [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            spend(len(item) + 1)
        elif isinstance(item, Collection):
            spend(COST_OF_A_VALUE * (len(item) + 1))
            waiting.extend([*item, *item.values()] if isinstance(item, Mapping) else item)
        elif isinstance(item, int) and item.bit_length() > LARGEST_INTEGER_BITS:
            spend(BUDGET + 1)
    return had - _left.get() + 1


def pay_in_advance(subject: Any, *arguments: Any) -> None:
    """For an operation whose result may hold its arguments once for each part of its subject."""
    spend(pay_for(subject) * sum(map(pay_for, arguments)))
