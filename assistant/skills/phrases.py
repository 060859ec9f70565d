"""Names as people say them, and other people's text as it can be read out."""

import unicodedata
from collections.abc import Iterable

from assistant.text import printable


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def named(said: str, names: Iterable[str]) -> list[str]:
    """The name that was said, or else those of which it is a whole word."""
    wanted, names = folded(said), list(names)
    exact = [name for name in names if folded(name) == wanted]
    return (exact or [name for name in names if wanted in map(folded, name.split())]) if wanted else []


def one_line(text: str, longest: int) -> str:
    line = " ".join(printable(text[: longest * 10]).split())
    return line if len(line) <= longest else line[:longest].rstrip() + "…"
