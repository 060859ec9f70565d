"""Timers, reminders and commands for later."""

from collections.abc import Callable

from assistant.tools import Turn
from assistant.understanding.parse import Parse


def interpret(text: str, turn: Turn, understand: Callable[[str, Turn], Parse]) -> Parse | None:
    """None if the text is not about these. `understand` reads a part of it, such as the command to run later."""
    return None
