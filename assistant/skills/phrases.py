"""Names as people say them, and other people's text as it can be read out."""

import html
import re
import unicodedata
from collections.abc import Iterable

from assistant.text import printable

_MARKUP = re.compile(r"<(style|script)\b.*?(?:</\1>|\Z)|<[/!]?[a-z-][^<>]*>", re.IGNORECASE | re.DOTALL)


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def named(said: str, names: Iterable[str]) -> list[str]:
    """The name that was said, or else those of which it is a whole word."""
    wanted, names = folded(said), list(names)
    exact = [name for name in names if folded(name) == wanted]
    return (exact or [name for name in names if wanted in map(folded, name.split())]) if wanted else []


def mentions(text: str, topic: str) -> bool:
    """Whether each word of the topic is in the text, in the singular or the plural."""
    stems = (re.sub(r"(?<=...)(?:e?s|e)$", "", word) for word in topic.casefold().split())
    return all(re.search(rf"(?<![a-z]){re.escape(stem)}e?s?(?![a-z])", text.casefold()) for stem in stems)


def without_html(source: str) -> str:
    return html.unescape(_MARKUP.sub(" ", source))


def one_line(text: str, longest: int) -> str:
    line = " ".join(printable(text[: longest * 10]).split())
    return line if len(line) <= longest else line[:longest].rstrip() + "…"
