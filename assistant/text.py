"""Text on a terminal."""

WORDS_TO_LEAVE = ("exit", "quit")


def printable(text: str) -> str:
    """Without the control characters by which a name could steer a terminal."""
    return "".join(character if character.isprintable() or character == "\n" else " " for character in text)
