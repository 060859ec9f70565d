"""Commands to devices, and questions about them."""

from assistant.tools import Turn
from assistant.understanding.parse import Parse


def interpret(text: str, turn: Turn) -> Parse | None:
    return None
